"""What a player or spectator knows of a game of Conquest: Adversaries.

`model` holds the fields, `preview` looks ahead from them, the modules of `text` put both in
words, and `AdversariesView` joins them. `games.adversaries.view_builder` fills one in.
"""

from games.adversaries.model.board import Place
from games.adversaries.model.forecast import Battle
from games.adversaries.view import card_text, forecast_text, preview, text
from games.adversaries.view.model import AdversariesFacts


class AdversariesView(AdversariesFacts):
    def standings(self) -> list[str]:
        return text.standings(self)

    def description(self) -> list[str]:
        return list(text.describe(self))

    def holdings(self) -> list[str]:
        return text.holdings(self)

    def pending(self) -> list[str]:
        return forecast_text.combat(self.forecast(self.battle)) if self.attacks else []

    def forecast(self, battle: Battle) -> preview.Forecast:
        """All that a combat would come to: the one under way, or that with further choices."""
        return preview.forecast(self, battle)

    def card_in_match(self, name: str) -> list[str]:
        return list(card_text.in_match(self, name))

    def facts_of(self, place: Place) -> str:
        """One line on a minion, a Keystone or a player."""
        return text.facts_of(self, place)
