"""The lists of matches and of players: their pages, and joining or watching from one."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from bot.controls.base import Control, Matchless, Number
from bot.controls.help import GameName

if TYPE_CHECKING:
    from bot.interactions.components import Click


class ShowInbox(Matchless, tag="inbox"):
    page: Number = 0

    async def handle(self, click: "Click") -> None:
        await click.listings.inbox(self.page)


class ShowTables(Matchless, tag="tables"):
    skip: Number = 0

    async def handle(self, click: "Click") -> None:
        await click.listings.tables(self.skip)


class JoinTable(Control, tag="table-join"):
    async def handle(self, click: "Click") -> None:
        await click.listings.join()


class WatchTable(Control, tag="table-watch"):
    async def handle(self, click: "Click") -> None:
        await click.listings.watch()


class ShowLeaderboard(Matchless, tag="leaderboard"):
    game: GameName
    page: Annotated[int, Field(ge=0, lt=2**32)] = 0

    async def handle(self, click: "Click") -> None:
        await click.listings.leaderboard(self.game, self.page)


class ShowHistory(Matchless, tag="history"):
    before: Number = 0
    member: Number = 0
    game: str = ""
    """Each narrows the list, if it is given."""

    async def handle(self, click: "Click") -> None:
        await click.listings.history(self)
