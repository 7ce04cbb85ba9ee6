"""What people do with a league: open it, sign up, leave, and start it."""

import unicodedata
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.club import schedule
from bot.referee import Caller, Referee, Refusal, server_sets
from bot.referee.match.change import server_lock
from bot.referee.results.ratings import NEWCOMER, points
from bot.referee.server_sets import STANDARD
from games import GAMES
from storage import Store
from storage.club.leagues import Entrant, Format, League, Stage

LONGEST_NAME = 40
MOST_ON_A_SERVER = 25
_DUEL = 2
_NO_LEAGUE = "There is no league in this channel. Open one with /league new."


@asynccontextmanager
async def editing(store: Store, league_id: int) -> AsyncIterator[League]:
    """Inside a transaction that holds the server's lock."""
    stored = await store.leagues.get(league_id)
    if stored is None:
        raise Refusal(_NO_LEAGUE)
    league = stored.model_copy(deep=True)
    yield league
    if league != stored:
        await store.leagues.save(league, stored)


class Leagues:
    """One person's request. It means the league given, or else that of their channel."""

    def __init__(self, referee: Referee, caller: Caller, league_id: int | None = None) -> None:
        self._referee, self._caller, self._league_id = referee, caller, league_id

    async def check_may_open(self) -> None:
        async with self._referee.database.transaction() as store:
            guild = await store.guilds.get(self._caller.guild_id)
        if not (guild.open_leagues or self._caller.moderates(guild)):
            raise Refusal(
                "Opening a league is for moderators. They can let everyone, with /mod leagues."
            )

    async def open(self, league: League, cards: str = STANDARD) -> None:
        """All its matches have the version of the set that `cards` names now."""
        game = GAMES[league.game]
        if not any(unicodedata.category(each)[0] in "LNS" for each in league.name):
            raise Refusal("Give the league a name with a letter, a digit or a symbol in it.")
        if _DUEL not in game.players:
            raise Refusal(f"A league is made of duels, and {game.title} has none.")
        if league.rounds and league.format is not Format.SWISS:
            raise Refusal("In a round robin everyone meets everyone, so leave out the rounds.")
        league.due_at = self._referee.clock()
        async with self._referee.database.transaction(server_lock(league.guild_id)) as store:
            live = await store.leagues.live_on(league.guild_id)
            if here := next((each for each in live if each.channel_id == league.channel_id), None):
                raise Refusal(
                    f"This channel already has a league, {here.name}. "
                    "Use another channel or a thread, or end it with /league cancel."
                )
            if len(live) >= MOST_ON_A_SERVER:
                raise Refusal(f"This server has as many leagues as it may: {MOST_ON_A_SERVER}.")
            if not server_sets.means_standard(cards):
                version = await server_sets.find(store, league.guild_id, cards, league.game)
                league.set_version, league.set_title = version.id, version.title
            await store.leagues.add(league)
        self._referee.scheduler.run_now()

    async def find(self) -> League:
        async with self._referee.database.transaction() as store:
            league = await store.leagues.get(await self._id(store))
        if league is None or league.guild_id != self._caller.guild_id:
            raise Refusal(_NO_LEAGUE)
        return league

    async def join(self) -> League:
        caller = self._caller
        async with self._changing() as (_, league):
            most = schedule.MOST_PLAYERS[league.format]
            if league.stage is not Stage.SIGN_UP:
                raise Refusal(f"{league.name} has started, so sign-ups are closed.")
            if league.entrant(caller.user_id):
                raise Refusal(f"You have signed up for {league.name} already.")
            if len(league.entrants) >= most:
                raise Refusal(f"{league.name} is full: a league of its kind takes {most} players.")
            entrant = Entrant(
                league_id=league.id, number=0, user_id=caller.user_id, name=caller.name
            )
            _renumber(league, [*league.entrants, entrant])
        return league

    async def leave(self, user_id: int, *, sure: bool) -> League:
        """Once it has started this raises `WouldForfeit`, unless the caller is `sure`."""
        async with self._changing() as (store, league):
            entrant, own = league.entrant(user_id), user_id == self._caller.user_id
            if not own:
                await self._check_in_charge(store, league, "remove someone")
            if entrant is None or entrant.withdrawn:
                raise Refusal(f"{'You' if own else 'They'} are not in {league.name}.")
            if league.stage is Stage.PLAYING and not sure:
                raise WouldForfeit(league)
            entrant.withdrawn = True
            if league.stage is Stage.SIGN_UP:
                _renumber(league, league.entrants)
        return league

    async def start(self) -> League:
        """The players are seeded by their ratings, and then by when they signed up."""
        async with self._changing() as (store, league):
            await self._check_in_charge(store, league, "start it")
            if league.stage is not Stage.SIGN_UP:
                raise Refusal(f"{league.name} has started already.")
            user_ids = [each.user_id for each in league.entrants if each.user_id]
            ratings = await store.ratings.each(league.guild_id, league.game, user_ids)

            def strength(entrant: Entrant) -> int:
                rating = ratings.get(entrant.user_id or 0)
                return rating.points if rating else points(NEWCOMER)

            _renumber(league, sorted(league.entrants, key=strength, reverse=True))
            if len(league.entrants) < schedule.FEWEST_PLAYERS:
                raise Refusal(
                    f"A league needs at least {schedule.FEWEST_PLAYERS} players. "
                    "They sign up with /league join."
                )
            schedule.begin(league)
        return league

    async def check_may_cancel(self) -> League:
        league = await self.find()
        _check_live(league)
        async with self._referee.database.transaction() as store:
            await self._check_in_charge(store, league, "cancel it")
        return league

    async def cancel(self) -> League:
        async with self._changing() as (store, league):
            await self._check_in_charge(store, league, "cancel it")
            league.stage, league.ended_at = Stage.CANCELLED, self._referee.clock()
        return league

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[tuple[Store, League]]:
        referee, guild_id = self._referee, self._caller.guild_id
        async with (
            referee.database.transaction(server_lock(guild_id)) as store,
            editing(store, await self._id(store)) as league,
        ):
            if league.guild_id != guild_id:
                raise Refusal(_NO_LEAGUE)
            _check_live(league)
            yield store, league
            league.changes, league.due_at = league.changes + 1, referee.clock()
        referee.scheduler.run_now()

    async def _id(self, store: Store) -> int:
        """A thread that has no league of its own has its channel's."""
        if self._league_id:
            return self._league_id
        for channel_id in filter(None, [self._caller.channel_id, self._caller.parent_id]):
            if found := await store.leagues.latest_in(channel_id):
                return found
        live = await store.leagues.live_on(self._caller.guild_id)
        advice = f"{_NO_LEAGUE} There is one in" if live else _NO_LEAGUE
        raise Refusal(advice, channels=[each.channel_id for each in live])

    async def _check_in_charge(self, store: Store, league: League, action: str) -> None:
        caller, guild = self._caller, await store.guilds.get(league.guild_id)
        in_its_channel = league.channel_id in (caller.channel_id, caller.parent_id)
        moderates = (
            caller.moderates(guild) if in_its_channel else caller.moderates_everywhere(guild)
        )
        if caller.user_id != league.organiser_id and not moderates:
            raise Refusal(f"Only the league's organiser or a moderator can {action}.")


class WouldForfeit(Refusal):
    def __init__(self, league: League) -> None:
        super().__init__("Leaving now forfeits matches.")
        self.league = league


def _check_live(league: League) -> None:
    if league.ended_at is not None:
        raise Refusal(f"{league.name} is over. Open another with /league new.")


def _renumber(league: League, entrants: list[Entrant]) -> None:
    """Before the start, number those who are still there in this order."""
    league.entrants = [each for each in entrants if not each.withdrawn]
    for number, entrant in enumerate(league.entrants):
        entrant.number = number
