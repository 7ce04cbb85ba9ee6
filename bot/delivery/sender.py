"""Turns each kind of notification into messages. One that play has overtaken is left out."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from bot.club import records
from bot.delivery import error_codes, reminders, threads
from bot.delivery.transport import Progress, Sending, Transport
from bot.referee.history.review import can_review
from bot.referee.match.notifications import (
    Call,
    Decided,
    DirectMessage,
    DrawOffered,
    Ended,
    HandOff,
    Joined,
    LobbyChanged,
    Mention,
    Notice,
    Notification,
    Overdue,
    RematchAsked,
    Reminder,
    ReminderKind,
    Seated,
    ThreadRenamed,
)
from bot.referee.match.outbox import PendingNotification
from bot.referee.play import draws
from bot.referee.play.snapshot import earlier_snapshot
from bot.referee.timing import clocks
from bot.ui import pings, posts, review
from bot.ui.base.message import MessageLayout
from bot.ui.lobby import lobby
from games.engine import Seat
from storage import Match, Outage, Status
from storage.club.results import MatchResult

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
        self._sending, self._pending = sending, pending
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
                if notification.until == match.entries and not match.verdict:
                    await self._add_chart()
            case Call():
                await self._call(notification.called)
            case Notice():
                await transport.post(posts.notice(match, notification))
            case Mention():
                await transport.ping(pings.about_the_match(match, notification))
            case Seated():
                await self._add_to_thread(notification.user_id)
            case Joined() | RematchAsked() if match.status is Status.LOBBY:
                await self._tell_of_lobby(notification)
            case ThreadRenamed() if match.thread_number:
                await self._rename_thread(match.thread_number)
            case DrawOffered(turn) if match.draw_offer and match.draw_offer.turn == turn:
                if draws.yet_to_agree(loaded):
                    await transport.ping(pings.draw_offered(loaded))
            case Decided():
                await self._announce_verdict(notification)
                await self._add_chart()
            case Reminder() if notification.prod is not ReminderKind.TURN:
                if await reminders.is_due(self._sending, self._pending, notification):
                    await transport.ping(pings.reminder(loaded, notification))
            case Overdue() if reminders.still_owed(self._pending, notification):
                await transport.ping(pings.overdue(loaded, notification))
            case Ended() if watchers := notification.watchers or match.watchers:
                await transport.ping(pings.watched_match_ended(loaded, watchers))

    async def _send_dm(self, notification: DirectMessage) -> Notification | None:
        user_id, about, pending = notification.user_id, notification.about, self._pending
        if isinstance(about, Reminder) and not await reminders.is_due(
            self._sending, pending, about
        ):
            return None
        if not self._loaded.person(user_id).dms:
            return about
        if isinstance(about, Ended):
            sent = await self._transport.dm(user_id, pings.watched_match_ended_by_dm(self._loaded))
            return None if sent else about

        others = (
            await reminders.due_with(self._sending, pending, user_id)
            if pending.reminder_by_dm
            else []
        )
        due = [(each.loaded, each.reminder_by_dm or about) for each in (pending, *others)]
        ping = pings.reminders_by_dm(due) if others else pings.reminder_by_dm(self._loaded, about)
        if not await self._transport.dm(user_id, ping):
            return about
        if others:
            await self._referee.outbox.remove(*others)
        for loaded, _ in due:
            await self._reopen_thread(loaded.match)
        return None

    async def _show_lobby(self) -> None:
        """Edit the lobby's message, or post another if that cannot be done."""
        match, message_id = self._match, self._match.lobby_message_id
        if message_id and await self._transport.edit(message_id, lobby(self._loaded)):
            return
        if match.status is Status.LOBBY:
            posted = await self._transport.post(lobby(self._loaded))
            await self._referee.note_lobby_message(match, posted)

    def _has_position_for(self, notification: HandOff) -> bool:
        """A rewind may have set it aside."""
        position = self._loaded.position
        return position is not None and position.number == notification.until - 1

    async def _post_board(self, notification: HandOff) -> None:
        """Whatever becomes of the pictures, this returns, so that the ping follows."""
        try:
            news = range(notification.since, notification.until)
            snapshot = await earlier_snapshot(self._loaded, None, news)
            lay_out = partial(posts.hand_off, snapshot, notification, await self._result())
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

    async def _announce_verdict(self, notification: Decided) -> None:
        snapshot = await earlier_snapshot(self._loaded, None, range(0))
        await self._transport.post(posts.verdict(snapshot, await self._result()))
        if called := [seat for seat in notification.called if self._match.holders[seat].user_id]:
            await self._transport.ping(pings.game_over(self._loaded, called))

    async def _add_chart(self) -> None:
        """To the post that ends a match, after its ping. If this fails, Review still has it."""
        loaded, channel_id = self._loaded, self._match.channel_id
        if not can_review(self._match):
            return
        try:
            curve = await self._sending.reviews.curve(loaded, channel_id)
            if curve.turning_points:
                chart = review.chart(loaded, curve)
                files = await self._pictures.draw(chart.requests, channel_id, urgent=False)
                await self._transport.add_to_post(chart.with_pictures(files))
        except _PASSING as error:
            _log.warning("The ending of match %d goes without its chart: %s", self._match.id, error)
        except Exception:
            _log.exception("Could not chart match %d", self._match.id)

    async def _result(self) -> MatchResult | None:
        match = self._match
        rated = match.terms.rated and not match.live
        return await records.result_of(self._referee.database, match.id) if rated else None

    async def _tell_of_lobby(self, notification: Joined | RematchAsked) -> None:
        loaded, match = self._loaded, self._match
        if isinstance(notification, RematchAsked):
            if unseated := [each for each in notification.user_ids if match.seat_of(each) is None]:
                await self._transport.ping(pings.rematch_asked(loaded, unseated))
        elif (
            seat := match.seat_of(notification.user_id)
        ) is not None and notification.user_id != match.host_id:
            await self._transport.ping(pings.joined(loaded, seat))

    async def _rename_thread(self, number: int) -> None:
        """Discord allows two in ten minutes, so this is done once. It is no loss if it fails."""
        name = threads.name_for(self._loaded.game.title, number, self._loaded.names)
        with suppress(discord.HTTPException):
            await self._client.http.edit_channel(self._match.channel_id, name=name)

    async def _add_to_thread(self, user_id: int) -> None:
        """If this fails, their first ping adds them."""
        with suppress(discord.HTTPException):
            await self._client.http.add_user_to_thread(self._match.channel_id, user_id)

    async def _reopen_thread(self, match: Match) -> None:
        """No command works in an archived thread. A post would reopen it, and a DM does not."""
        if match.parent_id:
            with suppress(discord.HTTPException):
                await self._client.http.edit_channel(match.channel_id, archived=False)
