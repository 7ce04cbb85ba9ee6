"""A card's numbers as the themes and the cards in play have changed them."""

from collections.abc import Iterator

from games.conquest.cards import BlackOp, Military, Population
from games.conquest.model.modifiers import Modifiers
from games.conquest.view.model import ConquestFacts
from games.engine import player
from games.engine.wording import count, series


def in_match(view: ConquestFacts, name: str) -> Iterator[str]:
    """Every nation is told of, so that the answer shows nobody's deck."""
    seats = [seat for seat in view.order if not view.nations[seat].defeated]
    for seat in sorted(seats, key=lambda seat: seat != view.viewer):
        modifiers = view.modifiers_of(seat)
        if changes := list(_changes(view, modifiers, name)):
            yield f"For {player(seat)}: {'; '.join(changes)}."
        for figure in view.figures.values():
            fielded = (figure.owner, figure.card) == (seat, name)
            if fielded and str(figure.stats) != str(modifiers.stats(name)):
                yield f"{player(seat)}'s on {figure.square}: {figure.stats}."


def _changes(view: ConquestFacts, modifiers: Modifiers, name: str) -> Iterator[str]:
    card = view.cards[name]
    if isinstance(card, Military) and modifiers.stats(name) != card.unit.printed:
        yield f"cost {modifiers.cost_of(name)}, {modifiers.stats(name)}"
    if isinstance(card, BlackOp):
        if modifiers.cost_of(name) != card.cost:
            yield f"cost {modifiers.cost_of(name)}"
        if modifiers.intrigue:
            yield f"{modifiers.intrigue:+d} to its roll"
        if modifiers.security:
            yield f"-{modifiers.security} to the roll of one launched at them"
    if isinstance(card, Population):
        if (worth := modifiers.population_worth) != 1:
            yield series([f"{card.tax * worth} tax", count(card.votes * worth, "vote")])
        if card.unit and str(modifiers.stats(name)) != str(card.unit.printed):
            yield f"serves with {modifiers.stats(name)}"
