"""Each player's empire points, and those that final scoring can be expected to add."""

from collections.abc import Mapping
from math import exp, sqrt

from games.conan.components import Category, Marker, Objective
from games.conan.evaluation.outlook import Outlook, shares
from games.conan.model.objectives import progress
from games.engine import Seat

NAMES = (
    *("points", "raids", "awards", "gold bonus", "Crom bonus", "objectives met"),
    *("objectives begun", "token bonuses", "token bonuses with the track"),
)
WITHOUT_TOKENS = slice(NAMES.index("token bonuses"))

_LEAST_SPREAD = 0.2
_SPREADS = {"gold": 1.1, "units": 0.7, "crom": 0.25, "tokens": 0.45}
"""How far luck moves an amount in one turn or, for tokens, as one is taken."""
_TURNS_A_PROVINCE = 2.5
_TRACK_FORESEEN = 0.7
_CATEGORIES = tuple(Category)


class Tokens:
    """The races for each category of adventure token."""

    def __init__(self, outlook: Outlook) -> None:
        board, tokens, seats = outlook.board, outlook.box.tokens, outlook.seats
        self._outlook = outlook
        self._held = {category: dict.fromkeys(seats, 0.0) for category in _CATEGORIES}
        for seat in seats:
            for name in board.realms[seat].tokens + outlook.state.hands[seat].tokens:
                self._held[tokens[name].category][seat] += tokens[name].value
        self._with_track = {category: totals.copy() for category, totals in self._held.items()}
        for name, takers in zip(board.quest.track, outlook.track_shares, strict=True):
            for seat, share in takers.items():
                self._with_track[tokens[name].category][seat] += share * tokens[name].value
        self.held = self._bonuses(with_track=False)
        self.expected = self._bonuses(with_track=True)

    def races(self, to_come: int, *, with_track: bool) -> list[dict[Seat, float]]:
        """By category, each player's chance of the lead when so many more have been taken."""
        known = len(self._outlook.board.quest.track) * _TRACK_FORESEEN if with_track else 0
        totals = self._with_track if with_track else self._held
        return [_race(each, "tokens", max(to_come - known, 0)) for each in totals.values()]

    def _bonuses(self, *, with_track: bool) -> dict[Seat, float]:
        outlook = self._outlook
        races, king = self.races(outlook.tokens_to_come, with_track=with_track), outlook.board.king
        prize = outlook.box.scoring.tokens.sole
        return {
            seat: prize * sum([race[seat] for race in races]) if king in (None, seat) else 0
            for seat in outlook.seats
        }


def estimates(outlook: Outlook, tokens: Tokens) -> dict[Seat, list[float]]:
    """By player, in the order of `NAMES`."""
    board, prizes, seats = outlook.board, outlook.box.scoring, outlook.seats
    realms = board.realms
    purses = {seat: realms[seat].gold + _income(outlook, seat) for seat in seats}
    gold = _race(purses, "gold", outlook.turns_left)
    crom = _race({seat: realms[seat].crom for seat in seats}, "crom", outlook.turns_left)
    met, begun = _objectives(outlook)
    return {
        seat: [
            realms[seat].points,
            -_raids(outlook, seat),
            _awards(outlook, seat),
            gold[seat] * prizes.gold.sole,
            crom[seat] * prizes.crom.sole,
            met[seat],
            begun[seat] / 2,
            tokens.held[seat],
            tokens.expected[seat],
        ]
        for seat in seats
    }


def _race(amounts: Mapping[Seat, float], what: str, steps: float) -> dict[Seat, float]:
    """Each player's chance of ending with the most."""
    return shares(amounts, _LEAST_SPREAD + _SPREADS[what] * sqrt(steps))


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
