"""What a plan of attack is worth once the guards have answered it, and how it leaves the home."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from games.adversaries.cards import Stance, Trait
from games.adversaries.computer import values
from games.adversaries.computer.fast_board import INTERCEPTING, STORMING, Fighter, Target
from games.adversaries.view import AdversariesView
from games.engine import Seat

Plan: TypeAlias = Mapping[Fighter, Target]

HELD_OFF = 0.35
"""For each point of an enemy's strength that a guard at home can meet and survive."""
AT_HOME = 0.05
"""For each point of strength at home, where it may gang up."""
PATIENCE = 16
"""The round of a duel from which guards, worth less each round, only stave off defeat."""
BAND_TO_TAKE_A_LAIR = 6
DANGER = (25.0, 6.0, 1.5)
"""The cost of leaving a rival enough attackers to win next turn, or one too few, or two."""


class PlanEvaluator:
    def __init__(self, view: AdversariesView, fighters: Sequence[Fighter]) -> None:
        self._view, self._seat = view, view.seat
        strongest = sorted(fighters, key=lambda each: -each.blows[INTERCEPTING])
        self._own = [each for each in strongest if each.figure.seat == self._seat]
        self._enemies = [each for each in strongest if each.figure.seat != self._seat]
        self.guards = [each for each in self._enemies if _can_guard(each)]
        rivals = [each for each in view.players if each.seat != self._seat and not each.out]
        self._leader = max(rivals, key=lambda each: each.keystones).seat
        self._patience = max(1 - view.round * len(rivals) / PATIENCE, 0)
        self.wanted = view.goal - view.players[self._seat].keystones
        """How many more Keystones win."""

    def of(self, plan: Plan) -> float:
        bands = bands_of(plan)
        dead = self._intercept(plan, bands) if self.guards else []
        value = sum(-each.worth if each in plan else each.worth for each in dead)
        value += sum(target.gain(band) for target, band in bands.items())
        captures = _captures(bands)
        if len(captures) >= self.wanted:
            return value + values.VICTORY
        dead += [each.prey for each, band in bands.items() if each.prey and each.falls_to(band)]
        home = [each for each in self._own if each not in dead and _stays(each, plan)]
        enemies = [each for each in self._enemies if each not in dead]
        guard_value = self._patience * _guard_value(home, enemies) if self._patience else 0
        return value + guard_value - self._danger(len(home), enemies, captures)

    def _intercept(self, plan: Plan, bands: dict[Target, list[Fighter]]) -> list[Fighter]:
        """Take out of their bands the attackers that are worth stopping, and return the dead.

        Only one rival is expected to answer each. Were every guard feared, nobody would attack.
        """
        guards, dead = list(self.guards), list[Fighter]()
        for attacker in sorted(plan, key=lambda each: -each.worth - plan[each].prize):
            if not guards:
                break
            target = plan[attacker]
            band = bands[target]
            rest = [each for each in band if each is not attacker]
            stake = target.gain(band) - target.gain(rest)
            decisive = len(bands) >= self.wanted and len(_captures(bands)) >= self.wanted
            if decisive and target.stance is STORMING and not target.falls_to(rest):
                stake += values.VICTORY
            best = 0.0
            answer: tuple[Sequence[Fighter], list[Fighter]] | None = None
            side = self._leader if target.side is None else target.side
            for gang in _gangs(attacker, target.stance, side, guards):
                fallen, overflow = _clash(attacker, target.stance, gang)
                if overflow and overflow + target.damage_by(rest) >= target.need:
                    continue
                saved = stake + sum(e.worth if e is attacker else -e.worth for e in fallen)
                if saved > best:
                    best, answer = saved, (gang, fallen)
            if answer:
                bands[target] = rest
                guards = [each for each in guards if each not in answer[0]]
                dead += answer[1]
        return dead

    def _danger(self, home: int, enemies: Sequence[Fighter], captures: Sequence[Target]) -> float:
        danger = 0.0
        for rival in self._view.players:
            if rival.seat == self._seat or rival.out:
                continue
            held = rival.keystones - sum(each.side == rival.seat for each in captures)
            margin = self._view.goal - held + home - _storming_bands(enemies, rival.seat)
            if margin < len(DANGER):
                danger += DANGER[max(margin, 0)] + DANGER[-1] * max(-margin, 0)
        return danger


def bands_of(plan: Plan) -> dict[Target, list[Fighter]]:
    bands: dict[Target, list[Fighter]] = {}
    for attacker, target in plan.items():
        bands.setdefault(target, []).append(attacker)
    return bands


def may_meet(guard: Fighter, attacker: Fighter) -> bool:
    """Whether the attacker's traits let this minion intercept it."""
    traits = attacker.figure.traits
    if not traits:
        return True
    lead = guard.figure.strength - attacker.figure.strength
    return not (lead < 0 and Trait.FEARSOME in traits) and not (
        lead > 0 and Trait.ELUSIVE in traits
    )


def _captures(bands: Mapping[Target, Sequence[Fighter]]) -> list[Target]:
    keystones = (each for each in bands if each.stance is STORMING)
    return [each for each in keystones if each.falls_to(bands[each])]


def _can_guard(minion: Fighter) -> bool:
    return not minion.figure.expended and Trait.RECKLESS not in minion.figure.traits


def _stays(minion: Fighter, plan: Plan) -> bool:
    return _can_guard(minion) and (minion not in plan or Trait.VIGILANT in minion.figure.traits)


def _gangs(
    attacker: Fighter, stance: Stance, side: Seat, guards: Sequence[Fighter]
) -> Iterator[list[Fighter]]:
    """Each guard alone, the weakest first, and then the fewest that kill together."""
    able = [each for each in guards if each.figure.seat == side and may_meet(each, attacker)]
    yield from ([each] for each in reversed(able))
    life = attacker.life(stance)
    for size, guard in enumerate(able, start=1):
        life -= guard.blows[INTERCEPTING]
        if life <= 0:
            if size > 1:
                yield able[:size]
            return


def _clash(attacker: Fighter, stance: Stance, gang: Sequence[Fighter]) -> tuple[list[Fighter], int]:
    """Those who die when a gang meets an attacker, and the damage that still hits its Keystone."""
    dead = []
    left, life = attacker.blows[stance], attacker.life(stance)
    for guard in gang:
        life -= life if guard.deadly else guard.blows[INTERCEPTING]
        price = 1 if attacker.deadly else guard.life(INTERCEPTING)
        if price <= left:
            left -= price
            dead.append(guard)
    crushes = stance is STORMING and Trait.CRUSHING in attacker.figure.traits
    overflow = left if crushes and len(dead) == len(gang) else 0
    return [*dead, attacker] if life <= 0 else dead, overflow


def _guard_value(home: Sequence[Fighter], enemies: Sequence[Fighter]) -> float:
    """What the guards at home are worth, each holding off the strongest enemy that it can."""
    value = 0.0
    unmet = list(enemies)
    for guard in home if enemies else ():
        value += AT_HOME * guard.blows[INTERCEPTING]
        life = guard.life(INTERCEPTING)
        for enemy in unmet:
            blow = enemy.blows[STORMING]
            if (guard.deadly or (blow < life and not enemy.deadly)) and may_meet(guard, enemy):
                value += HELD_OFF * blow
                unmet.remove(enemy)
                break
    return value


def _storming_bands(enemies: Sequence[Fighter], seat: Seat) -> int:
    """How many Lairs a rival could take in one turn, if nobody intercepted."""
    bands = gathered = 0
    for enemy in enemies:
        if enemy.figure.seat == seat:
            gathered += enemy.blows[STORMING]
            if gathered >= BAND_TO_TAKE_A_LAIR:
                bands, gathered = bands + 1, 0
    return bands
