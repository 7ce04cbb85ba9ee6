"""What `Database` needs from each kind of database."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine


class Backend(ABC):
    """Its methods do what `Database` says of those with the same names."""

    engine: AsyncEngine

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]: ...

    @abstractmethod
    async def drop_old_pages(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...
