"""Spending the turn's tax on units, forts and Black Ops."""

from collections.abc import Iterator
from typing import NamedTuple

from games.conquest.cards import BlackOp, Category, Stats
from games.conquest.computer import abilities, black_ops, forts, values
from games.conquest.computer.context import Context
from games.conquest.field import PLACES, Square
from games.conquest.model.odds import chance_to_kill
from games.conquest.model.state import Figure
from games.conquest.rules.deployment import FORT_COST, Deploy, Entrench, Fortify, Muster
from games.conquest.rules.prep import Plot
from games.conquest.verbs import Verb

WORTH_BUYING = 0.5
ONLY_UNIT = 20.0
"""For the one mobile unit that keeps a nation from losing for the lack of an army."""
MATCH_UP = 4.0
"""For a sure kill on the enemy that a new unit is best against."""
CROWDING = 0.2
"""Against each of our pieces that is already in the column."""
CARD_FROM_HAND = 0.6
"""The share of a unit's worth that is lost when its card becomes a fort, since another is drawn."""
PLOT_COMES_OFF = 0.6
"""The share of a Black Op's gain that counts before its criteria are known to hold."""
FREES_THE_HAND = 1.0
"""Makes any Black Op worth laying with tax that would otherwise be lost."""


class Purchase(NamedTuple):
    action: Verb
    item: str
    """The card or square that it uses up."""
    cost: int
    value: float
    military: bool = True


def buy(situation: Context) -> Verb | None:
    """Start on the best pair of purchases that the tax allows, the cheaper one first."""
    if not situation.view.in_prep:
        return None
    markets = (_deployments, _musters, _forts, _plots)
    shortlist = _best_of_each(situation, [offer for each in markets for offer in each(situation)])

    def with_second(first: Purchase) -> tuple[float, int]:
        seconds = (each.value for each in shortlist if _both(situation, first, each))
        return first.value + max(seconds, default=0), -first.cost

    return max(shortlist, key=with_second).action if shortlist else None


def _best_of_each(situation: Context, offers: list[Purchase]) -> list[Purchase]:
    """The best square for each use of each card, where it is worth buying at all."""
    uses: dict[tuple[str, str], list[Purchase]] = {}
    for offer in offers:
        uses.setdefault((offer.action.verb, offer.item), []).append(offer)
    best = (situation.best(each, lambda it: it.value, WORTH_BUYING) for each in uses.values())
    return [purchase for purchase in best if purchase]


def _both(situation: Context, first: Purchase, second: Purchase) -> bool:
    """Whether there are the tax, the Military plays and the cards for two purchases."""
    view = situation.view
    return (
        first.cost + second.cost <= situation.own.tax
        and first.military + second.military <= view.military_plays_left
        and (first.item != second.item or sum(each.name == first.item for each in view.hand) > 1)
    )


def _deployments(situation: Context) -> Iterator[Purchase]:
    deploys = situation.offered(Deploy)
    for held in situation.view.hand:
        if held.stats and not held.obstacle:
            value = _recruit(situation, held.name, held.stats)
            for deploy in deploys:
                if deploy.card == held.name:
                    loss = _displacement(situation, held.name, deploy.square)
                    yield Purchase(deploy, held.name, held.cost, value - loss)


def _musters(situation: Context) -> Iterator[Purchase]:
    """A card that serves is a citizen lost, and it leaves untaxed."""
    for muster in situation.offered(Muster):
        name, unit = muster.card, situation.view.cards.unit(muster.card)
        assert unit is not None
        value = _recruit(situation, name, situation.doctrine.stats(name))
        loss = values.of_citizens(situation.own) + _displacement(situation, name, muster.square)
        yield Purchase(muster, name, unit.cost + situation.doctrine.tax_from(name), value - loss)


def _recruit(situation: Context, name: str, stats: Stats) -> float:
    """What one more unit of this kind would add."""
    value = abilities.of_another(situation, name)
    if stats.firepower:
        unit = situation.view.cards.unit(name)
        assert unit is not None
        recruit = Figure("", situation.seat, name, name, unit.category, stats)
        best_kill = max((chance_to_kill(recruit, each) for each in situation.enemies), default=0)
        value += values.of_unit(stats) + MATCH_UP * best_kill
    if stats.move and situation.units_short:
        value += ONLY_UNIT / situation.units_short
    return value


def _displacement(situation: Context, name: str, square: Square) -> float:
    """What is lost by entering on a square: any piece replaced, and room to spread out."""
    loss = CROWDING * situation.pieces_by_column[PLACES[square].column]
    unit, old = situation.view.cards.unit(name), situation.view.figures.get(square)
    if old and unit and unit.category is not Category.FORTIFICATION:
        loss += _loss_of(situation, old)
    return loss


def _loss_of(situation: Context, piece: Figure) -> float:
    """What it costs to give up one of our own pieces."""
    value = values.of_unit(piece.stats) + abilities.of_card(situation, piece.card)
    return value + (ONLY_UNIT if situation.army == [piece] else 0)


def _forts(situation: Context) -> Iterator[Purchase]:
    builds, conversions = situation.offered(Fortify), situation.offered(Entrench)
    if not (builds or conversions):
        return
    view, sites = situation.view, forts.sites(situation)
    scrap = {
        held.name: CARD_FROM_HAND * values.of_unit(held.stats) for held in view.hand if held.stats
    }
    for build in builds:
        yield Purchase(build, build.card, FORT_COST, sites[build.square] - scrap[build.card])
    for conversion in conversions:
        value = sites[conversion.unit] - _loss_of(situation, view.figures[conversion.unit])
        yield Purchase(conversion, conversion.unit, FORT_COST, value)


def _plots(situation: Context) -> Iterator[Purchase]:
    for plot in situation.offered(Plot):
        card = situation.view.cards.get(plot.card, BlackOp)
        gain = max(black_ops.expected_gain(situation, card, rival) for rival in situation.rivals)
        value = FREES_THE_HAND
        if not black_ops.rounds_to_wait(situation, card):
            value += PLOT_COMES_OFF * max(gain, 0)
        cost = situation.view.held(plot.card).cost
        yield Purchase(plot, plot.card, cost, value, military=False)
