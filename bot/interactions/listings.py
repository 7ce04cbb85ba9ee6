"""The answers that span matches: the inbox, the tables, and a server's record."""

from functools import partial

from bot.club import listings, records
from bot.club.listings import PAGE
from bot.controls.listings import ShowHistory
from bot.controls.panel import ShowBoard
from bot.interactions import access
from bot.interactions.request import Request
from bot.referee.seating import seats
from bot.ui.base.message import MessageLayout, button, link
from bot.ui.base.text import channel
from bot.ui.club import listings as lists
from bot.ui.club import records as pages
from games import GAMES
from games.engine.state import seat_tag
from storage import Match, Status


class Listings:
    def __init__(self, request: Request) -> None:
        self._request, self._reply = request, request.reply
        self._database = request.referee.database

    async def inbox(self, page: int = 0, lead: str = "") -> None:
        """In a DM it covers every server."""
        request, guild_id = self._request, self._request.interaction.guild_id
        every = await request.account.matches(guild_id)
        page = min(page, max(len(every) - 1, 0) // PAGE)
        shown = await listings.with_rounds(self._database, every[page * PAGE :][:PAGE])
        layout = lists.inbox(shown, every, request.user_id, page, in_a_dm=guild_id is None)
        await self._reply.show(MessageLayout().text(lead).extend(layout))

    async def tables(self, skip: int = 0) -> None:
        visible, more_from = await self._visible_from(skip)
        shown = await listings.with_rounds(self._database, visible)
        request, leagues = self._request, []
        for league in await listings.taking_sign_ups(self._database, request.caller.guild_id):
            if await access.can_see(request.interaction, league.channel_id, league.home_id):
                leagues.append(league)
        layout = lists.tables(shown, request.user_id, skip, more_from)
        await self._reply.show(layout.extend(lists.sign_ups(leagues)))

    async def join(self) -> None:
        seat, caller = await self._request.change(seats.join), self._request.caller
        layout = MessageLayout().text(
            f"You have seat {seat_tag(seat)} in {channel(caller.channel_id)}."
        )
        await self._reply.show(
            layout.buttons([link("Go there", caller.guild_id, caller.channel_id)])
        )

    async def watch(self) -> None:
        request = self._request
        match = await request.referee.match(request.caller)
        if request.user_id not in match.watchers:
            await request.change(seats.watch)
        layout = MessageLayout().text(
            f"You are watching {channel(match.channel_id)}, and will be told when it ends. "
            "`/watch` there stops that."
        )
        board = (
            [button("Board", ShowBoard(match=match.id))] if match.status is Status.PLAYING else []
        )
        await self._reply.show(
            layout.buttons([*board, link("Go there", match.guild_id, match.channel_id)])
        )

    async def leaderboard(self, game: str, page: int = 0) -> None:
        caller = self._request.caller
        board = await records.leaderboard(
            self._database, caller.guild_id, game, page, caller.user_id
        )
        await self._request.draw(partial(pages.leaderboard, board))

    async def history(self, asked: ShowHistory) -> None:
        page = await records.history(
            self._database,
            self._request.caller.guild_id,
            game=asked.game or None,
            user_id=asked.member or None,
            before=asked.before or None,
        )
        await self._reply.show(pages.history(page, asked))

    async def stats(self, user_id: int, name: str) -> None:
        caller = self._request.caller
        record = await records.stats(self._database, caller.guild_id, user_id)
        await self._request.draw(partial(pages.stats, name, user_id, record, caller.user_id))

    async def _visible_from(self, skip: int) -> tuple[list[Match], int | None]:
        """A page of the matches that the person can see, and where the next page begins."""
        request, visible = self._request, list[Match]()
        while batch := await listings.live_on(self._database, request.caller.guild_id, skip):
            for match in batch:
                seated = match.seat_of(request.user_id) is not None
                if match.game in GAMES and (
                    seated
                    or await access.can_see(request.interaction, match.channel_id, match.parent_id)
                ):
                    if len(visible) == PAGE:
                        return visible, skip
                    visible.append(match)
                skip += 1
        return visible, None
