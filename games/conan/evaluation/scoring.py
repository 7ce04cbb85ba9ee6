"""Each player's empire points, and those that final scoring can be expected to add."""

from collections.abc import Mapping
from math import exp, sqrt

from games.conan.components import Category, Marker, Objective
from games.conan.evaluation.outlook import Outlook
from games.conan.model.objectives import progress
from games.engine import Seat

NAMES = (
    *("points", "raids", "awards", "gold bonus", "Crom bonus", "token bonuses"),
    *("token bonuses with the track", "objectives met", "objectives begun", "crown"),
)

_LEAST_SPREAD = 0.2
_SPREADS = {"gold": 1.1, "units": 0.7, "crom": 0.25, "tokens": 0.45}
"""How far luck moves an amount in one turn or, for tokens, as one is taken."""
_TURNS_A_PROVINCE = 2.5
_RIDES_A_TOKEN = 0.9


def estimates(outlook: Outlook) -> dict[Seat, list[float]]:
    """By player, in the order of `NAMES`."""
    board, prizes, seats = outlook.board, outlook.box.scoring, outlook.seats
    realms = board.realms
    purses = {seat: realms[seat].gold + _income(outlook, seat) for seat in seats}
    gold = _race(purses, "gold", outlook.turns_left)
    crom = _race({seat: realms[seat].crom for seat in seats}, "crom", outlook.turns_left)
    held, expected, leads = _tokens(outlook)
    met, begun = _objectives(outlook)
    crown = _crown(outlook, expected, leads)
    return {
        seat: [
            realms[seat].points,
            _raids(outlook, seat),
            _awards(outlook, seat),
            gold[seat] * prizes.gold.sole,
            crom[seat] * prizes.crom.sole,
            held[seat],
            expected[seat],
            met[seat],
            begun[seat],
            crown if seat == board.conan_player else 0,
        ]
        for seat in seats
    }


def _race(amounts: Mapping[Seat, float], what: str, steps: float) -> dict[Seat, float]:
    """Each player's chance of ending with the most."""
    most, spread = max(amounts.values()), _LEAST_SPREAD + _SPREADS[what] * sqrt(steps)
    odds = {seat: exp((amount - most) / spread) for seat, amount in amounts.items()}
    total = sum(odds.values())
    return {seat: each / total for seat, each in odds.items()}


def _income(outlook: Outlook, seat: Seat) -> int:
    """What is still to be paid before gold is compared, beyond what everyone gets."""
    board, numbers = outlook.board, outlook.box.ages
    if board.sitting:
        return 0
    markers = [board.holdings[name].marker for name in outlook.marked[seat]]
    return (
        markers.count(Marker.TOWER) * numbers.tower_gold
        + markers.count(Marker.CITY) * numbers.city_gold
        + sum([each.income(board, seat) for each in board.expansions])
    )


def _raids(outlook: Outlook, seat: Seat) -> int:
    """The raiders in its provinces that it has no unit to repel."""
    armies, holders = outlook.board.realms[seat].armies, outlook.holders
    raiders = outlook.board.raiders.items()
    return sum([many for name, many in raiders if holders.get(name) == seat and name not in armies])


def _awards(outlook: Outlook, seat: Seat) -> int:
    board = outlook.board
    return sum(
        award.points
        for each in board.expansions
        for award in (*each.tolls(board, seat), *each.final_awards(board, seat))
    )


def _tokens(outlook: Outlook) -> tuple[dict[Seat, float], dict[Seat, float], dict[Seat, float]]:
    """The bonuses by tokens held, and with those on the track; and the best chance of a lead."""
    board, tokens, seats = outlook.board, outlook.box.tokens, outlook.seats
    totals = {category: dict.fromkeys(seats, 0.0) for category in Category}
    for seat in seats:
        for name in board.realms[seat].tokens + outlook.state.hands[seat].tokens:
            totals[tokens[name].category][seat] += tokens[name].value
    held, expected, leads = (dict.fromkeys(seats, 0.0) for _ in range(3))
    scorers, prize = seats if board.king is None else [board.king], outlook.box.scoring.tokens.sole
    for amounts in totals.values():
        race = _race(amounts, "tokens", outlook.tokens_to_come)
        for seat in scorers:
            held[seat] += race.get(seat, 0) * prize
    for name, shares in zip(board.quest.track, outlook.track_shares, strict=True):
        for seat, share in shares.items():
            totals[tokens[name].category][seat] += share * tokens[name].value
    unknown = max(outlook.tokens_to_come - len(board.quest.track) * 0.7, 0)
    for amounts in totals.values():
        race, now = _race(amounts, "tokens", unknown), _race(amounts, "tokens", 1)
        for seat in scorers:
            expected[seat] += race.get(seat, 0) * prize
            leads[seat] = max(leads[seat], now.get(seat, 0))
    return held, expected, leads


def _objectives(outlook: Outlook) -> tuple[dict[Seat, float], dict[Seat, float]]:
    board, seats = outlook.board, outlook.seats
    met, begun = dict.fromkeys(seats, 0.0), dict.fromkeys(seats, 0.0)
    for objective in map(outlook.box.objectives.__getitem__, board.objectives):
        amounts = {seat: progress(board, seat, objective) for seat in seats}
        if objective.at_least is None:
            what = objective.counts if objective.counts in _SPREADS else "crom"
            for seat, chance in _race(amounts, what, outlook.turns_in_age).items():
                met[seat] += objective.points * chance
            continue
        for seat, amount in amounts.items():
            if amount >= objective.at_least:
                met[seat] += objective.points
            else:
                begun[seat] += _within_reach(outlook, objective, objective.at_least - amount)
    return met, begun


def _within_reach(outlook: Outlook, objective: Objective, missing: int) -> float:
    each = 1 - exp(-outlook.turns_in_age / (_TURNS_A_PROVINCE * missing))
    return objective.points * each**missing


def _crown(outlook: Outlook, bonuses: Mapping[Seat, float], leads: Mapping[Seat, float]) -> float:
    """What Conan's player stands to gain by crowning him at the end of this adventure."""
    board, seat = outlook.board, outlook.board.conan_player
    too_early = outlook.ages_to_come or board.quest.number < outlook.box.ages.earliest_crowning
    if seat is None or too_early or outlook.ending:
        return 0
    distance = outlook.box.distance(board.conan, board.realms[seat].home)
    spare = len(board.quest.track) * _RIDES_A_TOKEN - distance
    in_time = 1 / (1 + exp(-2 * spare)) if distance else 1
    denied = (sum(bonuses.values()) - bonuses[seat]) / max(len(bonuses) - 1, 1)
    return in_time * leads[seat] * (outlook.box.scoring.crowning + denied)
