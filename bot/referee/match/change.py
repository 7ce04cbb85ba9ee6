"""A match that is being changed under its lock. Nothing counts until `commit`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from bot.referee.caller import tag
from bot.referee.match.loaded import Dossier
from bot.referee.match.notifications import LETTER, Ended, Letter, LobbyChanged
from games.engine import Action, Seat
from storage import Entry, EntryKind, Envelope, Match, Position, Status, Store


@dataclass
class Sitting(Dossier):
    entries: list[Entry] = field(default_factory=list)
    letters: list[Letter] = field(default_factory=list)
    writes: list[Callable[[Store], Awaitable[None]]] = field(default_factory=list)
    """Anything else that must be stored with the match. It goes first."""
    successor: Match | None = None
    """A lobby that opens in this match's place."""
    deeds: list[str] = field(default_factory=list)
    """Each action begun, for the host's log: its seat and verb, as the rest may be a secret."""
    _positions: dict[int, Position] = field(default_factory=dict)

    def post(self, letter: Letter) -> None:
        """Have the channel told, once this sitting is stored."""
        self.letters.append(letter)

    def apply(self, seat: Seat, action: Action[Any, Any]) -> Entry:
        table = self.table
        turn = table.turns
        self.deeds.append(f"{tag(seat)} {action.verb}")
        table.apply(seat, action)
        entry = self._log(EntryKind.ACTION, seat)
        entry.action = str(action)
        if table.summoned or table.turns != turn:
            self.keep_position(checkpoint=True)
        return entry

    def record(self, kind: EntryKind, seat: Seat | None = None) -> Entry:
        """Log a change to the table other than an action."""
        self.deeds.append(kind if seat is None else f"{tag(seat)} {kind}")
        entry = self._log(kind, seat)
        self.keep_position(checkpoint=True)
        return entry

    def keep_position(self, *, checkpoint: bool) -> None:
        """Store the game as it is now. A checkpoint stays one."""
        table, number = self.table, self.match.entries - 1
        if checkpoint or number not in self._positions:
            self._positions[number] = Position(
                number=number,
                checkpoint=checkpoint,
                round=table.round,
                turn=table.turns,
                dump=table.dump(),
            )

    def end(self, status: Status, last_word: Letter | None = None) -> None:
        """Close the match for good, which reveals its seed."""
        match = self.match
        if match.status is Status.LOBBY:
            self.post(LobbyChanged())
        if last_word:
            self.post(last_word)
        if match.watchers:
            self.post(Ended())
        match.status, match.ended_at, match.paused_at = status, self.now, None

    def computers_due(self) -> list[Seat]:
        if self.match.status is not Status.PLAYING or self.match.paused_at is not None:
            return []
        return [seat for seat in self.table.waiting() if self.played_by_computer(seat)]

    async def commit(self) -> None:
        match = self.match
        match.computer_due = bool(self.computers_due())
        if self.entries:
            self.keep_position(checkpoint=False)
        async with self.database.transaction() as store:
            for write in self.writes:
                await write(store)
            if match.card_set and not self.cards:
                await store.matches.keep_cards(match.card_set, self.content.source)
            await store.matches.save(match)
            await store.log.append(match.id, self.entries, list(self._positions.values()))
            await store.outbox.add(envelope(match, letter, self.now) for letter in self.letters)
            if self.successor:
                await store.matches.add(self.successor)
                await store.outbox.add([envelope(self.successor, LobbyChanged(), self.now)])

    def _log(self, kind: EntryKind, seat: Seat | None) -> Entry:
        """Note the table's latest change, which closes the decisions of those whom it touched."""
        match, table = self.match, self.table
        entry = Entry(
            number=match.entries,
            kind=kind,
            seat=seat,
            events=self.game.event_format.dump_json(table.events).decode(),
            draws=list(table.draws),
            at=self.now,
        )
        self.entries.append(entry)
        match.entries += 1
        if match.rules_version != self.game.version:
            match.rules_version = None
        for each in {seat, *table.summoned}:
            if each is not None:
                match.chairs[each].decision += 1
        return entry


def envelope(match: Match, letter: Letter, now: float) -> Envelope:
    body = LETTER.dump_json(letter).decode()
    return Envelope(match_id=match.id, channel_id=match.channel_id, body=body, at=now)
