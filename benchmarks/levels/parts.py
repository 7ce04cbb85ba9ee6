"""Each part plays its games, or finds them already played, and gives figures."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time

from benchmarks.balance.findings import Rate
from benchmarks.figures import Figure, share_of
from benchmarks.levels.games import Played, Series
from benchmarks.setups import SETUPS
from games import GAMES
from games.engine.computer import Level
from games.engine.search.evaluation import WEIGHTS, Search
from tools.batches import resumed

_MEDIAN_SECONDS, _MOST_SECONDS = 2, 10
_SAMPLE_MS = 1
_CALIBRATION_ERROR = 4
_TENTHS = 10


@dataclass(frozen=True, slots=True)
class Bench:
    game: str
    seed: int
    share: float
    search: Search | None
    folder: Path
    jobs: int

    def games(
        self, number: int, hero: Level, rival: Level, players: int = 2, *, charted: bool = False
    ) -> list[Played]:
        series = Series(self.game, hero, rival, players, self.seed, self.search, charted)
        number = share_of(number, self.share)
        return resumed(self._file(series), Played, series.play, number, self.jobs)

    def kept(self, hero: Level, rival: Level) -> list[Played]:
        """The duels that have been played so far."""
        file = self._file(Series(self.game, hero, rival, 2, self.seed, self.search))
        lines = file.read_text("utf-8").split("\n")[:-1] if file.exists() else []
        return list(map(Played.model_validate_json, lines))

    def _file(self, series: Series) -> Path:
        """Games are kept under a name that changes with the cards, the weights and the settings."""
        game, hero = GAMES[self.game], series.hero
        weights = files(game.content.package) / WEIGHTS
        causes = [game.version, game.content.shipped().digest]
        causes += [game.oversight] * (hero is Level.EASY) + [self.search] * (hero is Level.HARD)
        causes += [weights.read_text("utf-8")] if series.charted or hero is Level.HARD else []
        mark = hashlib.sha256(repr(causes).encode()).hexdigest()[:8]
        name = f"{self.game}-{hero}-{series.rival}-{series.players}p-seed{self.seed}-{mark}"
        return self.folder / f"{name}.jsonl"


def duels(bench: Bench) -> Iterator[Figure]:
    games = bench.games(300, Level.HARD, Level.NORMAL)
    yield _wins("hard against normal", games, 0.65)
    yield from _cost(games)


def crowd(bench: Bench) -> Iterator[Figure]:
    games = bench.games(100, Level.HARD, Level.NORMAL, players=4)
    yield _wins("hard against three normal", games, 0.35)
    yield from _cost(games)


def easy(bench: Bench) -> Iterator[Figure]:
    yield _wins("easy against random", bench.games(100, Level.EASY, Level.RANDOM), 0.9)
    games = bench.games(200, Level.EASY, Level.NORMAL)
    losses = Rate.of(1 - each.shares[each.hero] for each in games)
    name = f"easy loses to normal, of {len(games)}"
    yield Figure(name, str(losses), "at least 70%", losses.share >= 0.7)


def mirror(bench: Bench) -> Iterator[Figure]:
    """`normal` plays the same deals, for comparison."""
    for level in (Level.HARD, Level.NORMAL):
        games = bench.games(200, level, level)
        name = f"{level} against itself, of {len(games)}:"
        yield Figure(f"{name} seat 1", str(Rate.of(each.shares[0] for each in games)))
        first = Rate.of(each.shares[each.order[0]] for each in games)
        yield Figure(f"{name} first mover", str(first))
        by_pick = defaultdict(list)
        for each in games:
            if len(set(each.picks)) > 1:
                for pick, share in zip(each.picks, each.shares, strict=True):
                    by_pick[pick].append(share)
        for pick, shares in sorted(by_pick.items()):
            yield Figure(f"{name} {pick}", f"{Rate.of(shares)} of {len(shares)}")
        yield Figure(f"{name} median rounds", f"{median(each.rounds for each in games):g}")
        endings = Counter(each.ending for each in games).most_common()
        yield Figure(f"{name} endings", ", ".join(f"{how} {times}" for how, times in endings))


def calibration(bench: Bench) -> Iterator[Figure]:
    """Every seat's chance at the start of every turn, in games of `normal`."""
    games = bench.games(800, Level.NORMAL, Level.NORMAL, charted=True)
    games += bench.games(200, Level.NORMAL, Level.NORMAL, players=4, charted=True)
    tenths = by_tenths(games)
    for given, won, positions in tenths:
        yield Figure(f"given {given:.1%}, in {positions:,} positions", f"won {won:.1%}")
    error = 100 * fmean(abs(given - won) for given, won, _ in tenths)
    name, met = f"mean error over the tenths, {len(games):,} games", error < _CALIBRATION_ERROR
    yield Figure(name, f"{error:.1f} points", f"under {_CALIBRATION_ERROR}", met)


def by_tenths(games: Sequence[Played]) -> list[tuple[float, float, int]]:
    """For each tenth of the scale: the mean chance given, the share won, and of how many."""
    tenths = defaultdict(list)
    for game in games:
        for turn in game.chances:
            for given, won in zip(turn, game.shares, strict=True):
                if given:
                    tenths[min(int(given * _TENTHS), _TENTHS - 1)].append((given, won))
    return [
        (fmean(given for given, _ in pairs), fmean(won for _, won in pairs), len(pairs))
        for _, pairs in sorted(tenths.items())
    ]


def sampling(bench: Bench) -> Iterator[Figure]:
    rng, repeats = Random(bench.seed), 5
    for setup in (each for each in SETUPS if each.game == bench.game):
        costs = []
        for table in setup.experiment().hand_offs(0):
            table.sample(0, rng)
            began = process_time()
            for _ in range(repeats):
                table.sample(table.waiting()[0], rng)
            costs.append((process_time() - began) * 1000 / repeats)
        value = f"{fmean(costs):.2f} ms (slowest {max(costs):.2f})"
        yield Figure(f"sample: {setup}", value, "at most 1 ms", fmean(costs) <= _SAMPLE_MS)


def _wins(name: str, games: Sequence[Played], floor: float) -> Figure:
    rate = Rate.of(each.shares[each.hero] for each in games)
    return Figure(
        f"{name}, of {len(games)}", str(rate), f"at least {floor:.0%}", rate.share >= floor
    )


def _cost(games: Sequence[Played]) -> Iterator[Figure]:
    turns = [pair for each in games for pair in zip(each.seconds, each.own_turns, strict=True)]
    usual, most = median(seconds for seconds, own in turns if own), max(turns)[0]
    yield Figure(
        "CPU seconds a turn: median", f"{usual:.2f}", "at most 2", usual <= _MEDIAN_SECONDS
    )
    yield Figure("CPU seconds a turn: most", f"{most:.2f}", "at most 10", most <= _MOST_SECONDS)
    yield Figure("CPU seconds a game", f"{fmean(sum(each.seconds) for each in games):.2f}")
