"""One match as it is stored, with its game loaded on demand."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from bot.referee.caller import names_in
from bot.referee.errors import Refusal
from games import GAMES, Table
from games.engine import AnyGame, Content, Event, Seat
from storage import (
    DamagedRow,
    Database,
    LogEntry,
    Match,
    Person,
    Position,
    SavedDeck,
    Status,
    Store,
)
from storage.matches import Waiting
from storage.workshop import SetVersion

MOST_NEWS = 200
"""In log entries. No message could hold more."""


@dataclass(frozen=True, slots=True)
class OrderUsed(Event):
    """Stands in a player's own log before whatever their standing order did."""

    label: str

    def __str__(self) -> str:
        return f"Your standing order answers: {self.label}."


@dataclass
class LoadedMatch:
    database: Database
    match: Match
    now: float
    people: dict[int, Person]
    """The settings of those of its players, watchers and reader who have any."""
    cards: str | None = None
    position: Position | None = None
    checkpoint: Position | None = None
    log_tail: list[LogEntry] = field(default_factory=list)
    """The end of the log: back to the checkpoint, and to the reader's latest move."""
    decks: list[SavedDeck] = field(default_factory=list)
    """In a lobby, those that its players and its reader have saved for its game."""
    sets: list[SetVersion] = field(default_factory=list)
    """In a lobby, the latest version of each set that its server has for its game."""
    sample_decks: dict[str, str] = field(default_factory=dict)
    """In a lobby, the lists that its own set offers beside its starters."""
    reader: int | None = None
    """The person whose request it was loaded for."""
    other_turns: list[Waiting] = field(default_factory=list)
    """The matches that wait for the reader, if they play in this one and it does not."""

    @classmethod
    async def fetch(
        cls,
        database: Database,
        store: Store,
        match: Match,
        now: float,
        *,
        reader: int | None = None,
        before: int | None = None,
    ) -> Self:
        """Read a match as it stands, or with the game as it was `before` some log entry.

        With a `reader`, it has all that that user's panel needs.
        """
        users = [*(holder.user_id for holder in match.holders), *match.watchers, reader]
        self = cls(
            database, match, now, await store.people.each(filter(None, users)), reader=reader
        )
        if match.card_set is None:
            self.decks = await store.decks.at_table(match.id, match.game, reader)
            await self._fetch_sets(store)
            return self
        known = self.game.content.find(match.card_set)
        self.cards = known.source if known else await store.matches.cards(match.card_set)
        # A moderator can still rewind or reset a match whose position or log is damaged.
        with suppress(DamagedRow):
            await self._fetch_game(store, reader, before)
        await self.look_for_other_turns(store)
        return self

    async def look_for_other_turns(self, store: Store) -> None:
        seat = self.match.seat_of(self.reader) if self.reader else None
        if self.reader and seat is not None and self.match.holders[seat].clock is None:
            self.other_turns = await store.matches.waiting_for(self.reader)

    async def _fetch_sets(self, store: Store) -> None:
        match = self.match
        latest = await store.workshop.sets(match.guild_id)
        self.sets = [each for each in latest if each.game == match.game]
        chosen = await store.workshop.get(match.set_version) if match.set_version else None
        if match.set_version and match.live and chosen is None:
            raise DamagedRow("matches", f"id {match.id}", "set_version: No such version")
        if chosen:
            self.cards = await store.matches.cards(chosen.digest)
            self.sample_decks = chosen.changes.sample_decks

    async def _fetch_game(self, store: Store, reader: int | None, before: int | None) -> None:
        match = self.match
        self._note_positions(await store.log.latest_positions(match.id, before or match.entries))
        if self.checkpoint and before is None:
            news = self.news_for(match.seat_of(reader) if reader else None)
            if tail := range(min(self.checkpoint.number + 1, news.start), match.entries):
                self.log_tail = await store.log.entries(match.id, tail)

    def _note_positions(self, latest_first: Sequence[Position]) -> None:
        self.position = next(iter(latest_first), None)
        self.checkpoint = next((each for each in latest_first if each.checkpoint), None)

    @property
    def recent(self) -> list[LogEntry]:
        """The entries that led from the checkpoint to the position."""
        checkpoint = self.checkpoint
        return [each for each in self.log_tail if checkpoint and each.number > checkpoint.number]

    def news_for(self, seat: Seat | None) -> range:
        """The entries from a seat's latest move on. A spectator has no news."""
        match = self.match
        since = match.entries if seat is None else match.holders[seat].news_from
        return range(max(since, match.entries - MOST_NEWS), match.entries)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.match.game]

    @property
    def names(self) -> list[str]:
        return names_in(self.match)

    @property
    def content(self) -> Content:
        """The cards that the match began with or, in a lobby, would begin with."""
        kind = self.game.content
        return kind.parse(self.cards) if self.cards else kind.shipped()

    @cached_property
    def table(self) -> Table:
        self.check_started()
        assert self.position
        table = Table.load(self.position.dump, self.cards)
        stored, playing = len(self.match.holders), len(table.turn_order)
        if stored != playing:
            problem = f"The game has {playing} seats, and there are rows for {stored}"
            raise DamagedRow("seats", f"match_id {self.match.id}", problem)
        return table

    def person(self, user_id: int) -> Person:
        return self.people.get(user_id) or Person(id=user_id)

    def check_started(self) -> None:
        if self.match.status is Status.LOBBY:
            who = "Each player gets ready" if self.match.terms.arranged else "Its host starts it"
            raise Refusal(f"The match has not started. {who} with /match start.")
        if self.match.card_set is None:
            raise Refusal("That lobby closed before play began. Open another with /match new.")

    def check_live(self) -> None:
        if not self.match.live:
            raise Refusal("That match is over. Open another with /match new.")

    def check_in_play(self) -> None:
        self.check_live()
        self.check_started()
        if self.match.paused_at is not None:
            raise Refusal("The match is paused. A moderator can go on with /mod resume.")

    def seat_of(self, user_id: int) -> Seat:
        seat = self.match.seat_of(user_id)
        if seat is None:
            in_lobby = self.match.status is Status.LOBBY
            advice = "Take one with /match join." if in_lobby else "You can watch with /board."
            raise Refusal(f"You have no seat in this match. {advice}")
        return seat

    def played_by_computer(self, seat: Seat) -> bool:
        holder = self.match.holders[seat]
        return holder.level is not None or holder.covered_turn == self.table.turns

    async def read_log(self, since: int = 0, until: int | None = None) -> list[LogEntry]:
        async with self.database.transaction() as store:
            return await store.log.entries(self.match.id, range(since, until or self.match.entries))

    def events_of(self, entry: LogEntry) -> list[Event]:
        return self.game.event_format.validate_json(entry.events)

    def events_in(self, entries: Iterable[LogEntry], viewer: Seat | None) -> list[Event]:
        """What a seat, or a spectator (None), may know of some entries. Void ones tell nothing."""
        events: list[Event] = []
        for entry in (each for each in entries if not each.void):
            for event in self._seen(entry, viewer):
                # An order may take several actions to give one answer, which is told once.
                if not (isinstance(event, OrderUsed) and events[-1:] == [event]):
                    events.append(event)
        return events

    def _seen(self, entry: LogEntry, viewer: Seat | None) -> Iterator[Event]:
        if entry.by_order and entry.seat == viewer:
            yield OrderUsed(entry.by_order)
        yield from (event for event in self.events_of(entry) if event.seen_by(viewer))
