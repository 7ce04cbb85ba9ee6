"""The fighting to come, in expectation: each nation in turn closes in and takes its best shots."""

from collections.abc import Iterable
from functools import cache
from math import inf

from games.conquest.cards import CardSet, Keyword
from games.conquest.evaluation.units import Recruit, worth
from games.conquest.field import BESIDE, CENTER, COLUMNS, PLACES, RANKS, Rank, Square
from games.conquest.model.odds import chance_to_kill
from games.conquest.model.odds import reach as reach_of
from games.conquest.model.positions import blast_of, guard_of, mines_under
from games.conquest.model.state import ConquestState, Figure, Phase
from games.conquest.model.unit_stats import FieldStats, center_of
from games.engine import Seat

WORTH_A_SHOT = 0.3
WHOLE_CENTER = 45.0
"""Shared among a Center's cards."""
HOLDS_A_COLUMN = {4: 2.0, 5: 6.0, 6: 40.0}
"""What else is won with an invader that is alone in its column, by the columns held."""

_AMBUSH, _BLAST, _CAMOUFLAGE = Keyword.AMBUSH, Keyword.BLAST, Keyword.CAMOUFLAGE
_GUARD, _MINES, _ONE_SHOT = Keyword.GUARD, Keyword.MINES, Keyword.ONE_SHOT
_SECOND = Rank.SECOND
_TOO_FAR = 100


class Fighter:
    """A piece, with where it is expected to stand and its chance of standing there."""

    __slots__ = (
        "alive",
        "column",
        "figure",
        "ground",
        "guarded",
        "prize",
        "rear",
        "value",
        "worth",
    )

    def __init__(self, cards: CardSet, figure: Figure) -> None:
        self.figure = figure
        self.ground, rank, self.column, _row = PLACES[figure.square]
        self.rear = rank is _SECOND
        self.worth = worth(cards, figure.category, figure.stats)
        self.value = self.prize = self.worth.total
        self.alive = 1.0
        self.guarded = False

    def fall_back(self, steps: int) -> None:
        owner = self.figure.owner
        for _ in range(min(steps, 3)):
            if self.ground == owner:
                self.rear = True
            elif self.rear:
                self.rear = False
            else:
                self.ground = owner


class Battle:
    """No dice are rolled. A shot takes its chance of killing off its target's chance of living."""

    def __init__(self, state: ConquestState, field: FieldStats, borders_closed: bool) -> None:
        self._state, self._field, self._borders_closed = state, field, borders_closed
        self._figures = figures = field.figures()
        self._at = {square: Fighter(state.cards, each) for square, each in figures.items()}
        self.sides: list[list[Fighter]] = [[] for _ in state.nations]
        self.citizens_lost = [0.0] * len(state.nations)
        self._keywords: set[Keyword] = set()
        for fighter in self._at.values():
            self.sides[fighter.figure.owner].append(fighter)
            self._keywords.update(fighter.figure.stats.keywords)
        if _GUARD in self._keywords:
            for fighter in self._at.values():
                fighter.guarded = guard_of(figures, fighter.figure) is not None
        for seat in state.playing:
            self._price_occupiers(seat)

    def columns(self, seat: Seat) -> list[list[Fighter]]:
        """A nation's invaders by column, in the territory where it holds most columns."""
        by_host: dict[Seat, dict[int, list[Fighter]]] = {}
        for each in self.sides[seat]:
            host = PLACES[each.figure.square].nation
            if host != seat and each.figure.stats.move:
                by_host.setdefault(host, {}).setdefault(each.column, []).append(each)
        return list(max(by_host.values(), key=len).values()) if by_host else []

    def army(self, seat: Seat) -> list[float]:
        return [each.alive for each in self.sides[seat] if each.figure.stats.move]

    def strength(self, seat: Seat) -> float:
        return sum([each.alive * each.value for each in self.sides[seat]])

    def finish_turn(self, seat: Seat, *, may_fire: bool) -> None:
        """Its units fire from where they stand, fall back if they did, and meet any mines."""
        if may_fire:
            targets = self._targets(seat)
            declared = {shot.unit: shot.target for shot in self._state.turn.declared}
            for square, target in declared.items():
                self._fire_declared(self._at[square], target)
            for each in self.sides[seat]:
                unit = each.figure
                armed = unit.stats.firepower
                if unit.square in declared or (armed and self._shoot(each, targets, steps=0)):
                    each.fall_back(unit.moves_left)
        if _MINES in self._keywords:
            for each in self.sides[seat]:
                unit = each.figure
                if each.ground != seat and (mines := mines_under(self._figures, unit, unit.square)):
                    each.alive *= 1 - chance_to_kill(mines, unit)

    def reinforce(self, seat: Seat, recruits: Iterable[Recruit]) -> None:
        self.sides[seat] += [Fighter(self._state.cards, each.figure) for each in recruits]

    def take_turn(self, seat: Seat) -> None:
        targets = self._targets(seat)
        for each in self.sides[seat]:
            unit = each.figure
            if unit.stats.firepower:
                pinned = unit.pinned and not self._pin_ends(seat)
                self._shoot(each, targets, 0 if pinned else unit.stats.move)

    def _fire_declared(self, attacker: Fighter, target: str) -> None:
        if target == CENTER:
            self._raid(attacker, steps=0, other_gain=-inf)
        else:
            self._shoot(attacker, [self._at[target]], steps=0, declared=True)

    def _pin_ends(self, seat: Seat) -> bool:
        turn = self._state.turn
        return turn.seat == seat and turn.phase > Phase.PREP

    def _price_occupiers(self, seat: Seat) -> None:
        if len(self.sides[seat]) >= min(HOLDS_A_COLUMN):
            columns = self.columns(seat)
            for column in columns:
                for each in column:
                    each.prize += HOLDS_A_COLUMN.get(len(columns), 0) / len(column) ** 2

    def _targets(self, seat: Seat) -> list[Fighter]:
        rivals = (side for owner, side in enumerate(self.sides) if owner != seat)
        return [each for side in rivals for each in side if not each.guarded]

    def _shoot(
        self, attacker: Fighter, targets: list[Fighter], steps: int, *, declared: bool = False
    ) -> bool:
        """Take the best shot within so many steps, if any is worth taking."""
        unit, best, gain = attacker.figure, None, -inf if declared else WORTH_A_SHOT
        one_shot = _ONE_SHOT in unit.stats.keywords
        for target in targets:
            enemy = target.figure
            reach = 1 if _CAMOUFLAGE in enemy.stats.keywords else unit.stats.range
            ranks = 1 if attacker.ground == target.ground else 1 + attacker.rear + target.rear
            way = 0
            if ranks > reach:
                if not steps or (way := self._way(attacker, target.ground, ranks - reach)) > steps:
                    continue
                ranks = reach
            hit, risk = chance_to_kill(unit, enemy), 0.0
            ambush = _AMBUSH in enemy.stats.keywords
            if (ambush or enemy.stats.counter_strike) and ranks <= reach_of(enemy, unit):
                risk = target.alive * chance_to_kill(enemy, unit)
                hit *= 1 - risk if ambush else 1
            risk = 1.0 if one_shot else risk
            if (expected := hit * target.alive * target.prize - risk * attacker.value) > gain:
                best, gain = (target, hit, risk, way), expected
        if not declared and self._raid(attacker, steps, gain):
            return True
        if best is None:
            return False
        target, hit, risk, way = best
        target.alive *= 1 - attacker.alive * hit
        if _BLAST in unit.stats.keywords and unit.stats.firepower > 1:
            self._blast(attacker, target.figure.square)
        attacker.alive *= 1 - risk
        if way > attacker.rear:
            attacker.ground = target.ground
        attacker.rear = attacker.rear and not way
        return True

    def _way(self, attacker: Fighter, ground: Seat, ranks: int) -> int:
        """The steps that it takes to come so many ranks nearer to another territory."""
        if ranks <= attacker.rear:
            return ranks
        if self._borders_closed:
            return _TOO_FAR
        owner, at = attacker.figure.owner, self._figures
        front = RANKS[ground, Rank.FRONT]
        if front[attacker.column] not in at:
            return ranks
        blocked = tuple([square in at and at[square].owner != owner for square in front])
        return ranks + _detour(attacker.column, blocked)

    def _raid(self, attacker: Fighter, steps: int, other_gain: float) -> bool:
        """Attack a Center instead, if one is within so many steps and that gains more."""
        host, unit = attacker.ground, attacker.figure
        if host == unit.owner:
            if steps < 2 + attacker.rear:
                return False
            rivals = (seat for seat in self._state.playing if seat != unit.owner)
            host = min(rivals, key=lambda seat: len(self._state.nations[seat].center))
            if self._way(attacker, host, 1 + attacker.rear) >= steps:
                return False
        elif not (attacker.rear or steps):
            return False
        citizens = len(self._state.nations[host].center) - self.citizens_lost[host]
        if citizens <= 0 or not self._state.house.center_attacks:
            return False
        hit = chance_to_kill(unit, center_of(host, self._field.modifiers[host].center_resistance))
        if hit * WHOLE_CENTER / max(citizens, 1) <= other_gain:
            return False
        self.citizens_lost[host] += min(attacker.alive * hit, citizens)
        attacker.ground, attacker.rear = host, True
        return True

    def _blast(self, attacker: Fighter, square: Square) -> None:
        for beside in BESIDE[square]:
            if (each := self._at.get(beside)) and each.figure.owner != attacker.figure.owner:
                each.alive *= 1 - attacker.alive * chance_to_kill(
                    blast_of(attacker.figure), each.figure
                )


@cache
def _detour(column: int, blocked: tuple[bool, ...]) -> int:
    ways = (abs(column - free) for free in range(len(COLUMNS)) if not blocked[free])
    return min(ways, default=_TOO_FAR)
