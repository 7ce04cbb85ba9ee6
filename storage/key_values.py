"""What the bot remembers about itself from one start to the next."""

from storage.repository import Repository


class KeyValues(Repository):
    async def get(self, name: str) -> str | None:
        return next(iter(await self._column("SELECT text FROM memos WHERE name = ?", name)), None)

    async def put(self, name: str, text: str) -> None:
        await self._rows("REPLACE INTO memos VALUES (?, ?)", name, text)
