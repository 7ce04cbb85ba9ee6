"""One card, or the cards that a search found."""

from collections.abc import Sequence

from bot.controls.help import ShowCard
from bot.referee.lookup.cards import FoundCard
from bot.ui import event_text
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, option
from bot.ui.base.text import plain, small
from games import GAMES
from games.engine import Card
from games.engine.wording import count, quoted
from renders.requests import OfCard

_ROOM_FOR_FINDS = 3500
_ROOM_FOR_MATCH = 1500


def gist(card: Card) -> str:
    """All that a card says, in one line."""
    return " ".join([f"{card.full_type_line}.", f"{card.figures}.", *card.text])


def card(found_card: FoundCard, in_match: Sequence[str], in_words: bool) -> MessageLayout:
    game, content, found, _ = found_card
    layout = MessageLayout().text(f"### {plain(found.name)}", small(plain(_origin(found_card))))
    if not in_words:
        layout.picture("card", OfCard(game, content.source, found.name))
    layout.text(*map(plain, (found.figures, *found.text)))
    if found.flavour:
        layout.text(f"*{plain(found.flavour)}*")
    if in_match:
        lines = [f"- {plain(line)}" for line in in_match]
        layout.text("**In this match**", *event_text.first(lines, _ROOM_FOR_MATCH, "And others."))
    return layout


def finds(typed: str, found: Sequence[FoundCard]) -> MessageLayout:
    shown = found[: limits.CHOICES]
    lines = [f"- **{plain(each.card.name)}** · {plain(gist(each.card))}" for each in shown]
    layout = MessageLayout().text(f"### {count(len(found), 'card')} for {plain(quoted(typed))}")
    layout.text(*event_text.first(lines, _ROOM_FOR_FINDS, "More are in the list below."))
    if len(found) > len(shown):
        layout.text(small(f"These are the first {len(shown)}. Add a word, or give the game."))
    options = [option(it.card.name, f"{it.game}:{it.card.name}", _origin(it)) for it in shown]
    return layout.select(ShowCard(), "Show a card", options)


def _origin(found: FoundCard) -> str:
    return " · ".join(
        filter(None, [GAMES[found.game].title, found.set_title, found.card.full_type_line])
    )
