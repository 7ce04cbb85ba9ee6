"""Whether a reminder is still owed when its time to be sent has come."""

from functools import partial

from bot.delivery.members import has_left
from bot.delivery.transport import Sending
from bot.referee.accounts import Account
from bot.referee.match.notifications import Overdue, Reminder, ReminderKind
from bot.referee.match.outbox import PendingNotification
from bot.referee.timing import clocks

_MOST_IN_ONE_DM = 50


def still_owed(pending: PendingNotification, notification: Reminder | Overdue) -> bool:
    """Not once they have moved, their clock has started afresh, or a later one is due."""
    holder = pending.loaded.match.holders[notification.seat]
    if holder.clock is None or holder.decision != notification.decision:
        return False
    if isinstance(notification, Overdue):
        return holder.clock.overdue
    if notification.prod is not ReminderKind.REMINDER:
        return True
    return holder.clock.reminders > 0 and holder.clock.remind_from <= pending.row.at


async def is_due(sending: Sending, pending: PendingNotification, reminder: Reminder) -> bool:
    """If its player turns out to have left the server, the others are asked what to do."""
    match = pending.loaded.match
    user_id = match.holders[reminder.seat].user_id
    if not user_id or not still_owed(pending, reminder):
        return False
    if reminder.prod is ReminderKind.TURN or not await has_left(
        sending.client, match.guild_id, user_id
    ):
        return True
    declare = partial(clocks.declare_overdue, seat=reminder.seat, gone=True)
    await sending.referee.update(match.channel_id, match.id, declare)
    return False


async def due_with(
    sending: Sending, first: PendingNotification, user_id: int
) -> list[PendingNotification]:
    """The person's other reminders that can go in the same DM."""
    await Account(sending.referee, user_id).bring_reminders_forward()
    behind = await sending.referee.outbox.reminders_behind(first, _MOST_IN_ONE_DM - 1)
    return [
        each
        for each in behind
        if each.reminder_by_dm and await is_due(sending, each, each.reminder_by_dm)
    ]
