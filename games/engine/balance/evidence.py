"""What the pairs of games add up to, and how sure that is."""

from dataclasses import dataclass, field
from math import sqrt
from operator import add
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)


def wilson_interval(share: float, trials: int, z: float = Z_95) -> tuple[float, float]:
    weight = z**2 / trials
    middle = share + weight / 2
    reach = sqrt(weight * (share * (1 - share) + weight / 4))
    return max(middle - reach, 0) / (1 + weight), min((middle + reach) / (1 + weight), 1)


@dataclass(frozen=True, slots=True)
class Use:
    games: int = 0
    """Those in which it was drawn."""
    drawn: int = 0
    played: int = 0
    for_parts: int = 0

    def __add__(self, other: "Use") -> "Use":
        return Use(*map(add, self._counts, other._counts))

    @property
    def _counts(self) -> tuple[int, ...]:
        return self.games, self.drawn, self.played, self.for_parts

    @property
    def share(self) -> float:
        return self.played / self.drawn

    @property
    def in_any_way(self) -> "Use":
        return Use(self.games, self.drawn, self.played + self.for_parts)

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        """The copies in one game share their luck, so the games are the sample."""
        return wilson_interval(self.share, self.games, z)


@dataclass(slots=True)
class Evidence:
    """Every sum is of quarters or whole numbers, so the order of adding changes nothing."""

    pairs: int = 0
    wins: float = 0
    gains: float = 0
    squared_gains: float = 0
    rounds: int = 0
    turns: int = 0
    use: dict[str, Use] = field(default_factory=dict)
    rival_use: Use = Use()

    def add_pair(self, share_won: float, gain: float) -> None:
        """`gain` is how much the thing on trial added to the chance of winning in this pair."""
        self.pairs += 1
        self.wins += share_won
        self.gains += gain
        self.squared_gains += gain**2

    def add(self, other: "Evidence") -> None:
        self.pairs += other.pairs
        self.wins += other.wins
        self.gains += other.gains
        self.squared_gains += other.squared_gains
        self.rounds += other.rounds
        self.turns += other.turns
        self.rival_use += other.rival_use
        for name, use in other.use.items():
            self.use[name] = self.use.get(name, Use()) + use

    @property
    def effect(self) -> float:
        return self.gains / self.pairs

    @property
    def z(self) -> float:
        """McNemar's: only the pairs that the card decided tell which way it leans."""
        return self.gains / sqrt(self.squared_gains) if self.squared_gains else 0

    def interval(self, step: float) -> tuple[float, float]:
        """The effect's, at 95%, by Agresti and Min. `step` is the gain of a decided pair."""
        pairs = self.pairs + 2
        reach = Z_95 * sqrt(self.squared_gains + step**2 - self.gains**2 / pairs) / pairs
        return max(self.gains / pairs - reach, -step), min(self.gains / pairs + reach, step)
