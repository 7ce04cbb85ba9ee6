"""A match that is being changed under its lock. Nothing counts until `commit`."""

from bot.referee.dossier import Dossier
from bot.referee.letters import LETTER, HandOff, Letter
from games.engine import Seat
from storage import Database, Entry, EntryKind, Envelope, Match, Position, Status


class Sitting(Dossier):
    now: float

    def __init__(
        self, database: Database, match: Match, cards: str | None, position: Position | None
    ) -> None:
        super().__init__(database, match, cards, position)
        self.letters: list[Letter] = []
        self._entries: list[Entry] = []
        self._positions: list[Position] = []

    def post(self, letter: Letter) -> None:
        """Have the channel told, once this sitting is stored."""
        self.letters.append(letter)

    def record(self, kind: EntryKind, seat: Seat | None = None, action: str | None = None) -> None:
        """Log the table's latest change, and draw the consequences for people."""
        match, table = self.match, self.table
        number, match.entries = match.entries, match.entries + 1
        events = self.game.event_format.dump_json(table.events).decode()
        self._entries.append(
            Entry(
                number=number,
                kind=kind,
                seat=seat,
                action=action,
                events=events,
                draws=list(table.draws),
                at=self.now,
            )
        )
        settled = kind is not EntryKind.ACTION or bool(table.summoned or table.result)
        self._positions.append(Position(number=number, checkpoint=settled, dump=table.dump()))
        if match.rules_version != self.game.version:
            match.rules_version = None
        for each in {seat, *table.summoned}:
            if each is not None:
                match.chairs[each].decision += 1

        if table.result:
            self.end(Status.FINISHED)
            self._announce([each for each in range(len(match.chairs)) if each != seat])
        elif any(match.chairs[each].user_id for each in table.summoned):
            self._announce(table.summoned)

    def end(self, status: Status) -> None:
        self.match.status, self.match.ended_at = status, self.now

    def computers_due(self) -> list[Seat]:
        if self.match.status is not Status.PLAYING:
            return []
        return [seat for seat in self.table.waiting() if self.match.chairs[seat].level]

    async def commit(self) -> None:
        match = self.match
        match.computer_due = bool(self.computers_due())
        bodies = (LETTER.dump_json(letter).decode() for letter in self.letters)
        async with self.database.transaction() as store:
            if match.card_set and not self._cards:
                await store.matches.keep_cards(match.card_set, self.content.source)
            await store.matches.save(match)
            await store.log.append(match.id, self._entries, self._positions)
            await store.outbox.add(
                Envelope(match_id=match.id, channel_id=match.channel_id, body=body)
                for body in bodies
            )

    def _announce(self, seats: list[Seat]) -> None:
        """Post all that the channel has not seen, so a computer's turn rides with the next."""
        match = self.match
        called = {seat: match.chairs[seat].decision for seat in seats}
        self.post(HandOff(match.announced, match.entries, called))
        match.announced = match.entries
