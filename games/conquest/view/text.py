"""The board in words, for someone who plays without its picture."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from games.conquest.field import RANKS, Rank
from games.conquest.model.modifiers import MILITARY_PLAYS, POPULATION_PLAYS, Modifiers
from games.conquest.model.state import Figure, Phase
from games.engine import Seat, player
from games.engine.wording import count, series, tally

if TYPE_CHECKING:
    from games.conquest.view.model import ConquestView, NationView


def describe(view: "ConquestView") -> Iterator[str]:
    yield _turn(view)
    for seat in view.order:
        nation = view.nations[seat]
        if nation.defeated:
            yield f"{player(seat)} is defeated."
        else:
            yield _nation(view, nation)
            yield _piles(nation)
        yield from _ground(view, seat)


def _turn(view: "ConquestView") -> str:
    facts = [
        f"Round {view.round}, {player(view.active)}'s {view.phase.label}",
        f"The order is {series(map(player, view.order), 'then')}",
        f"The rules are {view.options.rules}",
        "Every Front Rank touches every other, column to column",
    ]
    if view.phase is Phase.PREP:
        facts.append(f"{count(view.military_plays_left, 'Military play')} left")
    if view.fired:
        facts.append("This turn's attacks have been fired")
    if view.borders_closed:
        facts.append(f"The borders open in round {view.options.house.closed_rounds + 1}")
    return ". ".join(facts) + "."


def _nation(view: "ConquestView", nation: "NationView") -> str:
    facts = [
        f"{player(nation.seat)}, P{nation.seat + 1}, {nation.theme or 'no'} theme",
        f"Center of resistance {nation.center_resistance}: {tally(nation.center) or 'empty'}",
        f"Tax {nation.tax}, {count(nation.votes, 'vote')}",
        f"Cabinet: {series(nation.cabinet) or 'empty'}",
    ]
    if nation.taxed:
        facts.append(f"{nation.taxed} of the Center taxed")
    facts += _advantages(view.doctrine_of(nation.seat))
    if nation.leaderless:
        heir = view.successor_of(nation.seat) or "nobody"
        facts.append(f"The leader is dead, and {heir} would succeed")
    if nation.unarmed:
        facts.append(f"{view.army_warning(nation.seat)} or lose")
    return ". ".join(facts) + "."


def _advantages(doctrine: Modifiers) -> Iterator[str]:
    """What a nation's cards in play do that no unit's numbers show."""
    if doctrine.military_plays != MILITARY_PLAYS:
        yield f"{doctrine.military_plays} Military plays a turn"
    if doctrine.population_plays != POPULATION_PLAYS:
        yield f"{doctrine.population_plays} Population cards a turn"
    if doctrine.intrigue:
        yield f"Own Black Ops roll {doctrine.intrigue:+d}"
    if doctrine.funding:
        yield f"Own Black Ops cost {doctrine.funding} less"
    if doctrine.security:
        yield f"Enemy Black Ops roll -{doctrine.security}"
    for each in doctrine.hindrances:
        kind = each.category.plural if each.category else "units"
        yield f"Invading {kind} have -{each.amount} {each.stat}"
    if doctrine.salvages:
        yield f"Recovers {series(stack.title() for stack in sorted(doctrine.salvages))} cards"


def _piles(nation: "NationView") -> str:
    return (
        f"{player(nation.seat)} holds {count(nation.hand, 'card')} and {nation.plots} face down. "
        f"Stacks: {nation.population_stack} Population, {nation.military_stack} Military. "
        f"Recovery: {tally(nation.recovery) or 'empty'}."
    )


def _ground(view: "ConquestView", seat: Seat) -> Iterator[str]:
    for rank in Rank:
        squares = RANKS[seat, rank]
        figures = [view.figures[square] for square in squares if square in view.figures]
        if figures or not view.nations[seat].defeated:
            held = "" if figures else " empty."
            yield f"{player(seat)}'s {rank.label}, {squares[0]} to {squares[-1]}:{held}"
            yield from (_figure(view, figure, seat) for figure in figures)


def _figure(view: "ConquestView", figure: Figure, ground: Seat) -> str:
    stats = figure.stats
    invader = "" if figure.owner == ground else f"{player(figure.owner)}'s invading "
    facts = [f"{figure.square}: {invader}{figure.name}", str(figure.category), str(stats)]
    facts += stats.traits
    if figure.owner == view.active and figure.moves_left < stats.move:
        facts.append(f"{count(figure.moves_left, 'step')} left")
    return ", ".join(facts) + "."
