"""What the computer builds and recruits. Worths are in empire points, as in the base game."""

from collections.abc import Sequence
from random import Random

from games.conan.components import DieAction
from games.conan.computer import court, values
from games.conan.computer.context import Context
from games.conan.expansions.cyclades.court import Appoint, Build, Deck
from games.conan.expansions.cyclades.state import Building, CycladesRecord, Estate, Follower
from games.conan.model.state import Measure
from games.conan.rules.ages.age_change import income
from games.conan.rules.ages.purchases import Decree, Ledger
from games.conan.turn import TakeDie
from games.conan.verbs import Done, Verb
from games.conan.view import ConanView

_COURT_SHARE = 0.3
"""About how many of a player's turns are Court actions."""
_IDLE_GOLD = values.GOLD / 2
"""Between age changes there is little else to buy."""
_A_PRIEST = 0.3
"""What a Priest is worth beyond the card that could be drawn instead."""
_TASTE = (0.7, 1.7)
"""Scales what a building brings, so that kingdoms differ and none builds what it cannot use."""


def advise(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    estate, context = CycladesRecord.of(view.board).estate(view.seat), Context(view, mood=0)
    if view.board.sitting:
        return Done() if _must_save(view, estate, actions) else None
    if TakeDie(DieAction.COURT) in actions:
        return TakeDie(DieAction.COURT) if _ready_to_found(context, estate) else None
    if Build(Building.METROPOLIS) in actions and _ready_to_found(context, estate):
        return Build(Building.METROPOLIS)
    worths: dict[Verb, float] = {}
    for action in actions:
        if isinstance(action, Build):
            worths[action] = _build(context, estate, action.building, rng.uniform(*_TASTE))
        elif isinstance(action, Appoint):
            worths[action] = _appoint(context, estate, action)
    best = max(worths, key=worths.__getitem__, default=None)
    return best if best and worths[best] > court.court_action(context) else None


def _courts_left(context: Context) -> float:
    return context.turns_left * _COURT_SHARE


def _wants_metropolis(estate: Estate) -> bool:
    return Building.PALACE in estate.buildings and Building.METROPOLIS not in estate.buildings


def _ready_to_found(context: Context, estate: Estate) -> bool:
    return (
        _wants_metropolis(estate)
        and estate.price(Building.METROPOLIS, context.box.cyclades) <= context.own.gold
        and _build(context, estate, Building.METROPOLIS) > values.action(context)
    )


def _build(context: Context, estate: Estate, building: Building, preference: float = 1) -> float:
    """What a building brings in the time that is left, less its gold."""
    numbers, ages = context.box.cyclades, context.ages_to_come
    price, courts = estate.price(building, numbers), _courts_left(context)
    recruits = min(courts // 2, numbers.most_followers)
    match building:
        case Building.METROPOLIS:
            gain = float(numbers.metropolis_points)
        case Building.PALACE:
            savings = context.own.gold - price + ages * income(context.board, context.seat)
            within_reach = courts >= 1 and savings >= estate.price(Building.METROPOLIS, numbers)
            gain = numbers.metropolis_points / 2 if within_reach else 0
        case Building.FORUM:
            gain = (ages + 1) * numbers.forum_gold * values.GOLD if ages else 0
        case Building.TEMPLE:
            gain = recruits * _A_PRIEST
        case Building.ACADEMY:
            gain = recruits * _philosopher(context, estate) / 2
    # In the last age, gold is in a race for its bonus.
    return gain * preference + (-price * _IDLE_GOLD if ages else values.gold(context, -price))


def _philosopher(context: Context, estate: Estate) -> float:
    """The gold that one would save on what there is still time to build."""
    unbuilt = len(Building) - len(estate.buildings)
    return min(unbuilt, _courts_left(context) / 2) * context.box.cyclades.discount * values.GOLD


def _appoint(context: Context, estate: Estate, appoint: Appoint) -> float:
    followers = {
        Follower.PHILOSOPHER: _philosopher(context, estate),
        Follower.PRIEST: values.SORCERY * context.future,
    }
    held = {Deck.KINGDOM: context.hand.kingdom, Deck.STRATEGY: context.hand.strategy}
    card = values.card(context, len(held[appoint.card])) if appoint.card in held else 0
    return card + sum(followers[each] for each in appoint.followers.followers)


def _must_save(view: ConanView, estate: Estate, actions: Sequence[Verb]) -> bool:
    """Whether all that is left to decree would eat into the price of a Metropolis."""
    board = view.board
    free = (Measure.REPEL, Measure.CITY)
    if not _wants_metropolis(estate):
        return False
    if any(isinstance(each, Decree) and each.measure in free for each in actions):
        return False
    spare = Ledger(board, view.seat, view.hand.edicts).gold - board.box.prices.unit
    return spare < estate.price(Building.METROPOLIS, board.box.cyclades)
