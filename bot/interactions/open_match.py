"""Opening a match: a lobby or a guided game, in the channel or in a thread of its own."""

from contextlib import suppress
from dataclasses import replace

from bot.delivery.threads import ThreadHome
from bot.interactions import permissions, threads
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Caller, Refusal
from bot.referee.errors import NoMatchHere
from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import LobbyChanged
from bot.referee.seating import guided, reopening
from bot.ui.base.text import channel, plain
from bot.ui.lobby import lobby
from games import GAMES
from storage import Match, Status


class MatchOpener:
    def __init__(self, request: Request) -> None:
        self._request, self._referee, self._reply = request, request.referee, request.reply

    async def lobby(
        self, game: str, *, thread: bool = False, set_version: int | None = None
    ) -> None:
        if forum := await threads.forum_instead(self._request):
            await self._lobby_in_a_thread(forum, game, set_version)
        elif not thread:
            await self._lobby_here(game, set_version)
        elif home := threads.home_here(self._request):
            await self._lobby_in_a_thread(home, game, set_version)
        else:
            raise Refusal("A thread can be opened only in a text channel or a forum.")

    async def rematch(self) -> None:
        if offered := await self._rematch_on_offer():
            await self.accept_rematch(offered)
            return
        await self._check_can_post()
        await self._referee.rematch(self._request.caller)
        await self._reply.say(
            "A lobby is open, and you are its host. Any other players are asked to join."
        )

    async def accept_rematch(self, offered: Match) -> None:
        caller, before = self._request.caller, None
        with suppress(NoMatchHere):
            old = await self._referee.match(replace(caller, match_id=offered.terms.rematch_of))
            before = next((each for each in old.holders if each.user_id == caller.user_id), None)
        await self._referee.change(
            replace(caller, match_id=offered.id), reopening.accept_rematch, before
        )
        cards = f", with {plain(offered.set_title)}. It is not rated" if offered.set_title else ""
        await self._reply.say(f"You have a seat in the rematch{cards}.")

    async def guided_game(self, game: str) -> None:
        """Whoever has one of this game under way is led back to it."""
        request, screens = self._request, Screens(self._request)
        match = await self._guided_game_under_way(game) or await self._start_guided_game(game)
        if match.channel_id != request.caller.channel_id:
            await screens.summary(game, thread=match.channel_id)
            return
        # The summary waits for the first posts, which would push it out of sight.
        await self._reply.nothing()
        await self._referee.computers.finish(match.channel_id)
        await request.bot.outbox_worker.jobs.finish(match.channel_id)
        await screens.summary(game, match.id)

    async def _lobby_here(self, game: str, set_version: int | None) -> None:
        await self._check_can_post()
        caller = self._request.caller
        match = await self._referee.open(caller, game, set_version)
        message_id = None
        try:
            async with self._referee.reading(replace(caller, match_id=match.id)) as loaded:
                layout = lobby(loaded)
            message_id = await self._reply.show_in_public(layout)
        finally:
            await self._referee.note_lobby_message(match, message_id)
        if message_id is None:
            await self._reply.say("Your lobby is open.")

    async def _lobby_in_a_thread(
        self, home: ThreadHome, game: str, set_version: int | None
    ) -> None:
        there, number = await self._new_thread(home, game)
        await self._referee.open(there, game, set_version)
        await self._referee.change(there, _show_lobby_to_host, number)
        await self._reply.say(f"Your lobby is in {channel(there.channel_id)}.")

    async def _guided_game_under_way(self, game: str) -> Match | None:
        caller = self._request.caller
        own = await self._request.account.matches(caller.guild_id)
        return next(
            (m for m in own if m.game == game and guided.is_guided(m, caller.user_id)), None
        )

    async def _start_guided_game(self, game: str) -> Match:
        """In a thread where one can be opened, so that the channel is left to its talk."""
        request = self._request
        if home := await threads.home_if_it_can(request):
            learner, _ = await self._new_thread(home, game, "Computer")
        else:
            await self._check_can_post()
            learner = request.caller
        match = await self._referee.open(learner, game)
        await self._referee.change(learner, guided.start)
        return match

    async def _new_thread(self, home: ThreadHome, game: str, *others: str) -> tuple[Caller, int]:
        """Returns the caller as they would be in it, and its number."""
        caller, title = self._request.caller, GAMES[game].title
        thread = await threads.create_for_a_match(
            self._request, home, title, [caller.name, *others]
        )
        return replace(
            caller, channel_id=thread.id, parent_id=home.id, match_id=None
        ), thread.number

    async def _rematch_on_offer(self) -> Match | None:
        """The lobby that one of the other players has opened already."""
        caller = self._request.caller
        meant, latest = (
            await self._referee.match(caller),
            await self._referee.match(replace(caller, match_id=None)),
        )
        follows = latest.terms.rematch_of and meant.id in (latest.id, latest.terms.rematch_of)
        unseated = latest.status is Status.LOBBY and latest.seat_of(caller.user_id) is None
        return latest if follows and unseated else None

    async def _check_can_post(self) -> None:
        interaction = self._request.interaction
        if interaction.guild_id and (why := await permissions.why_it_cannot_post(interaction)):
            raise Refusal(why)


def _show_lobby_to_host(change: MatchChange, host: Caller, thread_number: int) -> None:
    change.match.thread_number = thread_number
    change.post(LobbyChanged())
    change.add_to_thread(host.user_id)
