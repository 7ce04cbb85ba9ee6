"""People who play every game by post, until the bot is killed under them."""

import asyncio
import json
import re
from collections.abc import Awaitable
from contextlib import suppress

from benchmarks.soak.league_ledger import LeagueLedger
from benchmarks.soak.ledger import Entry, Ledger, Move
from benchmarks.soak.progress import Progress
from benchmarks.soak.records import Breach
from bot.controls.panel import Act
from games.engine.computer import Level, computer_choice
from tests.bot.loopback import wire
from tests.bot.loopback.stand_in import Message, StandIn

_BY_BUTTON = 0.3
_DOUBLE_CLICKED = 0.5
_IN_A_DM = 0.5
"""Of the clicks."""
_GLANCE = 0.05
_A_LOBBY = '"start:|Your lobby is open'
"""If the answer takes over a second, the lobby is posted after it."""
_A_PANEL = '"log:'
_A_WARNING = r'"picks:(\\.|[^"])*"'
"""The button that takes a move which was held back, as it would leave something undone."""
_OUTAGE = "Nothing changed, because the database server"


class _Unanswered(Exception):
    """The move may have been stored, or not."""


class Players:
    """For one stretch of play, which ends with a kill."""

    def __init__(self, discord: StandIn, records, progress: Progress) -> None:
        self._discord, self._records, self._progress = discord, records, progress
        self._rng, self._tally = progress.rng, progress.tally
        self.answers = 0
        self.expect_an_outage = False
        self.reading = asyncio.Lock()
        """Whoever stops the database holds this, so that the players do not read it meanwhile."""
        self._killed_shard: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def stop(self, killed_shard: int) -> None:
        """Requests to any other process are still seen through."""
        self._killed_shard.set_result(killed_shard)

    async def play(self, at: int) -> None:
        tables, ledgers = self._progress.tables, self._progress.ledgers
        with suppress(_Unanswered):
            await self._click_again(ledgers[tables[at]])
            while not self._killed_shard.done():
                ledger = ledgers[tables[at]]
                async with self.reading, self._records.reading() as query:
                    await ledger.follow(query)
                if self._killed_shard.done():
                    break
                if ledger.over:
                    tables[at] = self._progress.add_ledger()
                elif ledger.table is None:
                    await self._set_up(ledger)
                elif (seat := self._told_to_move(ledger)) is None:
                    await asyncio.sleep(_GLANCE)
                else:
                    await self._move(ledger, seat)

    async def play_leagues(self) -> None:
        leagues = self._progress.leagues
        with suppress(_Unanswered):
            while not self._killed_shard.done():
                league = leagues[-1]
                place_league(self._discord, league)
                async with self.reading, self._records.reading() as query:
                    request = await league.next_request(query, self._discord, self._rng)
                if request and self._killed_shard.done():
                    request.asking.close()
                elif request:
                    await self._expect(request.asking, request.channel, request.expected)
                    if request.winner:
                        league.winners_shown[request.channel] = request.winner
                elif league.over:
                    self._progress.add_league()
                else:
                    await asyncio.sleep(_GLANCE)

    async def _set_up(self, ledger: Ledger) -> None:
        host, guest = ledger.people[0], ledger.people[-1]
        user, command, options, expected = [
            (host, "match new", {"game": ledger.game}, _A_LOBBY),
            (guest, "match add-computer" if ledger.computers else "match join", {}, "seat"),
            (host, "match start", {}, "has started"),
        ][ledger.steps]
        place(self._discord, ledger)
        asking = self._discord.slash(user, ledger.channel, command, **options)
        await self._expect(asking, ledger.channel, expected)
        ledger.steps_shown = ledger.steps + 1

    def _told_to_move(self, ledger: Ledger) -> int | None:
        """Nobody moves until they are pinged, so a lost hand-off stops its match for good."""
        posts = self._discord.posts[ledger.channel]
        waiting = [] if ledger.computer_due else ledger.table.waiting()
        return next((s for s in waiting if ledger.pings(posts, s) >= ledger.calls[s]), None)

    async def _move(self, ledger: Ledger, seat: int) -> None:
        action = str(computer_choice(ledger.table, seat, Level.NORMAL, self._rng))
        move = ledger.moves[len(ledger.log)] = Move(Entry(len(ledger.log), seat, action), None)
        if self._rng.random() < _BY_BUTTON:
            asked = {"match": ledger.match_id, "seat": seat, "decision": ledger.decisions[seat]}
            move.button = str(Act(**asked, action=action))
            clicks = 1 + (self._rng.random() < _DOUBLE_CLICKED)
            self._tally["double clicks"] += clicks - 1
            clicking = (self._click(ledger, move) for _ in range(clicks))
            for error in filter(None, await asyncio.gather(*clicking, return_exceptions=True)):
                raise error
        else:
            typing = self._discord.slash(ledger.people[seat], ledger.channel, "do", action=action)
            await self._expect(typing, ledger.channel, "Done: ")
            move.shown = True

    async def _click_again(self, ledger: Ledger) -> None:
        """Someone whose click went unanswered tries it again, whether or not it was taken."""
        move = ledger.moves[max(ledger.moves)] if ledger.moves else None
        if move and move.button and not move.shown:
            self._tally["clicks repeated after a kill"] += 1
            await self._click(ledger, move)

    async def _click(self, ledger: Ledger, move: Move) -> None:
        user, channel = ledger.people[move.entry.seat], ledger.channel
        if self._rng.random() < _IN_A_DM:
            channel = user
            self._tally["clicks in a DM"] += 1
            if self._discord.shard_of(ledger.channel):
                self._tally["clicks in a DM, on another process's match"] += 1
        clicking = self._discord.click(user, channel, move.button)
        answer = await self._expect(clicking, channel, f"{_A_PANEL}|{_A_WARNING}")
        if warning := re.search(_A_WARNING, answer):
            self._tally["warnings overruled"] += 1
            insisting = self._discord.click(user, channel, json.loads(warning[0]))
            await self._expect(insisting, channel, _A_PANEL)
        move.shown = True

    async def _expect(self, request: Awaitable[Message], channel: int, pattern: str) -> str:
        asking = asyncio.ensure_future(request)
        await asyncio.wait([asking, self._killed_shard], return_when=asyncio.FIRST_COMPLETED)
        if not asking.done() and self._killed_shard.result() == self._discord.shard_of(channel):
            asking.cancel()
            self._tally["requests cut off"] += 1
            raise _Unanswered
        text = (await asking).text
        if self.expect_an_outage and _OUTAGE in text:
            self._tally["requests refused while the server was away"] += 1
            raise _Unanswered
        if not re.search(pattern, text):
            raise Breach(f"A proper request was answered with {text}")
        self.answers += 1
        return text


def place(discord: StandIn, ledger: Ledger) -> None:
    """Deal the matches out among the shards, so that each has games with and without computers."""
    shard = ledger.channel // 6 % discord.shard_count
    discord.guild_of |= {ledger.channel: wire.guild_on(shard), **dict.fromkeys(ledger.people)}


def place_league(discord: StandIn, league: LeagueLedger) -> None:
    discord.guild_of[league.channel] = wire.guild_on(league.channel // 6 % discord.shard_count)
