"""What `Database` needs from each kind of database."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager
from typing import Self, TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage.errors import UnusableDatabase

Listener: TypeAlias = Callable[[str | None], None]


class Backend(ABC):
    """Its methods do what `Database` says of those with the same names."""

    engine: AsyncEngine

    @abstractmethod
    def transaction(
        self, lock: str | None = None
    ) -> AbstractAsyncContextManager[AsyncConnection]: ...

    @abstractmethod
    def lock(self, name: str) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    def claim(
        self, names: Collection[str], on_lost: Callable[[], None], out_of: int
    ) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    def listen(self, topic: str, listener: Listener) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    async def notify(self, topic: str, text: str) -> None: ...

    @abstractmethod
    async def drop_old_pages(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class AlreadyClaimed(UnusableDatabase):
    def __init__(self, name: str, database: object) -> None:
        super().__init__(f"Another bot is already running {name} on {database}.")


class DividedOtherwise(UnusableDatabase):
    def __init__(self, database: object) -> None:
        super().__init__(
            f"Another bot is already running on {database}, with another UNJINXED_SHARD_COUNT. "
            "Stop every process before you change that."
        )
