"""Getting one notification's messages to Discord, each at most once."""

import hashlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import discord

from bot.delivery import error_codes
from bot.referee import Referee
from bot.referee.history.review import Reviews
from bot.referee.match.outbox import PendingNotification
from bot.referee.timing import clocks
from bot.ui import pings, posts
from bot.ui.base.command_links import CommandLinks
from bot.ui.base.message import MessageLayout, Ping
from bot.workers.pictures import Pictures

_log = logging.getLogger(__name__)

_NONCE_BYTES = 12


class Sending(NamedTuple):
    """All that it takes to send a notification."""

    client: discord.Client
    referee: Referee
    pictures: Pictures
    links: CommandLinks
    reviews: Reviews


@dataclass(slots=True)
class Progress:
    """What is known, until a restart, of the tries to send one row of the outbox."""

    row_id: int = 0
    failures: int = 0
    sent: dict[str, int] = field(default_factory=dict)
    """The id of each of its messages that has gone, by kind. Discord soon forgets a nonce."""
    post: MessageLayout | None = None
    """As it was sent."""


class Transport:
    def __init__(self, sending: Sending, pending: PendingNotification, progress: Progress) -> None:
        self._client, self._links = sending.client, sending.links
        self._row, self._loaded, self._sent = pending.row, pending.loaded, progress.sent
        self._progress = progress
        # This needs no cache, from which an archived thread would be missing.
        self._channel = sending.client.get_partial_messageable(self._loaded.match.channel_id)

    @property
    def has_posted(self) -> bool:
        return "post" in self._sent

    async def post(self, layout: MessageLayout) -> int:
        """Returns the message's id. Words that Discord will not take give way to plain ones."""
        try:
            return await self._post(layout)
        except discord.HTTPException as error:
            if error.code not in error_codes.BAD_CONTENT or layout.uploads:
                raise
            _log.warning("Discord refused a post of match %d: %s", self._loaded.match.id, error)
            return await self._post(posts.bare(self._loaded.match))

    async def edit(self, message_id: int, layout: MessageLayout) -> bool:
        """Returns whether the message could still be edited."""
        message, view = self._channel.get_partial_message(message_id), layout.view(self._links)
        try:
            await message.edit(view=view, allowed_mentions=discord.AllowedMentions.none())
        except discord.HTTPException as error:
            if error.code not in error_codes.POST_ANEW:
                raise
            return False
        return True

    async def add_to_post(self, more: MessageLayout) -> None:
        """Edit it in, above the buttons of the post that has been sent."""
        if self._progress.post:
            layout = self._progress.post.above_buttons(more)
            await self._channel.get_partial_message(self._sent["post"]).edit(
                view=layout.view(self._links),
                attachments=layout.files(),
                allowed_mentions=discord.AllowedMentions.none(),
            )

    async def ping(self, ping: Ping) -> None:
        try:
            await self._ping(self._channel, ping, ping.user_ids)
        except discord.HTTPException as error:
            if error.code not in error_codes.BAD_CONTENT:
                raise
            _log.warning("Discord refused a ping of match %d: %s", self._loaded.match.id, error)
            await self._ping(self._channel, pings.bare(self._loaded, ping), ping.user_ids)

    async def dm(self, user_id: int, ping: Ping) -> bool:
        """Returns whether it went."""
        try:
            await self._ping(await self._client.create_dm(discord.Object(user_id)), ping, [user_id])
        except discord.HTTPException:
            return False
        return True

    async def _post(self, layout: MessageLayout) -> int:
        view = layout.view(self._links)
        message_id = await self._send(self._channel, "post", view=view, files=layout.files())
        self._progress.post = layout
        return message_id

    async def _ping(self, to: discord.abc.Messageable, ping: Ping, readers: Sequence[int]) -> None:
        """In quiet hours a ping leaves its mark, but sounds no phone."""
        now, people = self._loaded.now, map(self._loaded.person, readers)
        asleep = all(clocks.after_quiet_hours(each, now) > now for each in people)
        parts = {"content": ping.text, "view": ping.view(), "allowed_mentions": ping.mentions()}
        await self._send(to, "ping", **parts, silent=asleep)

    async def _send(self, to: discord.abc.Messageable, kind: str, **parts: Any) -> int:
        if kind not in self._sent:
            self._sent[kind] = (await to.send(**parts, nonce=self._nonce(kind))).id
        return self._sent[kind]

    def _nonce(self, kind: str) -> str:
        """Discord drops a repeat of this. The id alone recurs after a backup is restored."""
        return nonce_of(self._row.id, self._row.at, self._row.channel_id, kind)


def nonce_of(*facts: object) -> str:
    message = " ".join(map(str, facts))
    return hashlib.blake2b(message.encode(), digest_size=_NONCE_BYTES).hexdigest()
