"""`/mod check`: trying, in one channel, everything that a match will need of Discord."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.delivery.error_codes import why_no_picture
from bot.delivery.threads import create
from bot.interactions import permissions, threads
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.ui import checks
from bot.ui.base.message import MessageLayout
from bot.ui.checks import CheckResult

_RECENT = 10
_DMS_CLOSED = (50007, 50278)


class ChannelCheck:
    def __init__(self, request: Request) -> None:
        self._request, self._interaction = request, request.interaction
        self._channel = request.bot.get_partial_messageable(request.caller.channel_id)
        self._left_behind: list[str] = []

    async def run(self) -> None:
        self._request.reply.expect_pictures()
        tries: dict[str, Callable[[], Awaitable[None]]] = {
            "A private panel with a picture, edited in after deferring": self._panel,
            "A post with a picture": self._post,
            "A ping with a button": self._ping,
            "A thread, with you added to it": self._thread,
            "A DM to you": self._dm,
        }
        results = [CheckResult(what, await _remedy(attempt)) for what, attempt in tries.items()]
        await self._request.reply.show(checks.report(results, self._left_behind))

    async def _panel(self) -> None:
        try:
            await self._request.reply.show(await self._sample())
        except discord.HTTPException as error:
            reason = why_no_picture(error) or _code_of(error)
            raise Refusal(f"It failed, as {reason}. Players get the board in words.") from None

    async def _post(self) -> None:
        if why := await permissions.why_it_cannot_post(self._interaction):
            raise Refusal(why)
        sample = await self._sample()
        try:
            await self._send_and_delete(self._channel, view=sample.view(), files=sample.files())
        except discord.HTTPException as error:
            if reason := why_no_picture(error):
                raise Refusal(f"It failed, as {reason}. Posts go without pictures.") from None
            raise

    async def _ping(self) -> None:
        ping = checks.sample_ping(self._request.user_id)
        parts = {"content": ping.text, "view": ping.view(), "allowed_mentions": ping.mentions()}
        try:
            await self._send_and_delete(self._channel, **parts)
        except discord.Forbidden:
            why = await permissions.why_it_cannot_post(self._interaction)
            raise Refusal(why or "Let the bot see this channel and send messages in it.") from None

    async def _thread(self) -> None:
        home = await threads.forum_instead(self._request) or threads.home_here(self._request)
        if home is None:
            raise Refusal("This kind of channel has no threads. Use a text channel or a forum.")
        if lack := permissions.lacking_for_a_thread(self._interaction, home):
            raise Refusal(lack)
        thread = await create(home, checks.THREAD_NAME)
        try:
            await thread.add_user(self._interaction.user)
            await self._send_and_delete(thread, content=checks.SAMPLE_TEXT)
        finally:
            await self._remove(thread)

    async def _dm(self) -> None:
        try:
            await self._send_and_delete(self._interaction.user, content=checks.SAMPLE_TEXT)
        except discord.HTTPException as error:
            if error.code not in _DMS_CLOSED:
                raise
            raise Refusal(
                "You take no DMs from this server. Allow them in its Privacy Settings. "
                "Players who take none are pinged in the channel."
            ) from None

    async def _sample(self) -> MessageLayout:
        return await self._request.reply.with_pictures(checks.sample())

    async def _send_and_delete(self, to: discord.abc.Messageable, **parts: Any) -> None:
        message = await to.send(**parts)
        try:
            await message.delete()
        except discord.HTTPException:
            self._left_behind.append("A test message could not be deleted.")

    async def _remove(self, thread: discord.Thread) -> None:
        """Deleting takes Manage Threads, which the bot does not ask for. It may close its own."""
        try:
            await thread.delete()
        except discord.HTTPException:
            with suppress(discord.HTTPException):
                await thread.edit(archived=True)
            self._left_behind.append(f"The test thread {thread.mention} is yours to delete.")
        if isinstance(thread.parent, discord.TextChannel):
            with suppress(discord.HTTPException):
                await _delete_announcement(thread, thread.parent)


async def _delete_announcement(thread: discord.Thread, parent: discord.TextChannel) -> None:
    """Discord tells of a new thread in a message that counts as the bot's."""
    async for message in parent.history(limit=_RECENT):
        if message.type is discord.MessageType.thread_created and message.content == thread.name:
            await message.delete()


async def _remedy(attempt: Callable[[], Awaitable[None]]) -> str | None:
    """None if it works."""
    try:
        await attempt()
    except Refusal as refusal:
        return str(refusal)
    except discord.HTTPException as error:
        return f"It failed, as {_code_of(error)}. Try again, and then tell whoever hosts the bot."
    return None


def _code_of(error: discord.HTTPException) -> str:
    return f"Discord answered with error {error.code or error.status}"
