"""The controls of a league."""

from typing import TYPE_CHECKING

from bot.controls.base import Matchless, Number

if TYPE_CHECKING:
    from bot.interactions.components import Click


class _OfLeague(Matchless):
    league: Number


class JoinLeague(_OfLeague, tag="league-join"):
    async def handle(self, click: "Click") -> None:
        await click.leagues.join(self.league)


class LeaveLeague(_OfLeague, tag="league-leave"):
    confirmed: bool = False
    member: Number = 0
    """Someone other than whoever clicks."""

    async def handle(self, click: "Click") -> None:
        await click.leagues.leave(self.league, self.member, sure=self.confirmed)


class StartLeague(_OfLeague, tag="league-start"):
    async def handle(self, click: "Click") -> None:
        await click.leagues.start(self.league)


class CancelLeague(_OfLeague, tag="league-cancel"):
    async def handle(self, click: "Click") -> None:
        await click.leagues.cancel(self.league)


class ShowLeagueTable(_OfLeague, tag="league-table"):
    page: Number = 0

    async def handle(self, click: "Click") -> None:
        await click.leagues.table(self.league, self.page)
