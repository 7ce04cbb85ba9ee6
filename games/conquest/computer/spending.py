"""Spending the turn's tax on units, forts, Black Ops and a power."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from games.conquest.cards import BlackOp, Category, Keyword, Stats, Unit
from games.conquest.computer import abilities, black_ops, forts, powers, values
from games.conquest.computer.context import Context
from games.conquest.computer.squares import square_values
from games.conquest.field import COLUMNS, PLACES, RANKS, Square
from games.conquest.model.odds import chance_to_kill
from games.conquest.model.state import Figure
from games.conquest.rules.deployment import FORT_COST, Deploy, Entrench, Fortify, Muster
from games.conquest.rules.powers import Use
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
HEAD_START = 0.5
"""The share that counts of what a square beyond a unit's starting rank is better by."""
MINED_COLUMN = 0.5
FREES_THE_HAND = 1.0
"""Makes any Black Op worth laying with tax that would otherwise be lost."""


class Purchase(NamedTuple):
    action: Verb
    item: str
    """The card or square that it uses up."""
    cost: int
    value: float
    military: bool = True


def buy(context: Context) -> Verb | None:
    """Start on the best pair of purchases that the tax allows, the cheaper one first."""
    markets = (deployments, _musters, _forts, _plots, _powers)
    shortlist = _best_of_each(context, [offer for each in markets for offer in each(context)])

    def with_second(first: Purchase) -> tuple[float, int]:
        seconds = (each.value for each in shortlist if _both(context, first, each))
        return first.value + max(seconds, default=0), -first.cost

    return max(shortlist, key=with_second).action if shortlist else None


def _best_of_each(context: Context, offers: list[Purchase]) -> list[Purchase]:
    """The best square for each use of each card, where it is worth buying at all."""
    uses: dict[tuple[str, str], list[Purchase]] = {}
    for offer in offers:
        uses.setdefault((offer.action.verb, offer.item), []).append(offer)
    best = (context.best(each, lambda it: it.value, WORTH_BUYING) for each in uses.values())
    return [purchase for purchase in best if purchase]


def _both(context: Context, first: Purchase, second: Purchase) -> bool:
    """Whether there are the tax, the Military plays and the cards for two purchases."""
    view = context.view
    return (
        first.cost + second.cost <= context.own.tax
        and first.military + second.military <= view.military_plays_left
        and (first.item != second.item or sum(each.name == first.item for each in view.hand) > 1)
    )


def deployments(context: Context) -> Iterator[Purchase]:
    if not (deploys := context.offered(Deploy)):
        return
    for held in {each.name: each for each in context.view.hand}.values():
        if held.stats and not held.obstacle:
            value = _recruit(context, held.name, held.stats)
            unit = context.modifiers.unit(held.name)
            takes_a_play = Keyword.SWARM not in held.stats.keywords
            for deploy in deploys:
                if deploy.card == held.name:
                    place = _placing(context, deploy, unit, held.stats)
                    loss = _displacement(context, unit, deploy.square)
                    yield Purchase(deploy, held.name, held.cost, value + place - loss, takes_a_play)


def _placing(context: Context, deploy: Deploy, unit: Unit, stats: Stats) -> float:
    """What a square adds: the columns that mines cover, or a start beyond the unit's own rank."""
    place = PLACES[deploy.square]
    if Keyword.MINES in stats.keywords:
        return -MINED_COLUMN * (place.column in (0, len(COLUMNS) - 1))
    home = RANKS[context.seat, unit.rank][place.column]
    if deploy.square == home or not stats.move:
        return 0
    recruit = Figure(home, context.seat, deploy.card, deploy.card, unit.category, stats)
    standing = partial(square_values(context).standing, recruit)
    return HEAD_START * (standing(deploy.square) - standing(home))


def _powers(context: Context) -> Iterator[Purchase]:
    for use in context.offered(Use):
        cost = context.modifiers.powers[use.card].cost
        yield Purchase(use, use.verb, cost, powers.worth(context, use), military=False)


def _musters(context: Context) -> Iterator[Purchase]:
    """A card that serves is a citizen lost, and it leaves untaxed."""
    for muster in context.offered(Muster):
        name, unit = muster.card, context.view.cards.unit(muster.card)
        assert unit is not None
        value = _recruit(context, name, context.modifiers.stats(name))
        loss = values.of_citizens(context.own) + _displacement(context, unit, muster.square)
        yield Purchase(muster, name, unit.cost + context.modifiers.tax_from(name), value - loss)


def _recruit(context: Context, name: str, stats: Stats) -> float:
    """What one more unit of this kind would add."""
    value = abilities.of_another(context, name)
    if stats.firepower:
        unit = context.view.cards.unit(name)
        assert unit is not None
        recruit = Figure("", context.seat, name, name, unit.category, stats)
        best_kill = max((chance_to_kill(recruit, each) for each in context.enemies), default=0)
        value += values.of_unit(stats) + MATCH_UP * best_kill
    elif Keyword.MINES in stats.keywords and not any(it.card == name for it in context.friends):
        value += values.of_unit(stats)
    if stats.move and context.units_short:
        value += ONLY_UNIT / context.units_short
    return value


def _displacement(context: Context, unit: Unit, square: Square) -> float:
    """What is lost by entering on a square: any piece replaced, and room to spread out."""
    loss = CROWDING * context.pieces_by_column[PLACES[square].column]
    old = context.view.figures.get(square)
    if old and unit.category is not Category.FORTIFICATION:
        loss += _loss_of(context, old)
    return loss


def _loss_of(context: Context, piece: Figure) -> float:
    """What it costs to give up one of our own pieces."""
    value = values.of_unit(piece.stats) + abilities.of_card(context, piece.card)
    return value + (ONLY_UNIT if context.army == [piece] else 0)


def _forts(context: Context) -> Iterator[Purchase]:
    builds, conversions = context.offered(Fortify), context.offered(Entrench)
    if not (builds or conversions):
        return
    view, sites = context.view, forts.sites(context)
    scrap = {
        held.name: CARD_FROM_HAND * values.of_unit(held.stats) for held in view.hand if held.stats
    }
    for build in builds:
        if (value := sites[build.square] - scrap[build.card]) > WORTH_BUYING:
            yield Purchase(build, build.card, FORT_COST, value)
    for conversion in conversions:
        value = sites.get(conversion.unit, 0) - _loss_of(context, view.figures[conversion.unit])
        yield Purchase(conversion, conversion.unit, FORT_COST, value)


def _plots(context: Context) -> Iterator[Purchase]:
    for plot in context.offered(Plot):
        card = context.view.cards.get(plot.card, BlackOp)
        gain = max(black_ops.expected_gain(context, card, rival) for rival in context.rivals)
        value = FREES_THE_HAND
        if not black_ops.rounds_to_wait(context, card):
            value += PLOT_COMES_OFF * max(gain, 0)
        cost = context.view.held(plot.card).cost
        yield Purchase(plot, plot.card, cost, value, military=False)
