"""A card's numbers as discounts, parts and the cards in play have changed them."""

from collections.abc import Iterator

from games.adversaries.cards import Adversary, MinionCard, Playable, Purchase
from games.adversaries.resolution.money import price_of
from games.adversaries.view.model import AdversariesFacts, PlayerView
from games.engine import player
from games.engine.wording import series


def in_match(view: AdversariesFacts, name: str) -> Iterator[str]:
    card = view.cards[name]
    if isinstance(card, Playable) and not view.cards.is_token(name):
        for each in sorted(view.players, key=lambda each: each.seat != view.viewer):
            if prices := series(_prices(card, each)):
                yield f"For {player(each.seat)}: {prices}."
    if isinstance(card, MinionCard):
        for figure in view.figures.values():
            if figure.card == name and figure.strength != card.strength:
                yield f"{player(figure.seat)}'s {figure.place}: strength {figure.strength}."
    yield from _keystones(view, name)


def _prices(card: Playable, payer: PlayerView) -> Iterator[str]:
    if (price := price_of(card, payer.discounts)) != card.cost:
        yield f"cost {price}"
    discount = payer.discounts[Purchase.FUSIONS]
    if discount and isinstance(card, MinionCard) and card.parts:
        yield f"{discount} less for a fusion of its parts"


def _keystones(view: AdversariesFacts, name: str) -> Iterator[str]:
    """Those that are this card, or that bear its Lair at other than its printed strength."""
    card = view.cards[name]
    for place, site in view.board.sites.items():
        stronghold = view.strongholds[place]
        if site.holder is None:
            if site.card == name and site.damage:
                yield f"{place}: {site.damage} damage, so {stronghold.to_take} more takes it."
            continue
        own_lair = view.board.camps[site.holder].adversary == name
        altered = isinstance(card, Adversary) and card.lair.strength != stronghold.strength
        if site.card == name or (own_lair and altered):
            yield f"{place}: {player(site.holder)}'s Lair, of strength {stronghold.strength}."
