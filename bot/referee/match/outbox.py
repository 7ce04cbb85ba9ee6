"""The outbox, as the courier sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.referee.match.loaded import Dossier
from bot.referee.match.notifications import LETTER, HandOff, Letter
from storage import Database, Envelope


@dataclass(frozen=True, slots=True)
class Delivery:
    envelope: Envelope
    letter: Letter
    dossier: Dossier
    """The match as it is now, with the game as it was when the letter was written."""


class Mail:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock

    async def channels(self) -> list[int]:
        """Every channel that has something coming."""
        async with self._database.transaction() as store:
            return await store.outbox.channels()

    async def next_for(self, channel_id: int) -> Delivery | None:
        async with self._database.transaction() as store:
            envelope = await store.outbox.next_for(channel_id)
            if envelope is None:
                return None
            letter = LETTER.validate_json(envelope.body)
            match = await store.matches.get(envelope.match_id)
            assert match
            before = letter.until if isinstance(letter, HandOff) else None
            dossier = await Dossier.fetch(self._database, store, match, self._clock(), before)
        return Delivery(envelope, letter, dossier)

    async def done_with(self, delivery: Delivery) -> None:
        async with self._database.transaction() as store:
            await store.outbox.remove(delivery.envelope)
