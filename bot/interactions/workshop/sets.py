"""Listing, reading, playing and deleting a server's own card sets."""

from contextlib import suppress
from functools import partial

import discord

from bot.interactions import threads
from bot.interactions.open_match import MatchOpener
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Refusal
from bot.referee.decks import pools
from bot.referee.moderation.requests import Moderation
from bot.ui import moderation
from bot.ui.base.message import MessageLayout, Ping
from bot.ui.base.text import mention, plain
from bot.ui.workshop import sets
from bot.workshop.sets import ServerSets
from bot.workshop.template import template
from games import GAMES
from games.engine.wording import quoted
from storage import Status
from storage.workshop import SetVersion


class WorkshopSteps:
    def __init__(self, request: Request) -> None:
        self._request, self._reply = request, request.reply

    @property
    def sets(self) -> ServerSets:
        if self._request.interaction.guild_id is None:
            raise Refusal("Card sets belong to a server, so this does not work in a DM.")
        return ServerSets(self._request.referee, self._request.caller)

    async def listing(self) -> None:
        await self._reply.show(sets.listing(await self.sets.latest()))

    async def show(self, version_id: int, page: int = 0) -> None:
        await self._request.draw(partial(sets.show, await self.sets.open(version_id), page))

    async def show_card(self, version_id: int, name: str, page: int) -> None:
        opened = await self.sets.open(version_id)
        if name not in opened.cards.cards:
            raise Refusal(f"{opened.version.name} has no card called {quoted(name)}.")
        await self._request.draw(partial(sets.card, opened, name, page))

    async def workbook(self, game: str, version_id: int = 0) -> None:
        """Of a version, or else of the game's shipped cards."""
        source, of = None, GAMES[game].title
        if version_id:
            opened = await self.sets.open(version_id)
            game, source, of = opened.version.game, opened.cards.source, opened.version.title
        elif game not in pools():
            raise Refusal(f"{of} has no cards that can be changed.")
        self._reply.leave_clicked_message()
        self._reply.expect_pictures()
        job = partial(template, game, source)
        data = await self._request.bot.workers.run(self._request.user_id, job, urgent=False)
        text = (
            f"The cards of {plain(of)}. Add and change rows in any spreadsheet program, "
            "and send the file back with `/workshop upload`."
        )
        await self._reply.send_file(text, f"{game}-cards.xlsx", data)

    async def play(self, version_id: int) -> None:
        """In the lobby that the person hosts here, or else in a new one."""
        request, version = self._request, await self.sets.by_id(version_id)
        self._reply.leave_clicked_message()
        here = await Screens(request).match_here()
        if (
            here
            and here.status is Status.LOBBY
            and (here.game, here.host_id) == (version.game, request.user_id)
        ):
            await Screens(request).set_cards(version.title)
            return
        thread = bool(here and here.live and await threads.home_if_it_can(request))
        await MatchOpener(request).lobby(version.game, thread=thread, set_version=version.id)

    async def ask_to_delete(self, version: SetVersion, reason: str) -> None:
        own = version.owner_id == self._request.user_id
        ruling = None if own else await self._moderation.propose_removal(version, reason)
        await self._reply.show(sets.deleting(version, ruling))

    async def delete(self, version_id: int) -> None:
        version = await self.sets.delete_own(version_id)
        await self._reply.show(MessageLayout().text(f"{plain(version.name)} has been deleted."))

    async def remove(self, ruling_id: int) -> None:
        ruling, version = await self._moderation.confirm_removal(ruling_id)
        await self.sets.redraw_lobbies(version.game)
        await Screens(self._request).ruling(ruling)
        if owner := version.owner_id:
            news = Ping(f"{mention(owner)}: {moderation.announcement(ruling)}", [owner])
            with suppress(discord.HTTPException):
                await self._reply.ping_in_public(news)

    @property
    def _moderation(self) -> Moderation:
        return Moderation(self._request.referee, self._request.caller)
