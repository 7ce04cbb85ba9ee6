"""Where a designer's card is tested, and what counts as playing it."""

from collections import Counter
from collections.abc import Mapping

from games.conquest import events
from games.conquest.cards import Advisor, AnyCard, CardSet, Deck, Military, Stack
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
        if own or unspoilt:
            return {name: cards.starters[name].copies for name in own or unspoilt}
        # Such a card would cost any starter its theme, so both decks do without one.
        plain = [name for name, theme in themes.items() if theme and not cards.themes[theme].text]
        mixed = {name: _mixed(cards, cards.starters[name], card) for name in plain or themes}
        return {name: copies for name, copies in mixed.items() if copies}

    def pile(self, card: AnyCard) -> Stack:
        return card.stack

    def played(self, event: Event) -> tuple[Seat, str] | None:
        if isinstance(event, events.Settled | events.Deployed | events.Launched):
            return event.seat, event.card
        return (event.seat, event.advisor) if isinstance(event, events.Elected) else None


def _mixed(cards: CardSet, deck: Deck, on_trial: AnyCard) -> Copies | None:
    """The deck with one unit changed for the nearest in price of another colour."""
    units = {name: it for name, it in sorted(cards.cards.items()) if isinstance(it, Military)}
    theme = cards.theme_of(deck)
    held = [name for name in units if name in deck.cards]
    others = [name for name, it in units.items() if it.colour != theme and it is not on_trial]
    if not (held and others):
        return None
    leaving = max(held, key=deck.cards.__getitem__)
    coming = min(others, key=lambda name: abs(units[name].unit.cost - units[leaving].unit.cost))
    return Counter(deck.cards) - Counter([leaving]) + Counter([coming])
