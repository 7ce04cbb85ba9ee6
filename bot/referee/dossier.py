"""One match as it is stored, with its game loaded on demand."""

from functools import cached_property
from typing import Self

from bot.referee.people import names_in
from bot.referee.refusal import Refusal
from games import GAMES, Table
from games.engine import AnyGame, Content, Event, Seat
from storage import Database, Entry, Match, Position, Status, Store


class Dossier:
    def __init__(
        self, database: Database, match: Match, cards: str | None, position: Position | None
    ) -> None:
        self.database = database
        self.match = match
        self._cards = cards
        self._position = position

    @classmethod
    async def fetch(
        cls, database: Database, store: Store, match: Match, before: int | None = None
    ) -> Self:
        """Read a match as it stands, or with the game as it was before some log entry."""
        if match.card_set is None:
            return cls(database, match, None, None)
        position = await store.log.position(match.id, before or match.entries)
        return cls(database, match, await store.matches.cards(match.card_set), position)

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
        return kind.parse(self._cards) if self._cards else kind.shipped()

    @cached_property
    def table(self) -> Table:
        self.check_started()
        assert self._position
        return Table.load(self._position.dump, self._cards)

    def check_started(self) -> None:
        if self.match.status is Status.LOBBY:
            raise Refusal("The match has not started. Its host starts it with /match start.")
        if self.match.card_set is None:
            raise Refusal("That lobby closed before play began. Open another with /match new.")

    def check_live(self) -> None:
        if not self.match.live:
            raise Refusal("That match is over. Open another with /match new.")

    def seat_of(self, user_id: int) -> Seat:
        seat = self.match.seat_of(user_id)
        if seat is None:
            in_lobby = self.match.status is Status.LOBBY
            advice = "Take one with /match join." if in_lobby else "You can watch with /board."
            raise Refusal(f"You have no seat in this match. {advice}")
        return seat

    async def read_log(self, since: int = 0, until: int | None = None) -> list[Entry]:
        async with self.database.transaction() as store:
            return await store.log.entries(self.match.id, range(since, until or self.match.entries))

    def events_in(self, entries: list[Entry], viewer: Seat | None) -> list[Event]:
        """What a seat, or a spectator (None), may know of some log entries."""
        read = self.game.event_format.validate_json
        return [event for entry in entries for event in read(entry.events) if event.seen_by(viewer)]
