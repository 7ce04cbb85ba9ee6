"""Turns each kind of notification into messages. One that play has overtaken is left out."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from bot.delivery import error_codes
from bot.delivery.members import has_left
from bot.delivery.transport import Progress, Sending, Transport
from bot.referee.match.notifications import (
    Call,
    DirectMessage,
    Ended,
    HandOff,
    LobbyChanged,
    Mention,
    Notice,
    Notification,
    Overdue,
    Reminder,
    ReminderKind,
    Seated,
)
from bot.referee.match.outbox import PendingNotification
from bot.referee.play.snapshot import earlier_snapshot
from bot.referee.timing import clocks
from bot.ui import pings, posts
from bot.ui.base.message import MessageLayout
from bot.ui.lobby import lobby
from games.engine import Seat
from storage import Outage, Status

_log = logging.getLogger(__name__)

_PASSING = (discord.HTTPException, aiohttp.ClientError, OSError, Outage)
"""Errors that are no fault of the notification's."""
_TRIES_WITH_PICTURES = 3
_HELD_UP = 15 * 60
"""Seconds."""
_OVERTAKEN = "play has moved on"


class NotificationSender:
    """Sends one notification. An error from Discord that it cannot get round is the worker's."""

    def __init__(self, sending: Sending, pending: PendingNotification, progress: Progress) -> None:
        self._client, self._referee = sending.client, sending.referee
        self._pictures, self._progress = sending.pictures, progress
        self._notification, self._loaded = pending.notification, pending.loaded
        self._written_at = pending.row.at
        self._match, self._transport = pending.loaded.match, Transport(sending, pending, progress)

    async def run(self) -> Notification | None:
        """Returns what the channel must be told instead, if this was a DM that did not go.

        One that cannot be laid out must not hold up those behind it for ever.
        """
        notification = self._notification
        try:
            if isinstance(notification, DirectMessage):
                return await self._send_dm(notification)
            await self._tell_channel(notification)
        except _PASSING:
            raise
        except Exception:
            _log.exception("Could not write a post of match %d", self._match.id)
            if isinstance(notification, DirectMessage):
                return notification.about
            await self._transport.post(posts.bare(self._match))
        return None

    async def _tell_channel(self, notification: Notification) -> None:
        loaded, match, transport = self._loaded, self._match, self._transport
        match notification:
            case LobbyChanged():
                await self._show_lobby()
            case HandOff() if self._has_position_for(notification):
                if not transport.has_posted:
                    await self._post_board(notification)
                await self._call(notification.called)
            case Call():
                await self._call(notification.called)
            case Notice():
                await transport.post(posts.notice(match, notification))
            case Mention():
                await transport.ping(pings.about_the_match(match, notification))
            case Seated():
                await self._add_to_thread(notification.user_id)
            case Reminder() if notification.prod is not ReminderKind.TURN:
                if await self._is_due(notification):
                    await transport.ping(pings.reminder(loaded, notification))
            case Overdue() if self._still_owed(notification):
                await transport.ping(pings.overdue(loaded, notification))
            case Ended() if watchers := notification.watchers or match.watchers:
                await transport.ping(pings.watched_match_ended(loaded, watchers))

    async def _send_dm(self, notification: DirectMessage) -> Notification | None:
        user_id, about = notification.user_id, notification.about
        if isinstance(about, Ended):
            ping = pings.watched_match_ended_by_dm(self._loaded)
        elif await self._is_due(about):
            ping = pings.reminder_by_dm(self._loaded, about)
        else:
            return None
        if not (self._loaded.person(user_id).dms and await self._transport.dm(user_id, ping)):
            return about
        if isinstance(about, Reminder) and self._match.parent_id:
            await self._reopen_thread()
        return None

    async def _show_lobby(self) -> None:
        """Edit the lobby's message, or post another if that cannot be done."""
        match, message_id = self._match, self._match.lobby_message_id
        if message_id and await self._transport.edit(message_id, lobby(match)):
            return
        if match.status is Status.LOBBY:
            await self._referee.note_lobby_message(match, await self._transport.post(lobby(match)))

    def _has_position_for(self, notification: HandOff) -> bool:
        """A rewind may have set it aside."""
        position = self._loaded.position
        return position is not None and position.number == notification.until - 1

    async def _post_board(self, notification: HandOff) -> None:
        """Whatever becomes of the pictures, this returns, so that the ping follows."""
        try:
            news = range(notification.since, notification.until)
            snapshot = await earlier_snapshot(self._loaded, None, news)
            lay_out = partial(posts.hand_off, snapshot, notification)
            overtaken = self._match.announced > notification.until
            reason = _OVERTAKEN if overtaken else await self._post_with_pictures(lay_out)
            if reason:
                await self._transport.post(lay_out(no_pictures=reason))
        except _PASSING:
            raise
        except Exception:
            _log.exception("Could not write a post of match %d", self._match.id)
            await self._transport.post(posts.bare(self._match))

    async def _post_with_pictures(self, lay_out: Callable[[], MessageLayout]) -> str | None:
        """Returns the reason, if that cannot be done."""
        if self._progress.failures >= _TRIES_WITH_PICTURES:
            return "Discord did not take it, after several tries"
        try:
            layout = lay_out()
            files = await self._pictures.draw(layout.requests, self._match.channel_id, urgent=False)
        except Exception:
            _log.exception("Could not draw a post of match %d", self._match.id)
            return "it could not be drawn"
        try:
            await self._transport.post(layout.with_pictures(files))
        except discord.HTTPException as error:
            if not (reason := error_codes.why_no_picture(error)):
                raise
            _log.warning("Discord refused a picture of match %d: %s", self._match.id, error)
            return reason
        return None

    async def _call(self, called: Mapping[Seat, int]) -> None:
        match = self._match
        seats = [
            seat
            for seat, decision in called.items()
            if match.holders[seat].user_id and match.holders[seat].decision == decision
        ]
        if not seats or match.status is Status.CALLED_OFF or match.paused_at is not None:
            return
        if self._loaded.table.result:
            await self._transport.ping(pings.game_over(self._loaded, seats))
        elif match.live:
            await self._transport.ping(pings.your_move(self._loaded, seats))
            if self._loaded.now - self._written_at > _HELD_UP:
                restart = partial(clocks.start_afresh, called=called)
                await self._referee.update(match.channel_id, match.id, restart)

    def _still_owed(self, notification: Reminder | Overdue) -> bool:
        """Not once they have moved, their clock has started afresh, or a later one is due."""
        holder = self._match.holders[notification.seat]
        if holder.clock is None or holder.decision != notification.decision:
            return False
        if isinstance(notification, Overdue):
            return holder.clock.overdue
        if notification.prod is not ReminderKind.REMINDER:
            return True
        return holder.clock.reminders > 0 and holder.clock.remind_from <= self._written_at

    async def _is_due(self, reminder: Reminder) -> bool:
        """If its player turns out to have left the server, the others are asked what to do."""
        match, user_id = self._match, self._match.holders[reminder.seat].user_id
        if not user_id or not self._still_owed(reminder):
            return False
        if reminder.prod is ReminderKind.TURN or not await has_left(
            self._client, match.guild_id, user_id
        ):
            return True
        declare = partial(clocks.declare_overdue, seat=reminder.seat, gone=True)
        await self._referee.update(match.channel_id, match.id, declare)
        return False

    async def _add_to_thread(self, user_id: int) -> None:
        """If this fails, their first ping adds them."""
        with suppress(discord.HTTPException):
            await self._client.http.add_user_to_thread(self._match.channel_id, user_id)

    async def _reopen_thread(self) -> None:
        """No command works in an archived thread. A post would reopen it, and a DM does not."""
        with suppress(discord.HTTPException):
            await self._client.http.edit_channel(self._match.channel_id, archived=False)
