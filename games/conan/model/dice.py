"""Contest dice: what a side rolls, what its faces are worth, and the exact chance of winning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from games.conan.components import Face, Sphere, Terrain
from games.conan.components.effects import dice
from games.conan.components.enums import FACES
from games.engine import Dice, Seat, player
from games.engine.dice_odds import chance_to_exceed, ways_by_total

FaceSuccesses: TypeAlias = tuple[int, ...]
"""The successes that each face gives, from the worst face to the best."""


class ContestKind(StrEnum):
    """A kind of contest."""

    CAMPAIGN = "campaign"
    SIEGE = "siege"
    BATTLE = "battle"
    INTRIGUE = "intrigue"
    ACTION = "action contest"
    """An expansion's single roll between characters. It is never the board's `contest`."""

    @property
    def sphere(self) -> Sphere:
        return _SPHERES[self]

    @property
    def is_fight(self) -> bool:
        """Whether its rolls repeat until a side is gone."""
        return self in _FIGHTS


_FIGHTS = (ContestKind.SIEGE, ContestKind.BATTLE)
_SPHERES = dict.fromkeys(ContestKind, Sphere.MILITARY) | {ContestKind.INTRIGUE: Sphere.INTRIGUE}


class Matchup(NamedTuple):
    """A roll that is coming, or that a player is thinking of."""

    strife: ContestKind
    province: str
    attacker: Seat
    defender: Seat | None
    attackers: int = 0
    defenders: int = 0
    forced: bool = False
    """Whether one of the attackers is yet to be given up for a forced march."""


@dataclass(frozen=True, slots=True)
class Edge:
    """Something that changes one side's roll, such as a card, a city or Conan."""

    source: str
    dice: int = 0
    faces: tuple[Face, ...] = ()
    """Faces that succeed because of it."""
    doubles: bool = False
    """Whether Hit + Conan counts twice."""

    def __str__(self) -> str:
        changes = [f"{face.plural} hit" for face in self.faces]
        if self.dice:
            changes.insert(0, f"{'+' if self.dice > 0 else '−'}{dice(abs(self.dice))}")
        return f"{self.source}: {', '.join(changes)}" if changes else self.source


@dataclass(frozen=True, slots=True)
class Pool:
    """The dice that one side rolls."""

    dice: int
    worth: FaceSuccesses
    basis: str
    """Where its dice come from, such as "4 units"."""
    edges: tuple[Edge, ...] = ()

    @property
    def best(self) -> int:
        return self.dice * max(self.worth)

    def successes(self, face: Face) -> int:
        return self.worth[FACES.index(face)]

    def chance_against(self, defence: "Pool", *, wins_ties: bool) -> float:
        return chance_to_win((self.dice, self.worth), (defence.dice, defence.worth), wins_ties)

    def roll(self, source: Dice) -> tuple[Face, ...]:
        return tuple([FACES[rank - 1] for rank in source.roll(self.dice)])


def face_successes(edges: Sequence[Edge], *, attacking: bool) -> FaceSuccesses:
    scores = {Face.HIT: 1, Face.CONAN: 1, Face.ATTACKER_HIT: int(attacking)}
    for edge in edges:
        scores |= {face: scores.get(face) or 1 for face in edge.faces}
        if edge.doubles:
            scores[Face.CONAN] = 2
    return tuple([scores.get(face, 0) for face in FACES])


@dataclass(frozen=True, slots=True)
class Throw:
    """One side's dice as they lie."""

    seat: Seat | None
    """None if the bot rolled for a side that is no player's."""
    name: str
    """The kingdom, the neutral province, or whatever else defends it."""
    pool: Pool
    faces: tuple[Face, ...]

    @property
    def successes(self) -> int:
        return sum(map(self.pool.worth.__getitem__, map(FACES.index, self.faces)))

    @property
    def best_first(self) -> list[Face]:
        return sorted(self.faces, key=lambda face: (-self.pool.successes(face), -face.rank))

    @property
    def roller(self) -> str:
        return self.name if self.seat is None else player(self.seat)


@dataclass(frozen=True, slots=True)
class Roll:
    """Both sides' dice, with all that a close-up of the contest shows."""

    strife: ContestKind
    province: str
    terrain: Terrain | None
    """The step of the track that a campaign is fought on."""
    attack: Throw
    defence: Throw
    attacker_wins_ties: bool
    turn: int
    last_step: bool = False
    """Whether a campaign that wins it takes the province."""

    @property
    def won(self) -> bool:
        """Whether the attacker has the better of it."""
        return self.attack.successes + self.attacker_wins_ties > self.defence.successes

    @property
    def winner(self) -> Throw:
        return self.attack if self.won else self.defence

    @property
    def loser(self) -> Throw:
        return self.defence if self.won else self.attack

    @property
    def title(self) -> str:
        return f"{self.strife.title()} in {self.province}"

    @property
    def score(self) -> str:
        """The winner's successes first."""
        return f"{self.winner.successes}–{self.loser.successes}"

    def chance_on_reroll(self, *, of_attack: bool) -> float:
        """The attacker's chance if one side rolled again and the other's dice stood."""
        lead = int(self.attacker_wins_ties)
        if of_attack:
            pool = self.attack.pool
            wins = range(self.defence.successes - lead + 1, pool.best + 1)
        else:
            pool = self.defence.pool
            wins = range(self.attack.successes + lead)
        ways = ways_by_total(pool.dice, pool.worth)
        return sum(ways[total] for total in wins) / ways.total()


@dataclass(frozen=True, slots=True)
class RolledContest:
    """One contest as it went: a whole siege or battle, or a campaign with its forced marches."""

    rolls: tuple[Roll, ...]
    """In order, each as it stood after any rerolls."""

    @property
    def last(self) -> Roll:
        return self.rolls[-1]

    @property
    def scores(self) -> list[str]:
        """The attacker's successes first."""
        return [f"{roll.attack.successes}–{roll.defence.successes}" for roll in self.rolls]


def rolled_contests(rolls: Iterable[Roll]) -> tuple[RolledContest, ...]:
    runs = groupby(rolls, lambda roll: (roll.turn, roll.title, roll.attack.name))
    return tuple(RolledContest(tuple(run)) for _, run in runs)


@cache
def chance_to_win(
    attack: tuple[int, FaceSuccesses], defence: tuple[int, FaceSuccesses], wins_ties: bool
) -> float:
    """The attacker's chance in one roll. Each side is its number of dice and their worth."""
    return chance_to_exceed(ways_by_total(*attack), ways_by_total(*defence), wins_ties=wins_ties)


DiceByLosses: TypeAlias = tuple[tuple[int, FaceSuccesses], ...]
"""What a side rolls now, and after each loss that it can survive."""


@cache
def chance_to_outlast(attack: DiceByLosses, defence: DiceByLosses, wins_ties: bool) -> float:
    """The attacker's chance in a fight to the end."""
    if not attack or not defence:
        return float(bool(attack))
    win = chance_to_win(attack[0], defence[0], wins_ties)
    after_win = chance_to_outlast(attack, defence[1:], wins_ties)
    after_loss = chance_to_outlast(attack[1:], defence, wins_ties)
    return win * after_win + (1 - win) * after_loss
