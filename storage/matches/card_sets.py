"""The cards that matches began with, each set once, under its digest."""

import sys

from sqlalchemy import select, update

from storage.repository import Repository
from storage.schema import card_sets


class CardSets(Repository):
    async def keep_cards(self, digest: str, source: str, *, replace: bool = False) -> None:
        """With `replace`, a copy that is stored already is mended if it differs."""
        await self._insert_if_new(card_sets.name, {"digest": digest, "source": source})
        if replace:
            differing = card_sets.c.digest == digest, card_sets.c.source != source
            await self._run(update(card_sets).where(*differing).values(source=source))

    async def cards(self, digest: str) -> str:
        """Always the same object, since many a cached picture's request holds it."""
        query = select(card_sets.c.source).where(card_sets.c.digest == digest)
        (source,) = await self._column(query)
        return sys.intern(str(source))
