"""What belongs to one person across matches: settings, records, and being forgotten."""

import asyncio
import json
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from bot.referee.errors import MatchFault, Refusal
from bot.referee.match.change import MatchChange
from bot.referee.seating import lobby, seats
from bot.referee.service import Referee
from bot.referee.timing import absences, clocks
from games import GAMES
from games.engine.state import seat_tag
from storage import Match, Person, Status
from storage.matches import Waiting

LONGEST_ABSENCE = timedelta(days=366)


class Account:
    def __init__(self, referee: Referee, user_id: int) -> None:
        self._referee, self._database, self._user_id = referee, referee.database, user_id
        self._lock = f"account of {user_id}"

    async def settings(self) -> Person:
        async with self._database.transaction() as store:
            return await store.people.get(self._user_id)

    async def set(self, **changes: object) -> Person:
        """Change settings. The person's matches fall due at once, and so take them up."""
        async with self._database.transaction(self._lock) as store:
            before = await store.people.get(self._user_id)
            person = before.model_copy(update=changes)
            if "away_until" not in changes:
                person.away_until = self._same_return(before, person.time_zone)
            await store.people.save(person)
            live = await store.matches.live_with(self._user_id)
            for match in live:
                await store.matches.set_due(match.id, self._referee.clock())
        self._referee.scheduler.run_now()
        for match in live:
            if not self._database.owns(match.guild_id):
                self._referee.peers.wake_owner_of(match.guild_id)
        return person

    async def today(self) -> date:
        zone = ZoneInfo((await self.settings()).time_zone)
        return datetime.fromtimestamp(self._referee.clock(), zone).date()

    async def go_away(self, back_on: date) -> Person:
        """Stop the person's clocks until that day begins where they live."""
        today = await self.today()
        if not today < back_on <= today + LONGEST_ABSENCE:
            raise Refusal("The day of your return must be after today, and within a year.")
        zone = ZoneInfo((await self.settings()).time_zone)
        return await self.set(away_until=datetime.combine(back_on, time(), zone).timestamp())

    async def matches(self, guild_id: int | None) -> list[Match]:
        """The live matches on one server or all, first those that have waited longest for them."""

        def urgency(match: Match) -> tuple[bool, float]:
            seat = match.seat_of(self._user_id)
            clock = None if seat is None or match.paused_at else match.holders[seat].clock
            return seat is None, clock.since if clock else float("inf")

        async with self._database.transaction() as store:
            live = await store.matches.live_with(self._user_id)
        here = (each for each in live if guild_id in (None, each.guild_id) and each.game in GAMES)
        return sorted(here, key=urgency)

    async def turns(self) -> list[Waiting]:
        async with self._database.transaction() as store:
            return await store.matches.waiting_for(self._user_id)

    async def matches_that_will_not_wait(self, until: float) -> list[Match]:
        """Those in which their clock would run before then, however long they were away."""
        now, found = self._referee.clock(), []
        for match in await self.matches(None):
            if (seat := match.seat_of(self._user_id)) is not None:
                latest = absences.latest_return(match, match.holders[seat], now)
                found += [match] if latest is not None and latest < until else []
        return found

    async def bring_reminders_forward(self) -> None:
        """One is about to be sent by DM, so those that are nearly due go with it."""
        await self._referee.scheduler.finish()
        person, now = await self.settings(), self._referee.clock()
        for match in await self.matches(None):
            if clocks.reminder_is_near(match, person, now) and self._database.owns(match.guild_id):
                with suppress(MatchFault):
                    remind = partial(clocks.remind_early, user_id=self._user_id)
                    await self._referee.update(match.channel_id, match.id, remind)

    async def export(self) -> dict[str, Any]:
        """Of each card set, the latest version has its cards with it."""
        async with self._database.transaction() as store:
            kept = await store.people.everything_about(self._user_id)
            latest = {(each["guild_id"], each["name"]): each for each in kept["card_sets"]}
            sources = [await store.matches.cards(each["digest"]) for each in latest.values()]
        for version, source in zip(latest.values(), sources, strict=True):
            version["cards"] = await asyncio.to_thread(_own_work, version["game"], source)
        return {"user_id": self._user_id, **kept}

    async def forget(self, *names: str) -> None:
        """Give up every seat, and then remove the person's id and name from all that is stored.

        `names` are any that they go by, besides those on record.
        """
        async with self._database.transaction(self._lock) as store:
            live = await store.matches.live_with(self._user_id)
            names += tuple(await store.people.names_of(self._user_id))
            await store.people.drop_notices_about(self._user_id)
            await store.leagues.withdraw_everywhere(self._user_id, self._referee.clock())
        for match in live:
            with suppress(MatchFault):
                await self._referee.update(match.channel_id, match.id, self._give_up_seat)
        async with self._database.transaction(self._lock) as store:
            # Again, so that each league's message is redrawn once the name has gone.
            servers = await store.leagues.withdraw_everywhere(self._user_id, self._referee.clock())
            await store.people.forget(self._user_id, names)
        self._referee.scheduler.run_now()
        for guild_id in servers:
            self._referee.peers.wake_owner_of(guild_id)
        await self._database.drop_old_pages()

    def _same_return(self, person: Person, zone: str) -> float | None:
        """Time away ends when a day begins where the person lives, so it moves when they do."""
        if not person.away_until or person.away_until <= self._referee.clock():
            return person.away_until
        local = datetime.fromtimestamp(person.away_until, ZoneInfo(person.time_zone))
        return local.replace(tzinfo=ZoneInfo(zone)).timestamp()

    def _give_up_seat(self, change: MatchChange) -> None:
        seat = change.match.seat_of(self._user_id)
        if seat is None or not change.match.live:
            return
        if change.match.terms.league_id:
            seats.withdraw(change, [seat])
        elif change.match.status is Status.LOBBY:
            lobby.remove(change, seat)
        else:
            seats.vacate(change, seat, f"The player in {seat_tag(seat)} has left.")


def _own_work(game: str, source: str) -> dict[str, Any]:
    """The entries of a set that are not as they were shipped."""
    shipped = json.loads(GAMES[game].content.shipped().source) if game in GAMES else {}
    return {
        table: {name: it for name, it in entries.items() if shipped.get(table, {}).get(name) != it}
        for table, entries in json.loads(source).items()
        if isinstance(entries, dict)
    }
