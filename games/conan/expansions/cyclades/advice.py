"""What the computer builds and recruits. Worths are in empire points, as in the base game."""

from collections.abc import Sequence
from random import Random

from games.conan.components import Deed
from games.conan.computer.worth import CARD, GOLD, NEVER, SORCERY
from games.conan.court import PlayEvent
from games.conan.decrees import Decree, Ledger
from games.conan.expansions.cyclades.court import Appoint, Build, Deck
from games.conan.expansions.cyclades.record import Building, CycladesRecord, Estate, Follower
from games.conan.state import Measure
from games.conan.turn import TakeDie
from games.conan.verbs import Done, Verb
from games.conan.view import ConanView

_COURTS_PER_ADVENTURE = 0.7
"""About how many Court actions a player takes."""
_IDLE_GOLD = GOLD / 2
"""Between age changes there is little else to buy."""
_TWO_CARDS = 2 * CARD
_AN_EVENT = 3 * CARD
_TASTE = 0.3
"""Enough that two kingdoms do not build alike."""


def advise(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    estate = CycladesRecord.of(view.board).estate(view.seat)
    if view.board.sitting:
        return Done() if _must_save(view, estate, actions) else None
    if TakeDie(Deed.COURT) in actions and _can_found(view, estate):
        return TakeDie(Deed.COURT)
    worths: dict[Verb, float] = {}
    for action in actions:
        if isinstance(action, Build):
            worths[action] = _build(view, estate, action.building) + rng.uniform(0, _TASTE)
        elif isinstance(action, Appoint):
            worths[action] = _appoint(view, estate, action)
    best = max(worths, key=worths.__getitem__, default=None)
    otherwise = _AN_EVENT if any(isinstance(each, PlayEvent) for each in actions) else _TWO_CARDS
    return best if best and worths[best] > otherwise else None


def _courts_left(view: ConanView) -> float:
    board = view.board
    return (board.ages * board.box.ages.adventures - board.quest.number) * _COURTS_PER_ADVENTURE


def _wants_metropolis(estate: Estate) -> bool:
    return Building.PALACE in estate.buildings and Building.METROPOLIS not in estate.buildings


def _can_found(view: ConanView, estate: Estate) -> bool:
    price = estate.price(Building.METROPOLIS, view.board.box.cyclades)
    return _wants_metropolis(estate) and price <= view.own.gold and not _costs_the_lead(view, price)


def _costs_the_lead(view: ConanView, price: int) -> bool:
    """Whether spending this would give up the final bonus for gold."""
    board = view.board
    richest = max(board.realms[seat].gold for seat in board.seats if seat != view.seat)
    return _courts_left(view) < 1 and view.own.gold - price <= richest < view.own.gold


def _build(view: ConanView, estate: Estate, building: Building) -> float:
    board = view.board
    numbers, courts = board.box.cyclades, _courts_left(view)
    price, incomes = estate.price(building, numbers), board.ages - board.age + 1
    if _costs_the_lead(view, price):
        return NEVER
    match building:
        case Building.METROPOLIS:
            gain = float(numbers.metropolis_points)
        case Building.PALACE:
            savings = view.own.gold - price + (incomes - 1) * board.box.ages.home_gold
            within_reach = courts >= 1 and savings >= estate.price(Building.METROPOLIS, numbers)
            gain = numbers.metropolis_points / 2 if within_reach else 0
        case Building.FORUM:
            gain = incomes * numbers.forum_gold * GOLD
        case Building.TEMPLE:
            gain = min(courts / 2, numbers.most_followers) * SORCERY * 2 / 3
        case Building.ACADEMY:
            gain = min(courts / 2, numbers.most_followers) * _philosopher(view, estate) / 2
    return gain - price * _IDLE_GOLD


def _philosopher(view: ConanView, estate: Estate) -> float:
    """The gold that one would save on what there is still time to build."""
    unbuilt = len(Building) - len(estate.buildings)
    return min(unbuilt, _courts_left(view) / 2) * view.board.box.cyclades.discount * GOLD


def _appoint(view: ConanView, estate: Estate, appoint: Appoint) -> float:
    worths = {Follower.PHILOSOPHER: _philosopher(view, estate), Follower.PRIEST: SORCERY}
    short_of = Deck.STRATEGY if len(view.hand.strategy) < len(view.hand.kingdom) else Deck.KINGDOM
    card = CARD if appoint.card is short_of else 0
    return card + sum(worths[each] for each in appoint.followers.followers)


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
