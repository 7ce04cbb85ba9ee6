"""The private panel: what happened, the board, the hand, and the choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.controls.panel import Hint, Play, ReadOn, ShowOrders, Undo
from bot.controls.seats import Concede
from bot.referee import PlayerSnapshot
from bot.referee.lookup import rulebooks
from bot.referee.play.hints import may_hint
from bot.ui import event_text, guidance, orders, pictures, rules, text_board
from bot.ui.base import limits
from bot.ui.base.limits import clip
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import plain, told
from bot.ui.choices import Choices
from bot.ui.lookups import next_turn
from bot.ui.posts import reference_buttons, standing_buttons
from games.engine.wording import series

# Shares of a message's 4000 characters. The news takes what is left.
_LONGEST_REMARK = 300
_ROOM_FOR_LOSSES = 500
_ROOM_FOR_PENDING = 900
_ROOM_FOR_GUIDANCE = 400
_ROOM_FOR_NEWS = 200
_NEWS_SHARE = 3
"""In words, the news may also have one part in this many of the board's room."""


@dataclass(frozen=True, slots=True)
class Focus:
    """Which of the choices the panel shows. By default, the usual ones."""

    words: str = ""
    page: int = 0
    rare: bool = False
    hint: str = ""
    """The action that the computer advises."""
    held_back: Sequence[str] = ()
    """Actions that were picked, and that wait on the player's answer to the warning."""
    warning: str = ""
    line: int = 0
    """Where the hand and the board are read from, when they are in words."""


USUAL = Focus()


def panel(snapshot: PlayerSnapshot, focus: Focus = USUAL, remark: str = "") -> MessageLayout:
    """Someone without a seat gets the public board. `remark` says what came of a click."""
    view, names = snapshot.view, snapshot.names
    head = MessageLayout().text(event_text.title(snapshot), *_losses(snapshot))
    pending = [f"- {told(line, names)}" for line in view.pending()]
    fitting = event_text.first(pending, _ROOM_FOR_PENDING, "More is pending than fits here.")
    body = MessageLayout().text(*fitting)
    body.text(
        *([] if snapshot.actions or snapshot.in_words else event_text.standings(snapshot)),
        *([] if view.viewer is None else orders.summary(snapshot.match, view.viewer)),
        *_reminders(snapshot),
        remark and f"*{plain(clip(remark, _LONGEST_REMARK))}*",
        f"**{told(view.prompt, names)}**" if snapshot.actions else event_text.situation(snapshot),
    )
    if focus == USUAL:
        body.text(*rules.reasons(snapshot), rules.briefing(snapshot))
    for lesson in guidance.lessons(snapshot) if focus == USUAL else ():
        body.text(lesson)
    room = limits.LAYOUT_TEXT - head.length - body.length - _ROOM_FOR_NEWS - _ROOM_FOR_GUIDANCE
    body = _table(snapshot, focus, room, [] if fitting == pending else pending).extend(body)
    # The container and the news are two more components.
    spare = limits.COMPONENTS - head.components - body.components - 2
    body.extend(_decision(snapshot, focus, spare) if snapshot.actions else _idle(snapshot))
    return event_text.with_news(head, snapshot, body)


def _table(snapshot: PlayerSnapshot, focus: Focus, room: int, pending: list[str]) -> MessageLayout:
    """The board, any fight and the hand. Words are paged, and each page has the same choices."""
    if not snapshot.in_words:
        offered = snapshot.actions and Choices(snapshot).beginning(focus.words)
        board = pictures.board_for_decision(snapshot, offered, room)
        return board.extend(pictures.combat(snapshot)).extend(pictures.hand(snapshot, room))

    def turn_to(line: int) -> ReadOn:
        return ReadOn(
            match=snapshot.match.id, line=line, rare=focus.rare, page=focus.page, words=focus.words
        )

    news = len("\n".join(event_text.news(snapshot)))
    room -= min(max(news - _ROOM_FOR_NEWS, 0), room // _NEWS_SHARE)
    return text_board.part(snapshot, focus.line, room, turn_to, pending)


def _reminders(snapshot: PlayerSnapshot) -> list[str]:
    """The viewer's own note, and a draw that awaits their answer."""
    match, seat = snapshot.match, snapshot.view.viewer
    if seat is None or not match.live:
        return []
    note, agreed = match.holders[seat].note, match.draw_offer.agreed if match.draw_offer else []
    lines = [f"> **Your note:** {plain(note)}"] if note else []
    if agreed and seat not in agreed:
        names = plain(series(snapshot.names[each] for each in agreed))
        lines.append(f"{names} would draw. `/match draw` agrees, and a move declines.")
    return lines


def _losses(snapshot: PlayerSnapshot) -> list[str]:
    """What others have done to the viewer, ahead of the rest of the news."""
    seat, news = snapshot.view.viewer, snapshot.story
    if seat is None or not any(each.event.heading for each in news):
        return []
    lines = [told(each, each.names) for each in news if each.event.hurts(seat)]
    lines = event_text.first(lines, _ROOM_FOR_LOSSES, "There are more below.")
    return [f"> {line}" for line in ["**Your losses**", *lines]] if lines else []


def _decision(snapshot: PlayerSnapshot, focus: Focus, spare: int) -> MessageLayout:
    if focus.hint:
        return guidance.hint(snapshot, focus.hint)
    if focus.warning:
        return guidance.warning_question(snapshot, focus.warning, focus.held_back)
    choices, match = Choices(snapshot), snapshot.match
    back = button("Back", Play(match=match.id))
    above, below = MessageLayout(), MessageLayout()
    if focus.words:
        shown, footer = choices.beginning(focus.words), [back]
    elif focus.rare:
        shown = choices.rare_actions
        footer = [back]
        if snapshot.game.questions:
            footer.append(button("Orders", ShowOrders(match=match.id)))
    else:
        shown = choices.usual_actions
        footer = [*_undo(snapshot), *_hint(snapshot), choices.more_button()]
        above, below = (orders.offer(snapshot, for_fight=each) for each in (True, False))
    page = rulebooks.number_of(match.game, guidance.rules_heading(snapshot, shown))
    below.text(guidance.finality(snapshot, shown))
    below.rule().buttons([*footer, *reference_buttons(match, page)])
    if focus.rare:
        below.rule().buttons([button("Concede", Concede(match=match.id), ButtonStyle.danger)])

    if focus.words:
        lists = choices.narrowed(focus.words, focus.page)
    else:
        lists = choices.lists(shown, spare - above.components - below.components)
    return above.extend(lists).extend(below)


def _idle(snapshot: PlayerSnapshot) -> MessageLayout:
    match, layout = snapshot.match, MessageLayout().buttons(next_turn(snapshot.other_turns))
    if not match.live:
        return layout.buttons(standing_buttons(match, over=True))
    buttons = [button("Refresh", Play(match=match.id)), *_undo(snapshot)]
    if snapshot.game.questions and snapshot.view.viewer is not None:
        buttons.append(button("Orders", ShowOrders(match=match.id)))
    return layout.buttons([*buttons, *reference_buttons(match)])


def _hint(snapshot: PlayerSnapshot) -> list[ui.Button[Any]]:
    seat, decision = snapshot.decision
    hint = Hint(match=snapshot.match.id, seat=seat, decision=decision)
    return [button("Hint", hint)] if may_hint(snapshot) else []


def _undo(snapshot: PlayerSnapshot) -> list[ui.Button[Any]]:
    if not snapshot.can_undo:
        return []
    seat, decision = snapshot.decision
    return [button("Undo", Undo(match=snapshot.match.id, seat=seat, decision=decision))]
