"""What a player has that may yet earn points: pieces, cards, and the attacks that are open."""

from functools import cache
from math import exp, sqrt

from games.conan.components import DieAction, Marker
from games.conan.evaluation.outlook import Outlook
from games.engine import Seat

NAMES = (
    *("units", "root of units", "emissaries", "gold", "root of sorcery", "kingdom cards"),
    *("root of strategy cards", "ready cards", "artifacts", "bid tokens", "leads Conan"),
    *("forts", "towers", "cities", "best conquest", "second conquest", "best fight"),
    *("best intrigue", "next to move", "attack to make now", "fight to make now"),
)

_EDGE_A_DIE, _EDGE_OF_CARDS = 0.55, 0.45
"""Log-odds of winning a roll: for each die more than the defender, and with as many."""
_ANOTHER_ACTION = 0.75
"""What is left of a conquest that has to wait for one."""
_FIGHT_EDGE_A_UNIT = 0.8


def counts(outlook: Outlook, seat: Seat) -> list[float]:
    """In the order of `NAMES`."""
    board, hand = outlook.board, outlook.state.hands[seat]
    realm, least_bid = board.realms[seat], outlook.box.bidding.never_lost
    markers = [board.holdings[name].marker for name in outlook.marked[seat]]
    units = sum(realm.armies.values())
    conquests, fight = _attacks(outlook, seat)
    up = seat == outlook.next_up[0]
    armed = up and board.die_for(DieAction.MILITARY) is not None
    return [
        units,
        sqrt(units),
        sum(realm.emissaries.values()),
        realm.gold,
        sqrt(realm.sorcery),
        len(hand.kingdom),
        sqrt(len(hand.strategy)),
        len(realm.ready),
        list(board.artifacts.values()).count(seat),
        sum([token - least_bid for token in realm.bid_tokens if token > least_bid]),
        seat == board.conan_player,
        markers.count(Marker.FORT),
        markers.count(Marker.TOWER),
        markers.count(Marker.CITY),
        *conquests,
        fight,
        _best_intrigue(outlook, seat),
        up,
        armed * conquests[0],
        armed * fight,
    ]


def _attacks(outlook: Outlook, seat: Seat) -> tuple[list[float], float]:
    """The points to expect of its two armies' best campaigns, and its best chance in a fight."""
    board, box, holders = outlook.board, outlook.box, outlook.holders
    provinces, armies, most = box.provinces, board.realms[seat].armies, box.limits.army
    conquests, fight = [0.0, 0.0], 0.0
    for origin, units in armies.items():
        best = 0.0
        for name in provinces[origin].adjacent if origin in holders else (origin,):
            target, rival = provinces[name], holders.get(name, outlook.campaigners.get(name))
            if not target.track or holders.get(name) == seat or target.region not in board.regions:
                continue
            if rival is None or rival == seat:
                army = min(units + (armies.get(name, 0) if name != origin else 0), most)
                steps = len(target.track) - board.progress.get(name, 0)
                best = max(best, target.rating * _chance_to_conquer(army, steps, target.rating))
            else:
                defenders = board.realms[rival].armies.get(name, 0)
                if name in holders:
                    defenders = (max(defenders, target.rating) + defenders + 1) // 2
                edge = (min(units, most) - defenders - 1) * _FIGHT_EDGE_A_UNIT
                fight = max(fight, _chance(edge))
        conquests.append(best)
    return sorted(conquests, reverse=True)[:2], fight


@cache
def _chance_to_conquer(units: int, steps: int, rating: int) -> float:
    """With a roll to make now. A conquest that takes further actions counts for less."""
    if units <= 0:
        return 0

    def afterwards(units: int, steps: int) -> float:
        if not steps:
            return 1
        forcing = _chance_to_conquer(units - 1, steps, rating)
        return max(forcing, _ANOTHER_ACTION * _chance_to_conquer(units, steps, rating))

    wins = _chance((units - rating) * _EDGE_A_DIE + _EDGE_OF_CARDS)
    return wins * afterwards(units, steps - 1) + (1 - wins) * afterwards(units - 1, steps)


def _best_intrigue(outlook: Outlook, seat: Seat) -> float:
    """The gold to expect of an emissary where it stands."""
    board, holders, best = outlook.board, outlook.holders, 0.0
    posts = board.realms[seat].emissaries
    for name in posts:
        province = outlook.box.provinces[name]
        if name not in holders and province.region in board.regions:
            dice = 1 + sum([it in posts or holders.get(it) == seat for it in province.adjacent])
            best = max(best, province.rating * _chance((dice - province.rating) * _EDGE_A_DIE))
    return best


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
