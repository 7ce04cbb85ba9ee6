"""Where a designer's card is tested, and what counts as playing it."""

from collections.abc import Mapping

from games.conquest import events
from games.conquest.cards import Advisor, AnyCard, CardSet, Military, Stack
from games.engine import Event, Seat
from games.engine.decks import Copies
from games.engine.decks.card_testing import CardTesting


class ConquestTesting(CardTesting[CardSet, AnyCard]):
    games = 1600
    cosmetic = CardTesting.cosmetic | {"office", "person"}

    def hosts(self, cards: CardSet, card: AnyCard) -> Mapping[str, Copies]:
        """Those of its own theme or, if there are none, those whose theme it would not spoil."""
        themes = {name: cards.theme_of(deck) for name, deck in cards.starters.items()}
        is_bordered = isinstance(card, Military | Advisor)
        colours = {each.themed for each in card.abilities if each.themed}
        if isinstance(card, Military | Advisor):
            colours = {card.colour}
        own = [name for name, theme in themes.items() if theme in colours]
        unspoilt = [name for name, theme in themes.items() if not (theme and is_bordered)]
        return {name: cards.starters[name].copies for name in own or unspoilt}

    def pile(self, card: AnyCard) -> Stack:
        return card.stack

    def played(self, event: Event) -> tuple[Seat, str] | None:
        if isinstance(event, events.Settled | events.Deployed | events.Launched):
            return event.seat, event.card
        return (event.seat, event.advisor) if isinstance(event, events.Elected) else None
