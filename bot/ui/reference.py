"""Things to look up in private: the board, a hand, a card, the log, the rules, the match."""

import re
from collections.abc import Sequence

from discord import ButtonStyle

from bot.referee import Outlook
from bot.referee.dossier import Dossier
from bot.ui import controls, limits, story
from bot.ui.limits import pages
from bot.ui.lobby import roster
from bot.ui.posts import standing_buttons
from bot.ui.sheet import Sheet, button, option
from bot.ui.text import plain, small, told
from games import GAMES
from games.engine import Content, Event
from renders import ARTISTS
from storage import Match

_LOG_PAGE = 2400
"""Characters. A full message would be several screens of a phone."""


def board(outlook: Outlook) -> Sheet:
    match = outlook.match
    sheet = Sheet().text(story.title(outlook))
    sheet.picture("board", ARTISTS[match.game].board(outlook.view, outlook.names))
    sheet.text(*story.standings(outlook)).text(story.situation(outlook))
    return sheet.buttons(standing_buttons(match, over=not match.live))


def hand(outlook: Outlook) -> Sheet:
    view, match = outlook.view, outlook.match
    lines = [told(line, outlook.names) for line in view.holdings()]
    sheet = Sheet().text("### Your hand")
    if lines:
        sheet.picture("hand", ARTISTS[match.game].hand(view, outlook.names))
    sheet.text(*next(pages(lines, limits.LAYOUT_TEXT - sheet.length), ["You hold no cards."]))
    return sheet.buttons(standing_buttons(match, over=not match.live))


def card(game: str, content: Content, name: str) -> Sheet:
    found = content.catalogue()[name]
    sheet = Sheet().text(f"### {plain(name)}", small(f"{GAMES[game].title} · {found.type_line}"))
    sheet.picture("card", ARTISTS[game].card(content, name))
    return sheet.text(*map(plain, (found.figures, *found.text)))


def log(match: Match, names: Sequence[str], events: Sequence[Event], page: int) -> Sheet:
    """Pages count from 1, so a number keeps its meaning as the log grows. 0 is the latest."""
    every = list(pages(story.lines_of(events, names), _LOG_PAGE)) or [["Nothing has happened."]]
    page = min(page or len(every), len(every))
    sheet = Sheet().text(f"### Log, page {page} of {len(every)}", *every[page - 1])
    turns = {1: "First", page - 1: "Earlier", len(every): "Latest", page + 1: "Later"}
    sheet.buttons(
        button(turns[number], controls.ShowLog(match=match.id, page=number))
        for number in sorted(turns)
        if number != page and 1 <= number <= len(every)
    )
    return sheet.buttons([button("Play", controls.Play(match=match.id), ButtonStyle.primary)])


def rules(match: Match, page: int) -> Sheet:
    """One section of the rulebook, with a list of the others."""
    sections = re.split(r"^(?=## )", GAMES[match.game].rulebook, flags=re.MULTILINE)
    page = min(page, len(sections) - 1)
    headings = [section.partition("\n")[0].lstrip("# ") for section in sections]
    sheet = Sheet().text(sections[page].strip())
    contents = [option(heading, str(number)) for number, heading in enumerate(headings)]
    for number, part in enumerate(limits.batches(contents, limits.CHOICES)):
        sheet.select(controls.ShowRules(match=match.id, slot=str(number)), "Contents", part)
    buttons = [
        button(label, controls.ShowRules(match=match.id, page=number))
        for label, number in (("Previous", page - 1), ("Next", page + 1))
        if 0 <= number < len(sections)
    ]
    if match.card_set:
        buttons.append(button("Play", controls.Play(match=match.id), ButtonStyle.primary))
    return sheet.buttons(buttons)


def status(outlook: Outlook) -> Sheet:
    match = outlook.match
    sheet = Sheet().text(story.title(outlook), *roster(match)).text(*story.standings(outlook))
    sheet.text(story.situation(outlook))
    return sheet.buttons(standing_buttons(match, over=not match.live))


def lobby_status(match: Match) -> Sheet:
    sheet = Sheet().text(f"### {GAMES[match.game].title}", *roster(match))
    sheet.text("The lobby is open. Use `/match join`, and the host `/match start`.")
    return sheet.text(small(story.commitment(match)))


def proof(dossier: Dossier) -> Sheet:
    """As much of the dice proof as has been revealed so far."""
    match = dossier.match
    sheet = Sheet().text("### The dice of this match", story.commitment(match))
    if match.card_set:
        sheet.text(*story.cuts(match, dossier.names))
    if match.live:
        return sheet.text("The seed behind the commitment is revealed when the match ends.")
    export = button("Export", controls.Export(match=match.id), ButtonStyle.primary)
    return sheet.text(*story.seed(match)).buttons([export])


def question(text: str, confirm: controls.Control) -> Sheet:
    """Asks before something that cannot be taken back."""
    return Sheet().text(text).buttons([button("Confirm", confirm, ButtonStyle.danger)])
