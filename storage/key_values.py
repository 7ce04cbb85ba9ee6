"""What the bot remembers about itself from one start to the next."""

from sqlalchemy import select

from storage.repository import Repository
from storage.schema import memos


class KeyValues(Repository):
    async def get(self, name: str) -> str | None:
        text: str | None = await self._value(select(memos.c.text).where(memos.c.name == name))
        return text

    async def starting_with(self, prefix: str) -> list[str]:
        """The texts of all whose names begin so."""
        query = select(memos.c.text).where(memos.c.name.startswith(prefix, autoescape=True))
        return await self._column(query.order_by(memos.c.name))

    async def put(self, name: str, text: str) -> None:
        await self._put_each(memos.name, [{"name": name, "text": text}])
