"""Things to look up in private: the board, a place on it, a hand, the match."""

from dataclasses import replace

from discord import ButtonStyle

from bot.referee import Outlook
from bot.ui import controls, event_text, pictures
from bot.ui.lobby import roster
from bot.ui.message import Sheet, button
from bot.ui.posts import standing_buttons
from bot.ui.text import small, told
from games import GAMES
from renders import ARTISTS
from storage import Match

_BOARD_PAGE = 3000
_HAND_PAGE = 3900


def board(outlook: Outlook, page: int = 0) -> Sheet:
    match = outlook.match
    sheet = (
        Sheet().text(event_text.title(outlook)).extend(pictures.board(outlook, _BOARD_PAGE, page))
    )
    sheet.text(
        *([] if outlook.in_words else event_text.standings(outlook)), event_text.situation(outlook)
    )
    return sheet.buttons(standing_buttons(match, over=not match.live))


def place(outlook: Outlook, name: str) -> Sheet:
    view, match, sheet = outlook.view, outlook.match, Sheet()
    if not outlook.in_words and (picture := ARTISTS[view.game].close_up(view, name, outlook.names)):
        sheet.picture("place", picture)
    sheet.text(told(view.places()[name], outlook.names))
    return sheet.buttons(standing_buttons(match, over=not match.live))


def hand(outlook: Outlook) -> Sheet:
    """The picture, if it is wanted, and the words in any case."""
    sheet = Sheet() if outlook.in_words else pictures.hand(outlook, _HAND_PAGE)
    sheet.extend(pictures.hand(replace(outlook, in_words=True), _HAND_PAGE))
    if not sheet.items:
        sheet.text("You hold no cards.")
    return sheet.buttons(standing_buttons(outlook.match, over=not outlook.match.live))


def status(outlook: Outlook) -> Sheet:
    match = outlook.match
    sheet = (
        Sheet().text(event_text.title(outlook), *roster(match)).text(*event_text.standings(outlook))
    )
    sheet.text(event_text.situation(outlook))
    return sheet.buttons(standing_buttons(match, over=not match.live))


def lobby_status(match: Match) -> Sheet:
    sheet = Sheet().text(f"### {GAMES[match.game].title}", *roster(match))
    sheet.text("The lobby is open. Use `/match join`, and the host `/match start`.")
    return sheet.text(small(event_text.commitment(match)))


def question(text: str, confirm: controls.Control) -> Sheet:
    """Asks before something that cannot be taken back."""
    return Sheet().text(text).buttons([button("Confirm", confirm, ButtonStyle.danger)])
