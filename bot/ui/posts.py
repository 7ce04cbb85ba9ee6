"""What the whole channel sees once play has begun."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.controls.help import ShowRules
from bot.controls.history import Export, Replay, ShowLog
from bot.controls.lobby import Rematch
from bot.controls.panel import Play
from bot.controls.seats import AnswerOverdue, TakeSeat
from bot.referee import PlayerSnapshot
from bot.referee.caller import names_in
from bot.referee.match.notifications import HandOff, Notice, Overdue, Reminder, ReminderKind
from bot.referee.seating.lobby import deadline_word
from bot.referee.timing.overdue import OverdueChoice
from bot.ui import event_text, limits, pictures
from bot.ui.message import MessageLayout, button
from bot.ui.text import channel, mention, moment, plain, since, small
from games import GAMES
from games.engine.state import seat_tag
from games.engine.wording import series
from storage import Match, Status

_OVERDUE_CHOICES = {
    OverdueChoice.WAIT: "Wait",
    OverdueChoice.COVER: "Computer takes this turn",
    OverdueChoice.OFFER: "Offer the seat",
}


def hand_off(snapshot: PlayerSnapshot, notification: HandOff, pings: list[int]) -> MessageLayout:
    """What happened since the last post, the dice, the board, and who is up."""
    match, over = snapshot.match, bool(snapshot.view.result)
    below = pictures.combat(snapshot).extend(pictures.board(snapshot, limits.LAYOUT_TEXT))
    below.text(*event_text.standings(snapshot))
    if notification.since == 0:
        below.text(
            *map(small, [event_text.commitment(match), *event_text.cuts(match, snapshot.names)])
        )
    if over:
        below.text(
            event_text.situation(snapshot), _mentions(pings), *map(small, event_text.seed(match))
        )
    else:
        below.text(
            f"**Your move,** {_mentions(pings)}" if pings else event_text.situation(snapshot)
        )
    below.buttons(standing_buttons(match, over=over))
    return event_text.with_news(
        MessageLayout(pings=pings).text(event_text.title(snapshot)), snapshot, below
    )


def notice(match: Match, notification: Notice) -> MessageLayout:
    layout = MessageLayout().text(
        plain(notification.text) + (f" {moment(notification.time)}." if notification.time else "")
    )
    if notification.ends_the_match:
        export = button("Export", Export(match=match.id))
        return layout.text(*map(small, event_text.seed(match))).buttons([export])
    if notification.offer is None:
        return layout
    take = TakeSeat(match=match.id, seat=notification.offer)
    return layout.buttons(
        [button(f"Take seat {seat_tag(notification.offer)}", take, ButtonStyle.primary)]
    )


def reminder(match: Match, notification: Reminder) -> MessageLayout:
    user_id = match.holders[notification.seat].user_id
    assert user_id
    layout = MessageLayout(pings=[user_id]).text(
        f"{mention(user_id)} {_reminder_text(match, notification)}."
    )
    return layout.buttons([_play(match)])


def private_reminder(match: Match, notification: Reminder) -> str:
    return f"{_reminder_text(match, notification)}: {channel(match.channel_id)}"


def overdue(match: Match, notification: Overdue) -> MessageLayout:
    name = plain(names_in(match)[notification.seat])
    fault = (
        "has left the server"
        if notification.gone
        else f"has missed the deadline of {deadline_word(match.deadline_hours)}"
    )
    others = [
        holder.user_id
        for seat, holder in enumerate(match.holders)
        if holder.user_id and seat != notification.seat
    ]
    layout = MessageLayout(pings=others).text(f"**{name}** {fault}. What now, {_mentions(others)}?")
    ids: dict[str, Any] = {
        "match": match.id,
        "seat": notification.seat,
        "decision": notification.decision,
    }
    return layout.buttons(
        button(label, AnswerOverdue(**ids, choice=choice))
        for choice, label in _OVERDUE_CHOICES.items()
    )


def ended(match: Match, watchers: list[int]) -> MessageLayout:
    return MessageLayout(pings=watchers).text(f"{_mentions(watchers)} {_ending(match)}.")


def privately_ended(match: Match) -> str:
    return f"{_ending(match)}: {channel(match.channel_id)}"


def bare(match: Match, pings: list[int]) -> MessageLayout:
    """Stands in for a post that Discord will not take. It has no picture and nobody's words."""
    text = "There is news of this match that could not be posted. See /match status."
    return MessageLayout(pings=pings).text(text, _mentions(pings)).buttons([_play(match)])


def standing_buttons(match: Match, *, over: bool) -> list[ui.Button[Any]]:
    """Buttons that never go stale."""
    if not over:
        return [_play(match), *reference_buttons(match)]
    return [
        button("Rematch", Rematch(match=match.id), ButtonStyle.primary),
        button("Replay", Replay(match=match.id, step=0, viewer=0)),
        button("Export", Export(match=match.id)),
        *reference_buttons(match),
    ]


def reference_buttons(match: Match, rules_page: int = 0) -> list[ui.Button[Any]]:
    return [
        button("Log", ShowLog(match=match.id)),
        button("Rules", ShowRules(match=match.id, game=match.game, page=rules_page)),
    ]


def _play(match: Match) -> ui.Button[Any]:
    return button("Play", Play(match=match.id), ButtonStyle.primary)


def _mentions(user_ids: Sequence[int]) -> str:
    return series(map(mention, user_ids))


def _reminder_text(match: Match, notification: Reminder) -> str:
    title, clock = GAMES[match.game].title, match.holders[notification.seat].clock
    assert clock
    return {
        ReminderKind.TURN: f"It is your move in {title}",
        ReminderKind.REMINDER: f"It became your move in {title} {since(clock.since)}",
        ReminderKind.NUDGE: f"A nudge from the table: it is your move in {title}",
    }[notification.prod]


def _ending(match: Match) -> str:
    how = "has ended" if match.status is Status.FINISHED else "was called off"
    return f"The match of {GAMES[match.game].title} that you were watching {how}"
