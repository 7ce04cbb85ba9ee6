"""Turns each notification into messages. One that play has overtaken is dropped or muted."""

import hashlib
import logging
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from bot.delivery import error_codes
from bot.referee import Referee
from bot.referee.match.notifications import (
    Ended,
    HandOff,
    LobbyChanged,
    Notice,
    Overdue,
    Reminder,
    ReminderKind,
)
from bot.referee.match.outbox import PendingNotification
from bot.referee.play.snapshot import earlier_snapshot
from bot.referee.timing import clocks
from bot.render_pool import RenderPool
from bot.ui import posts
from bot.ui.lobby import lobby
from bot.ui.message import MessageLayout
from storage import Outage, Status

_log = logging.getLogger(__name__)

_PASSING = (discord.HTTPException, aiohttp.ClientError, OSError, Outage)
"""Errors that are no fault of the notification's."""
_NONCE_BYTES = 12


class NotificationSender:
    """Sends one notification. An error from Discord that it cannot get round is the worker's."""

    def __init__(
        self,
        client: discord.Client,
        referee: Referee,
        render_pool: RenderPool,
        pending: PendingNotification,
    ) -> None:
        self._client, self._referee, self._render_pool = client, referee, render_pool
        self._notification, self._row = pending.notification, pending.row
        self._loaded, self._match = pending.loaded, pending.loaded.match
        # This needs no cache, from which an archived thread would be missing.
        self._channel = client.get_partial_messageable(self._match.channel_id)

    async def run(self) -> None:
        """One that cannot be laid out must not hold up those behind it for ever."""
        try:
            await self._deliver()
        except _PASSING:
            raise
        except Exception:
            _log.exception("Could not write a post of match %d", self._match.id)
            await self._post(posts.bare(self._match, []))

    async def _deliver(self) -> None:
        match self._notification:
            case LobbyChanged():
                await self._show_lobby()
            case HandOff() as notification:
                await self._hand_off(notification)
            case Notice() as notification:
                await self._post(posts.notice(self._match, notification))
            case Reminder() as notification if self._still_owed(notification):
                await self._remind(notification)
            case Overdue() as notification if self._still_owed(notification):
                await self._post(posts.overdue(self._match, notification))
            case Ended():
                await self._tell_watchers()

    async def _show_lobby(self) -> None:
        """Edit the lobby's message, or post another if that cannot be done."""
        match, layout = self._match, lobby(self._match)
        if match.lobby_message_id:
            message = self._channel.get_partial_message(match.lobby_message_id)
            try:
                await message.edit(view=layout.view(), allowed_mentions=layout.mentions())
            except discord.HTTPException as error:
                if error.code not in error_codes.POST_ANEW:
                    raise
            else:
                return
        if match.status is Status.LOBBY:
            sent = await self._post(lobby(match))
            await self._referee.note_lobby_message(match, sent.id)

    async def _hand_off(self, notification: HandOff) -> None:
        loaded, match = self._loaded, self._match
        if loaded.position is None or loaded.position.number != notification.until - 1:
            return  # A rewind has set its position aside.
        called = ((match.holders[seat], decision) for seat, decision in notification.called.items())
        pings = [
            holder.user_id
            for holder, decision in called
            if holder.user_id and holder.decision == decision and match.status != Status.CALLED_OFF
        ]
        try:
            snapshot = await earlier_snapshot(
                loaded, None, range(notification.since, notification.until)
            )
            layout = await self._render_pool.draw_post(
                posts.hand_off, snapshot, notification, pings
            )
        except Exception:
            _log.exception("Could not draw a post of match %d", match.id)
            layout = posts.bare(match, pings)
        await self._post(layout)

    def _still_owed(self, notification: Reminder | Overdue) -> bool:
        holder = self._match.holders[notification.seat]
        return holder.clock is not None and holder.decision == notification.decision

    async def _remind(self, notification: Reminder) -> None:
        match = self._match
        user_id = match.holders[notification.seat].user_id
        assert user_id
        if notification.prod is not ReminderKind.TURN and await self._has_left(user_id):
            declare = partial(clocks.declare_overdue, seat=notification.seat, gone=True)
            await self._referee.update(match.channel_id, match.id, declare)
            return
        told = await self._send_dm(user_id, posts.private_reminder(match, notification))
        if not told and notification.prod is not ReminderKind.TURN:
            await self._post(posts.reminder(match, notification))

    async def _tell_watchers(self) -> None:
        text = posts.privately_ended(self._match)
        untold = [each for each in self._match.watchers if not await self._send_dm(each, text)]
        if untold:
            await self._post(posts.ended(self._match, untold))

    async def _has_left(self, user_id: int) -> bool:
        """Without a privileged intent, asking is the only way to learn this."""
        try:
            await self._client.http.get_member(self._match.guild_id, user_id)
        except discord.HTTPException as error:
            return error.code in error_codes.NO_SUCH_PERSON
        return False

    async def _send_dm(self, user_id: int, text: str) -> bool:
        """Send a DM to someone who has asked for them. Returns whether it went."""
        if self._loaded.person(user_id).dms:
            with suppress(discord.HTTPException):
                inbox = await self._client.create_dm(discord.Object(user_id))
                silent = self._all_asleep([user_id])
                await inbox.send(text, nonce=self._nonce(user_id), silent=silent)
                return True
        return False

    async def _post(self, layout: MessageLayout) -> discord.Message:
        try:
            return await self._send(layout)
        except discord.HTTPException as error:
            if error.code not in error_codes.BAD_CONTENT:
                raise
            _log.warning("Discord refused a post of match %d: %s", self._match.id, error)
            return await self._send(posts.bare(self._match, layout.pings))

    async def _send(self, layout: MessageLayout) -> discord.Message:
        return await self._channel.send(
            view=layout.view(),
            files=layout.files(),
            allowed_mentions=layout.mentions(),
            nonce=self._nonce(self._channel.id),
            silent=self._all_asleep(layout.pings),
        )

    def _nonce(self, recipient: int) -> str:
        """Discord drops a repeat of this. The id alone recurs after a backup is restored."""
        notification = f"{self._row.id} {self._row.at} {recipient}"
        return hashlib.blake2b(notification.encode(), digest_size=_NONCE_BYTES).hexdigest()

    def _all_asleep(self, user_ids: list[int]) -> bool:
        """In quiet hours a ping leaves its mark, but sounds no phone."""
        now, people = self._loaded.now, map(self._loaded.person, user_ids)
        return bool(user_ids) and all(clocks.after_quiet_hours(each, now) > now for each in people)
