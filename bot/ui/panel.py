"""The private panel: what happened, the board, the hand, and the choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.referee import Outlook
from bot.referee.lookup import rulebooks
from bot.referee.play.guidance import may_hint
from bot.ui import controls, event_text, guidance, limits, orders, pictures
from bot.ui.choices import Choices
from bot.ui.limits import clip
from bot.ui.message import Sheet, button
from bot.ui.posts import reference_buttons, standing_buttons
from bot.ui.text import plain, told

# Shares of a message's 4000 characters. The news takes what is left.
_LONGEST_REMARK = 250
_ROOM_FOR_LOSSES = 500
_ROOM_FOR_PENDING = 900
_ROOM_FOR_HAND = 700
_ROOM_FOR_GUIDANCE = 400
_ROOM_FOR_NEWS = 200


@dataclass(frozen=True, slots=True)
class Focus:
    """Which of the choices the panel shows. By default, the usual ones."""

    words: str = ""
    page: int = 0
    rare: bool = False
    hint: bool = False
    held_back: Sequence[str] = ()
    """Actions that were picked, and that wait on the player's answer to the warning."""
    warning: str = ""


USUAL = Focus()


def panel(outlook: Outlook, focus: Focus = USUAL, remark: str = "") -> Sheet:
    """Someone without a seat gets the public board. `remark` says what came of a click."""
    view, names = outlook.view, outlook.names
    head = Sheet().text(event_text.title(outlook), *_losses(outlook))
    body = pictures.combat(outlook).extend(pictures.hand(outlook, _ROOM_FOR_HAND))
    pending = [f"- {told(line, names)}" for line in view.pending()]
    body.text(*event_text.first(pending, _ROOM_FOR_PENDING, "More is pending than fits here."))
    body.text(
        *([] if outlook.actions or outlook.in_words else event_text.standings(outlook)),
        *([] if view.viewer is None else orders.summary(outlook.match, view.viewer)),
        remark and f"*{plain(clip(remark, _LONGEST_REMARK))}*",
        f"**{told(view.prompt, names)}**" if outlook.actions else event_text.situation(outlook),
    )
    for lesson in guidance.lessons(outlook) if focus == USUAL else ():
        body.text(lesson)
    room = limits.LAYOUT_TEXT - head.length - body.length - _ROOM_FOR_NEWS - _ROOM_FOR_GUIDANCE
    body = pictures.board_if_it_fits(outlook, room).extend(body)
    # The container and the news are two more components.
    spare = limits.COMPONENTS - head.components - body.components - 2
    body.extend(_decision(outlook, focus, spare) if outlook.actions else _idle(outlook))
    return event_text.with_news(head, outlook, body)


def _losses(outlook: Outlook) -> list[str]:
    """What others have done to the viewer, ahead of the rest of the news."""
    seat, news = outlook.view.viewer, outlook.news
    if seat is None or not any(event.heading for event in news):
        return []
    lines = [told(event, outlook.names) for event in news if event.hurts(seat)]
    lines = event_text.first(lines, _ROOM_FOR_LOSSES, "There are more below.")
    return [f"> {line}" for line in ["**Your losses**", *lines]] if lines else []


def _decision(outlook: Outlook, focus: Focus, spare: int) -> Sheet:
    if focus.hint and may_hint(outlook):
        return guidance.hint(outlook)
    if focus.warning:
        return guidance.second_thought(outlook, focus.warning, focus.held_back)
    choices, match = Choices(outlook), outlook.match
    back = button("Back", controls.Play(match=match.id))
    above, below = Sheet(), Sheet()
    if focus.words:
        shown, footer = choices.beginning(focus.words), [back]
    elif focus.rare:
        shown = choices.rare_actions
        footer = [back, button("Concede", controls.Concede(match=match.id), ButtonStyle.danger)]
        if outlook.game.questions:
            footer.append(button("Orders", controls.ShowOrders(match=match.id)))
    else:
        shown = choices.usual_actions
        footer = [*_undo(outlook), *_hint(outlook), choices.more_button()]
        above, below = (orders.offer(outlook, for_fight=each) for each in (True, False))
    page = rulebooks.number_of(match.game, guidance.rules_heading(outlook, shown))
    below.text(guidance.finality(outlook, shown))
    below.rule().buttons([*footer, *reference_buttons(match, page)])

    if focus.words:
        lists = choices.narrowed(focus.words, focus.page)
    else:
        lists = choices.lists(shown, spare - above.components - below.components)
    return above.extend(lists).extend(below)


def _idle(outlook: Outlook) -> Sheet:
    match = outlook.match
    if not match.live:
        return Sheet().buttons(standing_buttons(match, over=True))
    buttons = [button("Refresh", controls.Play(match=match.id)), *_undo(outlook)]
    if outlook.game.questions and outlook.view.viewer is not None:
        buttons.append(button("Orders", controls.ShowOrders(match=match.id)))
    return Sheet().buttons([*buttons, *reference_buttons(match)])


def _hint(outlook: Outlook) -> list[ui.Button[Any]]:
    seat, decision = outlook.decision
    hint = controls.Hint(match=outlook.match.id, seat=seat, decision=decision)
    return [button("Hint", hint)] if may_hint(outlook) else []


def _undo(outlook: Outlook) -> list[ui.Button[Any]]:
    if not outlook.can_undo:
        return []
    seat, decision = outlook.decision
    return [button("Undo", controls.Undo(match=outlook.match.id, seat=seat, decision=decision))]
