"""Opening a match: a lobby or a guided game, in the channel or in a thread of its own."""

from dataclasses import replace
from typing import Final

import discord

from bot.interactions import permissions
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Caller, Refusal
from bot.referee.seating import guided
from bot.ui.lobby import lobby
from bot.ui.text import channel
from games import GAMES

_A_WEEK_IN_MINUTES: Final = 10080


class MatchOpener:
    def __init__(self, request: Request) -> None:
        self._request, self._referee, self._reply = request, request.referee, request.reply
        self._interaction = request.interaction

    async def lobby_here(self, game: str) -> None:
        self._check_permitted()
        match = await self._referee.open(self._request.caller, game)
        message_id = None
        try:
            message_id = await self._reply.show_in_public(lobby(match))
        finally:
            await self._referee.note_lobby_message(match, message_id)

    async def lobby_in_a_thread(self, game: str) -> None:
        there = await self._new_thread(game)
        await self._referee.note_lobby_message(await self._referee.open(there, game), None)
        await self._reply.say(f"Your lobby is in {channel(there.channel_id)}.")

    async def rematch(self) -> None:
        await self._referee.rematch(self._request.caller)
        await self._reply.say("A lobby is open with the same seats, and you are its host.")

    async def guided_game(self, game: str) -> None:
        """In a thread where one can be opened, so that the channel is left to its talk."""
        interaction, screens = self._interaction, Screens(self._request)
        may_open_a_thread = not permissions.lacking(interaction, opening_a_thread=True)
        if may_open_a_thread and isinstance(interaction.channel, discord.TextChannel):
            learner = await self._new_thread(game)
        else:
            self._check_permitted()
            learner = self._request.caller
        match = await self._referee.open(learner, game)
        await self._referee.change(learner, guided.start)
        if match.channel_id != interaction.channel_id:
            await screens.summary(game, thread=match.channel_id)
            return
        # The summary waits for the first posts, which would push it out of sight.
        await self._reply.nothing()
        await self._referee.computers.finish(match.channel_id)
        await self._request.bot.outbox_worker.jobs.finish(match.channel_id)
        await screens.summary(game, match.id)

    async def _new_thread(self, game: str) -> Caller:
        """Returns the caller as they would be in it."""
        caller, parent = self._request.caller, self._interaction.channel
        self._check_permitted(opening_a_thread=True)
        if not isinstance(parent, discord.TextChannel):
            raise Refusal("A thread can be opened only in an ordinary text channel.")
        await self._referee.check_place(caller)
        await self._reply.acknowledge()
        thread = await parent.create_thread(
            name=f"{GAMES[game].title} with {caller.name}",
            type=discord.ChannelType.public_thread,
            auto_archive_duration=_A_WEEK_IN_MINUTES,
        )
        return replace(caller, channel_id=thread.id, parent_id=caller.channel_id)

    def _check_permitted(self, *, opening_a_thread: bool = False) -> None:
        lack = permissions.lacking(self._interaction, opening_a_thread=opening_a_thread)
        if self._interaction.guild_id and lack:
            raise Refusal(lack)
