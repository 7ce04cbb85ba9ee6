"""The board and the hand, as pictures or, for whoever asked for that, in words."""

from collections import Counter

from bot.referee import Outlook
from bot.ui import controls, event_text, limits
from bot.ui.limits import pages
from bot.ui.message import Sheet, button
from bot.ui.text import told
from renders import ARTISTS


def board(outlook: Outlook, room: int, page: int = 0) -> Sheet:
    """In words it takes up to `room` characters, and leads on to its next page."""
    view, names = outlook.view, outlook.names
    if not outlook.in_words:
        return Sheet().picture("board", ARTISTS[view.game].board(view, names))
    every = list(pages((told(line, names) for line in view.description()), room))
    page %= len(every)
    sheet = Sheet().text(*every[page])
    if every[1:]:
        label = f"Board, part {page + 1} of {len(every)}: next"
        sheet.buttons([button(label, controls.ShowBoard(match=outlook.match.id, page=page + 1))])
    return sheet


def board_if_it_fits(outlook: Outlook, room: int) -> Sheet:
    """Words that would take more than `room` characters are left behind a button."""
    sheet = board(outlook, limits.LAYOUT_TEXT)
    if not outlook.in_words or (sheet.length <= room and sheet.components == 1):
        return sheet
    return Sheet().buttons([button("Read the board", controls.ShowBoard(match=outlook.match.id))])


def combat(outlook: Outlook) -> Sheet:
    """The fight under way, or the dice of the news. In words, the text has told them already."""
    view, sheet = outlook.view, Sheet()
    if (outlook.rolled or outlook.fight) and not outlook.in_words:
        picture = ARTISTS[view.game].combat(view, outlook.names)
        return sheet.picture("combat", picture) if picture else sheet
    return sheet


def hand(outlook: Outlook, room: int) -> Sheet:
    view, names = outlook.view, outlook.names
    lines = [
        f"- {f'{copies} × ' if copies > 1 else ''}{told(line, names)}"
        for line, copies in Counter(view.holdings()).items()
    ]
    if not lines:
        return Sheet()
    if outlook.in_words:
        return Sheet().text("**In hand**", *event_text.first(lines, room, "`/hand` shows more."))
    return Sheet().picture("hand", ARTISTS[view.game].hand(view, names))
