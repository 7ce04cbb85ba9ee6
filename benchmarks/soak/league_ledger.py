"""One league as its players have seen it, held against the database and the threads made."""

from collections import Counter
from collections.abc import Coroutine
from math import comb
from random import Random
from typing import NamedTuple

from benchmarks.soak.records import Breach, Query
from bot.controls.leagues import LeaveLeague
from bot.controls.seats import Concede
from games import GAMES
from tests.bot.loopback.stand_in import Message, StandIn

_PLAYERS = range(90, 95)
_DECIDED_BEFORE_A_DROPOUT = 4
_LEAGUE = "SELECT id, stage, crowned <> 'null', due_at FROM leagues WHERE channel_id = $1"
_ENTRANTS = "SELECT user_id, withdrawn FROM entrants WHERE league_id = $1 ORDER BY number"
_PAIRINGS = """
    SELECT round, first, second, winner, thread_number, thread_id FROM pairings WHERE league_id = $1
"""
_SEATS = """
    SELECT id, channel_id, status, number, user_id, ready FROM matches JOIN seats ON match_id = id
    WHERE parent_id = $1 AND ended_at IS NULL AND lobby_message_id IS NOT NULL
"""
_MATCHES = """
    SELECT channel_id, status, (SELECT count(*) FROM results WHERE match_id = matches.id)
    FROM matches WHERE parent_id = $1
"""
_RATED = """
    SELECT (SELECT count(*) FROM results WHERE rated), coalesce(sum(played), 0) FROM ratings
"""


class Pairing(NamedTuple):
    round: int
    first: int
    second: int | None
    winner: str | None
    thread_number: int | None
    thread_id: int | None


class Request(NamedTuple):
    asking: Coroutine[None, None, Message]
    channel: int
    expected: str
    winner: str | None = None
    """Of that channel's pairing, once this is shown as done."""


class LeagueLedger:
    """Its matches are conceded at once, as moves are the business of the other ledgers."""

    def __init__(self, channel: int, kind: str) -> None:
        self.channel, self.kind = channel, kind
        self.winners_shown: dict[int, str] = {}
        self.over = False

    async def next_request(self, query: Query, discord: StandIn, rng: Random) -> Request | None:
        """None while everyone is waiting for the bot."""
        channel, organiser = self.channel, _PLAYERS[0]
        if not (found := await query(_LEAGUE, channel)):
            terms = {"name": "Soak", "game": next(iter(GAMES)), "format": self.kind}
            return Request(
                discord.slash(organiser, channel, "league new", **terms), channel, "open"
            )
        ((league, stage, self.over, _),) = found
        entrants = await query(_ENTRANTS, league)
        if len(entrants) < len(_PLAYERS):
            joining = discord.slash(_PLAYERS[len(entrants)], channel, "league join")
            return Request(joining, channel, "You are in")
        if stage == "sign-up":
            return Request(
                discord.slash(organiser, channel, "league start"), channel, "has started"
            )

        gone = {user for user, withdrawn in entrants if withdrawn}
        winners = [Pairing(*row).winner for row in await query(_PAIRINGS, league)]
        if not gone and None in winners and sum(map(bool, winners)) >= _DECIDED_BEFORE_A_DROPOUT:
            leave = str(LeaveLeague(league=league, confirmed=True))
            return Request(
                discord.click(rng.choice(_PLAYERS), channel, leave), channel, "have left"
            )
        return self._in_a_thread(await query(_SEATS, channel), gone, discord, rng)

    async def audit(self, query: Query, discord: StandIn, earlier: list[dict]) -> None:
        """`earlier` are the threads from before the query's moment. A live process makes more."""
        found = await query(_LEAGUE, self.channel)
        if found[1:]:
            raise self._breach("it was opened twice")
        for league, stage, crowned, due_at in found:
            pairings = [Pairing(*row) for row in await query(_PAIRINGS, league)]
            self._check_pairings(pairings, stage)
            self._check_threads(pairings, await query(_MATCHES, self.channel), discord, earlier)
            under_way = any(each.thread_id and not each.winner for each in pairings)
            if stage != "sign-up" and not (crowned or under_way or due_at):
                raise self._breach("nothing is being played, and nothing is due")
            posts = discord.posts[self.channel]
            if len(posts) > 2 or (
                crowned and [bool(each.pings) for each in posts] != [False, True]
            ):
                raise self._breach("its message and its crowning were not posted once each")
        ((results, played),) = await query(_RATED)
        if played != 2 * results:
            raise self._breach(f"{results} rated duels have changed ratings {played} times")

    def _in_a_thread(
        self, seats: list[tuple], gone: set[int], discord: StandIn, rng: Random
    ) -> Request | None:
        forfeited = {match for match, *_, user, _ready in seats if user in gone}
        choices = [
            each
            for each in seats
            if each[0] not in forfeited and (each[2] != "lobby" or not each[-1])
        ]
        if not choices:
            return None
        match, thread, status, seat, user, _ = rng.choice(choices)
        if status == "lobby":
            return Request(discord.slash(user, thread, "match start"), thread, "match ")
        concede = str(Concede(match=match, confirmed=True, told="ends"))
        winner = "first" if seat else "second"
        return Request(discord.click(user, thread, concede), thread, "by concession", winner)

    def _check_pairings(self, pairings: list[Pairing], stage: str) -> None:
        in_a_round = Counter(
            (each.round, player) for each in pairings for player in each[1:3] if player is not None
        )
        if max(in_a_round.values(), default=0) > 1:
            raise self._breach("someone is paired twice in one round")
        pairs, everyone = {frozenset(each[1:3]) for each in pairings}, len(_PLAYERS)
        if (
            self.kind == "round-robin"
            and stage != "sign-up"
            and not len(pairs) == len(pairings) == comb(everyone, 2)
        ):
            raise self._breach("a pairing is lost or doubled")
        winners = {each.thread_id: each.winner for each in pairings}
        if any(winners.get(thread) != shown for thread, shown in self.winners_shown.items()):
            raise self._breach("a result was shown as done, and is lost or changed")

    def _check_threads(
        self, pairings: list[Pairing], matches: list[tuple], discord: StandIn, earlier: list[dict]
    ) -> None:
        made = [each for each in discord.threads if each["parent_id"] == str(self.channel)]
        by_number = {int(each["name"].split()[1].lstrip("#")): int(each["id"]) for each in made}
        if len(by_number) != len(made):
            raise self._breach("a thread was made twice")
        unpaired = by_number.keys() - {each.thread_number for each in pairings}
        if {by_number[each] for each in unpaired} & {int(each["id"]) for each in earlier}:
            raise self._breach("a thread was made for no pairing")
        opened = {each.thread_id: each for each in pairings if each.thread_id}
        if any(by_number.get(each.thread_number) != thread for thread, each in opened.items()):
            raise self._breach("a pairing does not have its own thread")
        if sorted(opened) != sorted(thread for thread, *_ in matches):
            raise self._breach("a thread has no match, or two")
        for thread, status, results in matches:
            if results != (status == "finished") or bool(opened[thread].winner) == (
                status in ("lobby", "playing")
            ):
                raise self._breach(
                    f"the match in {thread} disagrees with its result or its pairing"
                )

    def _breach(self, what: str) -> Breach:
        return Breach(f"In the league of channel {self.channel}, {what}.")
