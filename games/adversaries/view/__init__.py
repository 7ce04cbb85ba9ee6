"""What a player or spectator knows of a game of Conquest: Adversaries.

`model` holds the fields, `text` and `forecast_text` put them in words, and `AdversariesView` joins
them. `games.adversaries.view_builder` fills one in from the state.
"""

from games.adversaries.model.board import Place
from games.adversaries.view import forecast_text, text
from games.adversaries.view.model import AdversariesFacts


class AdversariesView(AdversariesFacts):
    def standings(self) -> list[str]:
        return text.standings(self)

    def description(self) -> list[str]:
        return list(text.describe(self))

    def holdings(self) -> list[str]:
        return text.holdings(self)

    def pending(self) -> list[str]:
        return forecast_text.combat(self.board, self.battle) if self.attacks else []

    def facts_of(self, place: Place) -> str:
        """One line on a minion, a Keystone or a player."""
        return text.facts_of(self, place)
