"""What a player or spectator knows of a game of CONQUEST.

`model` holds the fields, `text` and `card_text` put them in words, and `ConquestView` joins them.
`games.conquest.view_builder` fills one in from the state.
"""

from games.conquest.field import Square
from games.conquest.model.state import Figure
from games.conquest.view import card_text, text
from games.conquest.view.model import ConquestFacts
from games.engine import Seat


class ConquestView(ConquestFacts):
    def standings(self) -> list[str]:
        return text.standings(self)

    def description(self) -> list[str]:
        return list(text.describe(self))

    def holdings(self) -> list[str]:
        return text.holdings(self)

    def pending(self) -> list[str]:
        return text.pending(self)

    def card_in_match(self, name: str) -> list[str]:
        return list(card_text.in_match(self, name))

    def summary_of(self, name: str) -> str:
        return text.summary_of(self, name)

    def odds_of(self, unit: Square, target: str) -> str:
        return text.odds_of(self, unit, target)

    def mine_warning(self, unit: Figure, square: Square) -> str:
        return text.mine_warning(self, unit, square)

    def mined(self) -> list[str]:
        return text.mined(self)

    def army_warning(self, seat: Seat) -> str:
        return text.army_warning(self, seat)
