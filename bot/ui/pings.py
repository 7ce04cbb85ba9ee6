"""Every message that sounds a phone. Each must make sense on a lock screen, by itself.

So each says who is meant, which game it is and what is wanted, and has no timestamp in it.
"""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.controls.lobby import Start
from bot.controls.panel import ShowBoard
from bot.controls.seats import AnswerOverdue
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import Mention, Overdue, Reminder, ReminderKind
from bot.referee.seating.lobby import deadline_word
from bot.referee.timing.overdue import OverdueChoice
from bot.ui.base.message import Ping, button
from bot.ui.base.text import channel, mention, plain
from bot.ui.posts import play_button
from games.engine import Seat
from games.engine.wording import series
from storage import Match, Status

_A_PLAIN_TURN = "a turn"
_OVERDUE_CHOICES = {
    OverdueChoice.WAIT: "Wait",
    OverdueChoice.COVER: "Computer takes this turn",
    OverdueChoice.OFFER: "Offer the seat",
}


def your_move(loaded: LoadedMatch, seats: Sequence[Seat]) -> Ping:
    users = _users(loaded, seats)
    text = f"{_mentions(users)}, your move in {_match(loaded, seats)}{_wanted(loaded)}"
    return Ping(text, users, [play_button(loaded.match)])


def game_over(loaded: LoadedMatch, seats: Sequence[Seat]) -> Ping:
    users = _users(loaded, seats)
    text = f"{_mentions(users)}, {_match(loaded, seats)} is over: {_result(loaded)}."
    return Ping(text, users, [button("Board", ShowBoard(match=loaded.match.id))])


def reminder(loaded: LoadedMatch, notification: Reminder) -> Ping:
    users = _users(loaded, [notification.seat])
    text = f"{_mentions(users)}, {_reminder(loaded, notification)}"
    return Ping(text, users, [play_button(loaded.match)])


def reminder_by_dm(loaded: LoadedMatch, notification: Reminder) -> Ping:
    """Its Play button opens the panel in the DM, whatever has become of the thread."""
    match, name = loaded.match, plain(loaded.names[notification.seat])
    text = f"{name}, {_reminder(loaded, notification)}\n{channel(match.channel_id)}"
    return Ping(text, buttons=[play_button(match), _link(match)])


def overdue(loaded: LoadedMatch, notification: Overdue) -> Ping:
    match, seat, decision = loaded.match, notification.seat, notification.decision
    others = _users(loaded, [each for each in range(len(match.holders)) if each != seat])
    missed = f"has missed the deadline of {deadline_word(match.deadline_hours)} in"
    fault = "has left the server, and is holding up" if notification.gone else missed
    text = f"{_mentions(others)}, {plain(loaded.names[seat])} {fault} {_match(loaded)}. What now?"
    choices = [
        button(label, AnswerOverdue(match=match.id, seat=seat, decision=decision, choice=choice))
        for choice, label in _OVERDUE_CHOICES.items()
    ]
    return Ping(text, others, choices)


def watched_match_ended(loaded: LoadedMatch, watchers: Sequence[int]) -> Ping:
    return Ping(f"{_mentions(watchers)}, the {_watched(loaded)}", watchers)


def watched_match_ended_by_dm(loaded: LoadedMatch) -> Ping:
    text = f"The {_watched(loaded)}\n{channel(loaded.match.channel_id)}"
    return Ping(text, buttons=[_link(loaded.match)])


def about_the_match(match: Match, notification: Mention) -> Ping:
    start = button("Start", Start(match=match.id), ButtonStyle.success)
    buttons = {"play": [play_button(match)], "start": [start], None: []}[notification.button]
    users = notification.user_ids
    return Ping(f"{_mentions(users)}, {plain(notification.text)}", users, buttons)


def bare(loaded: LoadedMatch, refused: Ping) -> Ping:
    """Stands in for one that Discord will not take. It has nobody's name in it."""
    text = f"{_mentions(refused.user_ids)}, your match of {loaded.game.title} has news for you."
    return Ping(text, refused.user_ids, refused.buttons)


def _reminder(loaded: LoadedMatch, notification: Reminder) -> str:
    lead = {
        ReminderKind.TURN: "your move",
        ReminderKind.REMINDER: "it is still your move",
        ReminderKind.NUDGE: "a nudge from the table: your move",
    }[notification.prod]
    return f"{lead} in {_match(loaded, [notification.seat])}{_wanted(loaded)}"


def _match(loaded: LoadedMatch, readers: Sequence[Seat] = ()) -> str:
    """Such as "CONQUEST against Ana (round 4)". Several readers are no team against anyone."""
    rivals = [plain(name) for seat, name in enumerate(loaded.names) if seat not in readers]
    against = f" against {series(rivals)}" if len(readers) == 1 else ""
    when = f" (round {loaded.position.round})" if loaded.position else ""
    return loaded.game.title + against + when


def _wanted(loaded: LoadedMatch) -> str:
    awaited = loaded.table.awaited
    return "" if awaited in ("", _A_PLAIN_TURN) else f": {awaited}"


def _result(loaded: LoadedMatch) -> str:
    result = loaded.table.result
    assert result
    winners = series(plain(loaded.names[seat]) for seat in result.winners)
    wins = "wins" if len(result.winners) == 1 else "win"
    return f"{winners} {wins} {loaded.game.endings[result.reason]}"


def _watched(loaded: LoadedMatch) -> str:
    finished = loaded.match.status is Status.FINISHED
    how = f"has ended: {_result(loaded)}" if finished else "was called off"
    return f"match of {loaded.game.title} that you were watching {how}."


def _users(loaded: LoadedMatch, seats: Sequence[Seat]) -> list[int]:
    return [user_id for seat in seats if (user_id := loaded.match.holders[seat].user_id)]


def _mentions(user_ids: Sequence[int]) -> str:
    return series(map(mention, user_ids))


def _link(match: Match) -> ui.Button[ui.View]:
    address = f"https://discord.com/channels/{match.guild_id}/{match.channel_id}"
    return ui.Button(label="Go to the match", url=address)
