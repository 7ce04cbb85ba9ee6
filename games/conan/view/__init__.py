"""What a player or spectator knows of a game of Age of Conan.

`model` holds the fields and fills them in from the state, `text` and `card_text` put them in
words, and `ConanView` joins them.
"""

from games.conan.view import card_text, text
from games.conan.view.model import ConanFacts


class ConanView(ConanFacts):
    def standings(self) -> list[str]:
        return text.standings(self)

    def description(self) -> list[str]:
        return list(text.describe(self))

    def holdings(self) -> list[str]:
        return text.holdings(self)

    def places(self) -> dict[str, str]:
        return {province: self.about(province) for province in self.board.box.provinces}

    def pending(self) -> list[str]:
        return list(text.under_way(self))

    def card_in_match(self, name: str) -> list[str]:
        return list(card_text.in_match(self, name))

    def about(self, province: str) -> str:
        """All that is known of one province, in a line."""
        return text.province_line(self.board, province)

    def summary_of(self, name: str) -> str:
        return text.summary_of(self, name)
