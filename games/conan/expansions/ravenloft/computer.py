"""What the computer bids for the Heroes, where it sends them, and when it takes on the Horde."""

from collections.abc import Iterator, Sequence

from games.conan.computer.values import UNIT
from games.conan.expansions.action_contests import contest
from games.conan.expansions.action_contests.computer import prospect, reward_worth
from games.conan.expansions.action_contests.state import CONAN, quarries, quarry_named
from games.conan.expansions.ravenloft.actions import (
    Distract,
    Entrust,
    Hunt,
    Rest,
    Rout,
    Travel,
    party_of,
)
from games.conan.expansions.ravenloft.state import RavenloftRecord
from games.conan.expansions.ravenloft.steps import AUCTION
from games.conan.model import odds
from games.conan.model.board import Board
from games.conan.rules.actions.military import Attack
from games.conan.rules.hero.bid_actions import Bid
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine import Seat

_FAIR_CHANCE = 0.4
"""A lone Hero with less than this waits for the other."""
_DELAY = 0.8
"""What is left of a goal's worth for each turn on the road."""
_AN_INTRIGUE_DIE = 0.1
_KEEN_BID = 7
_A_CAMPAIGN = 1.5
"""What an army that could break the Horde would usually gain elsewhere."""


def advise(view: ConanView, actions: Sequence[Verb]) -> Verb | None:
    if view.board.auction == AUCTION:
        return _bid(view, [action for action in actions if isinstance(action, Bid)])
    if isinstance(actions[0], Entrust):
        return actions[0]
    if Rest() not in actions:
        return _besiege_horde(view, actions)
    worthwhile = (action for action in actions if _worth_doing(view, action))
    return next(worthwhile, None) or _travel(view, actions) or Rest()


def _bid(view: ConanView, bids: Sequence[Bid]) -> Bid:
    """Bid to win while there is something to hunt, and otherwise win back spent tokens."""
    board = view.board
    spent_out = max(view.own.bid_tokens) <= board.box.bidding.never_lost
    aim = _KEEN_BID if any(quarries(board)) and not spent_out else 0
    return min(bids, key=lambda bid: (abs(bid.total(board, view.seat) - aim), bid.token))


def _besiege_horde(view: ConanView, actions: Sequence[Verb]) -> Attack | None:
    """The base game's computer sees a garrison, but not the reward for breaking it."""
    board, horde = view.board, view.board.box.ravenloft.horde
    sieges = [
        each for each in actions if isinstance(each, Attack) and each.target == horde.province
    ]
    if not sieges or not RavenloftRecord.of(board).kobolds(board):
        return None
    strongest = max(sieges, key=lambda siege: siege.units)
    chance = odds.fight_chance(board, strongest.matchup(board, view.seat))
    gain = chance * reward_worth(horde.reward) - (1 - chance) * strongest.units * UNIT
    return strongest if gain > _A_CAMPAIGN else None


def _worth_doing(view: ConanView, action: Verb) -> bool:
    board, seat = view.board, view.seat
    match action:
        case Hunt():
            quarry = quarry_named(board, action.foe)
            return contest.chance(board, action.party(board, seat), quarry) >= _FAIR_CHANCE
        case Rout():
            return Rout.province(board) in board.friendly(seat)
        case Distract():
            in_the_way = board.conan in view.own.armies or board.conan in view.own.emissaries
            hostile = board.conan_player != seat and board.holder(board.conan) != seat
            return bool(RavenloftRecord.of(board).carried_by(CONAN)) or (hostile and in_the_way)
    return False


def _goals(board: Board, seat: Seat) -> Iterator[tuple[str, float]]:
    """The provinces where the Heroes could be of use, and how much."""
    both = party_of(board, seat, RavenloftRecord.of(board).hero_names(board))
    for quarry in quarries(board):
        yield quarry.foe.province, prospect(board, both, quarry)
    for province in board.friendly(seat):
        if province in board.raiders:
            yield province, board.box.ages.raider_points
    for province in sorted(board.realms[seat].emissaries):
        if board.holder(province) is None:
            yield province, _AN_INTRIGUE_DIE


def _travel(view: ConanView, actions: Sequence[Verb]) -> Travel | None:
    """Take a Hero a step towards the best goal. They make for the same one."""
    board = view.board
    heroes, distance = RavenloftRecord.of(board).heroes, board.box.distance

    def discounted(candidate: tuple[str, float]) -> float:
        province, worth = candidate
        steps = sum(distance(hero.province, province) for hero in heroes.values())
        return worth * float(_DELAY ** (steps / len(heroes)))

    goal, worth = max(_goals(board, view.seat), key=discounted, default=(board.conan, 0))
    if worth <= 0:
        return None
    journeys = (action for action in actions if isinstance(action, Travel))
    nearer = (
        journey
        for journey in journeys
        if distance(journey.province, goal) < distance(heroes[journey.hero].province, goal)
    )
    return next(nearer, None)
