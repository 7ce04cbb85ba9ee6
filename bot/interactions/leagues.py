"""The steps of a league that its commands and its buttons have in common."""

from functools import partial

from bot.club.leagues import Leagues, WouldForfeit
from bot.interactions.request import Request
from bot.ui.base.message import MessageLayout
from bot.ui.base.text import plain
from bot.ui.club import leagues


class LeagueSteps:
    """Each takes a league's id, or None for the league of the channel."""

    def __init__(self, request: Request) -> None:
        self._request, self._reply = request, request.reply

    async def join(self, league_id: int | None = None) -> None:
        league = await self._leagues(league_id).join()
        await self._note(
            f"You are in {plain(league.name)}. You will be pinged for each of your matches."
        )

    async def leave(
        self, league_id: int | None = None, member: int = 0, *, sure: bool = False
    ) -> None:
        """For the person who asks, unless another `member` is given."""
        own = member in (0, self._request.user_id)
        try:
            league = await self._leagues(league_id).leave(
                member or self._request.user_id, sure=sure
            )
        except WouldForfeit as warning:
            await self._reply.show(leagues.leaving(warning.league, 0 if own else member))
        else:
            await self._note(
                f"{'You have left' if own else 'They are out of'} {plain(league.name)}."
            )

    async def start(self, league_id: int | None = None) -> None:
        league = await self._leagues(league_id).start()
        await self._note(
            f"{plain(league.name)} has started. The bot does the rest, and crowns a winner."
        )

    async def ask_to_cancel(self) -> None:
        await self._reply.show(leagues.cancelling(await self._leagues(None).check_may_cancel()))

    async def cancel(self, league_id: int) -> None:
        league = await self._leagues(league_id).cancel()
        await self._note(f"{plain(league.name)} is cancelled.")

    async def table(self, league_id: int | None = None, page: int = 0) -> None:
        league = await self._leagues(league_id).find()
        await self._request.draw(partial(leagues.table, league, page, self._request.user_id))

    def _leagues(self, league_id: int | None) -> Leagues:
        return Leagues(self._request.referee, self._request.caller, league_id)

    async def _note(self, text: str) -> None:
        await self._reply.show(MessageLayout().text(text))
