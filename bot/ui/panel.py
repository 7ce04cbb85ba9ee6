"""The private panel: what happened, the board, the hand, and the choices."""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.referee import Outlook
from bot.ui import controls, story
from bot.ui.choices import Choices
from bot.ui.limits import clip, pages
from bot.ui.posts import reference_buttons, standing_buttons
from bot.ui.sheet import Sheet, button
from bot.ui.text import plain, told
from renders import ARTISTS

_LONGEST_REMARK = 400
_ROOM_FOR_LOSSES = 900
_ROOM_FOR_PENDING = 1400


@dataclass(frozen=True, slots=True)
class Focus:
    """Which of the choices the panel shows. By default, the usual ones."""

    words: str = ""
    page: int = 0
    rare: bool = False


USUAL = Focus()


def panel(outlook: Outlook, focus: Focus = USUAL, remark: str = "") -> Sheet:
    """Someone without a seat gets the public board. `remark` says why a click did nothing."""
    view, names = outlook.view, outlook.names
    artist = ARTISTS[view.game]
    below = Sheet().picture("board", artist.board(view, names))
    if outlook.rolled and (combat := artist.combat(view, names)):
        below.picture("combat", combat)
    if view.holdings():
        below.picture("hand", artist.hand(view, names))
    if not outlook.actions:
        below.text(*story.standings(outlook))
    below.text(*story.latest([told(line, names) for line in view.pending()], _ROOM_FOR_PENDING))
    below.text(
        remark and f"⚠️ {plain(clip(remark, _LONGEST_REMARK))}",
        f"**{told(view.prompt, names)}**" if outlook.actions else story.situation(outlook),
    )
    below.extend(_decision(outlook, focus) if outlook.actions else _idle(outlook))

    head = Sheet().text(story.title(outlook), *_losses(outlook))
    return story.with_news(head, outlook, below)


def _losses(outlook: Outlook) -> list[str]:
    """What others have done to the viewer, ahead of the rest of the news."""
    seat, news = outlook.view.viewer, outlook.news
    if seat is None or not any(event.heading for event in news):
        return []
    lines = [f"> {told(event, outlook.names)}" for event in news if event.hurts(seat)]
    return ["> **Your losses**", *next(pages(lines, _ROOM_FOR_LOSSES))] if lines else []


def _decision(outlook: Outlook, focus: Focus) -> Sheet:
    choices, match = Choices(outlook), outlook.match
    back = button("Back", controls.Play(match=match.id))
    footer: list[ui.Button[Any]]
    if focus.words:
        sheet, footer = choices.narrowed(focus.words, focus.page), [back]
    elif focus.rare:
        concede = button("Concede", controls.Concede(match=match.id), ButtonStyle.danger)
        sheet, footer = choices.rare(), [back, concede]
    else:
        sheet, footer = choices.usual(), [choices.more_button()]
    return sheet.rule().buttons([*footer, *reference_buttons(match)])


def _idle(outlook: Outlook) -> Sheet:
    match = outlook.match
    if not match.live:
        return Sheet().buttons(standing_buttons(match, over=True))
    refresh = button("Refresh", controls.Play(match=match.id))
    return Sheet().buttons([refresh, *reference_buttons(match)])
