"""Every message that sounds a phone. Each must make sense on a lock screen, by itself.

So each says who is meant, which game it is and what is wanted, and has no timestamp in it.
"""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.controls.endings import AnswerDraw
from bot.controls.listings import ShowInbox
from bot.controls.lobby import AcceptRematch, Start
from bot.controls.panel import Play, ShowBoard
from bot.controls.seats import AnswerOverdue
from bot.referee.match.loaded import LoadedMatch
from bot.referee.match.notifications import Mention, Overdue, Reminder, ReminderKind
from bot.referee.play import draws
from bot.referee.results import verdicts
from bot.referee.seating.options import deadline_word
from bot.referee.timing.clocks import strict_deadline
from bot.referee.timing.overdue import OverdueChoice, claim_ends_the_match
from bot.ui import event_text
from bot.ui.base import limits
from bot.ui.base.message import Ping, button, link
from bot.ui.base.text import channel, mention, plain
from bot.ui.posts import play_button
from games.engine import Seat
from games.engine.wording import series
from storage import Match, Status
from storage.terms import Lateness, VerdictKind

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


def reminders_by_dm(due: Sequence[tuple[LoadedMatch, Reminder]]) -> Ping:
    """Several in one, with a button for each of the first few."""
    (first, reminder), *_ = due
    lead = f"{plain(first.names[reminder.seat])}, it is still your move in {len(due)} matches:"
    lines = [
        f"{number}. {_match(loaded, [each.seat])} {channel(loaded.match.channel_id)}"
        for number, (loaded, each) in enumerate(due, start=1)
    ]
    fitting = event_text.first(lines, limits.PLAIN_TEXT - len(lead) - 1, "And more.")
    buttons = [
        button(f"Play {number}", Play(match=loaded.match.id), ButtonStyle.primary)
        for number, (loaded, _) in enumerate(due[: limits.BUTTONS_IN_A_ROW - 1], start=1)
    ]
    return Ping(
        "\n".join([lead, *fitting]), buttons=[*buttons, button("All my games", ShowInbox())]
    )


def joined(loaded: LoadedMatch, seat: Seat) -> Ping:
    match, game = loaded.match, loaded.game
    assert match.host_id
    news = f"{plain(loaded.names[seat])} has joined your lobby for {game.title}"
    text = f"{mention(match.host_id)}, {news} ({len(match.holders)} of {game.players[-1]} seats)."
    can_start = len(match.holders) >= game.players[0]
    return Ping(text, [match.host_id], [_start_button(match, "Start")] if can_start else [])


def rematch_asked(loaded: LoadedMatch, user_ids: Sequence[int]) -> Ping:
    match = loaded.match
    asker = next(each.name for each in match.holders if each.user_id == match.host_id)
    kind = "rated rematch" if match.terms.rated and not match.set_version else "rematch"
    cards = f", with {plain(match.set_title)}" if match.set_title else ""
    text = f"{_mentions(user_ids)}, {plain(asker)} asks for a {kind} of {loaded.game.title}{cards}."
    return Ping(
        text, user_ids, [button("Accept", AcceptRematch(match=match.id), ButtonStyle.success)]
    )


def draw_offered(loaded: LoadedMatch) -> Ping:
    match, offer = loaded.match, loaded.match.draw_offer
    assert offer
    users, name = _users(loaded, draws.yet_to_agree(loaded)), plain(loaded.names[offer.agreed[0]])
    answers = [
        button(label, AnswerDraw(match=match.id, turn=offer.turn, agree=agree))
        for label, agree in (("Agree to a draw", True), ("Play on", False))
    ]
    return Ping(f"{_mentions(users)}, {name} offers a draw in {_match(loaded)}.", users, answers)


def overdue(loaded: LoadedMatch, notification: Overdue) -> Ping:
    match, seat, decision = loaded.match, notification.seat, notification.decision
    others = _users(loaded, [each for each in range(len(match.holders)) if each != seat])
    missed = f"has missed the deadline of {deadline_word(match.deadline_hours)} in"
    fault = "has left the server, and is holding up" if notification.gone else missed
    text = f"{_mentions(others)}, {plain(loaded.names[seat])} {fault} {_match(loaded)}. What now?"
    labels = dict(_OVERDUE_CHOICES)
    if match.deadline_hours and match.terms.late is Lateness.CLAIM:
        ends = claim_ends_the_match(loaded)
        labels[OverdueChoice.CLAIM] = "Claim the win" if ends else "Rank them last"
    choices = [
        button(label, AnswerOverdue(match=match.id, seat=seat, decision=decision, choice=choice))
        for choice, label in labels.items()
    ]
    return Ping(text, others, choices)


def watched_match_ended(loaded: LoadedMatch, watchers: Sequence[int]) -> Ping:
    return Ping(f"{_mentions(watchers)}, the {_watched(loaded)}", watchers)


def watched_match_ended_by_dm(loaded: LoadedMatch) -> Ping:
    text = f"The {_watched(loaded)}\n{channel(loaded.match.channel_id)}"
    return Ping(text, buttons=[_link(loaded.match)])


def about_the_match(match: Match, notification: Mention) -> Ping:
    users, buttons = notification.user_ids, []
    if notification.button == "play":
        buttons.append(play_button(match))
    elif notification.button:
        buttons.append(_start_button(match, notification.button.capitalize()))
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
    awaited, hours = loaded.table.awaited, strict_deadline(loaded.match)
    what = "" if awaited in ("", _A_PLAIN_TURN) else f": {awaited}"
    return f"{what}. The deadline is {deadline_word(hours)}" if hours else what


def _result(loaded: LoadedMatch) -> str:
    if loaded.match.verdict:
        told = verdicts.sentence(loaded.match.verdict, loaded.names)
        return "it is a draw" if loaded.match.verdict.kind is VerdictKind.DRAW else plain(told)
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
    return link("Go to the match", match.guild_id, match.channel_id)


def _start_button(match: Match, label: str) -> ui.Button[ui.View]:
    return button(label, Start(match=match.id), ButtonStyle.success)
