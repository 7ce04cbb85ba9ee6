"""One card, or the cards that a search found."""

from collections.abc import Sequence

from bot.referee.lookup.cards import Printing
from bot.ui import controls, event_text, limits
from bot.ui.message import Sheet, option
from bot.ui.text import plain, small
from games import GAMES
from games.engine import Card
from games.engine.wording import count, quoted
from renders import ARTISTS

_ROOM_FOR_FINDS = 3500


def gist(card: Card) -> str:
    """All that a card says, in one line."""
    return " ".join([f"{card.type_line}.", f"{card.figures}.", *card.text])


def card(printing: Printing) -> Sheet:
    game, content, found = printing
    title = GAMES[game].title
    sheet = Sheet().text(f"### {plain(found.name)}", small(f"{title} · {found.type_line}"))
    sheet.picture("card", ARTISTS[game].card(content, found.name))
    return sheet.text(*map(plain, (found.figures, *found.text)))


def finds(typed: str, found: Sequence[Printing]) -> Sheet:
    shown = found[: limits.CHOICES]
    lines = [f"- **{plain(each.card.name)}** · {plain(gist(each.card))}" for each in shown]
    sheet = Sheet().text(f"### {count(len(found), 'card')} for {plain(quoted(typed))}")
    sheet.text(*event_text.first(lines, _ROOM_FOR_FINDS, "More are in the list below."))
    if len(found) > len(shown):
        sheet.text(small(f"These are the first {len(shown)}. Add a word, or give the game."))
    options = [
        option(card.name, f"{game}:{card.name}", f"{GAMES[game].title} · {card.type_line}")
        for game, _content, card in shown
    ]
    return sheet.select(controls.ShowCard(), "Show a card", options)
