"""The page's section on `hard` against itself, from the duels that `benchmarks.levels` has kept."""

from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from statistics import NormalDist, median

from benchmarks.balance.findings import Findings, Rate
from benchmarks.balance.markdown import table
from benchmarks.levels.games import REPORT_SEED, Played
from benchmarks.levels.parts import Bench
from games import GAMES
from games.engine.computer import Level
from games.engine.search.chances import can_judge
from games.engine.wording import series

_CLEAR = NormalDist().inv_cdf(0.975)


def kept_duels(game: str, folder: Path) -> list[Played]:
    """Those of today's cards, weights and settings. None is played here."""
    evaluation = GAMES[game].evaluation
    if not (evaluation and can_judge(GAMES[game])):
        return []
    return Bench(game, REPORT_SEED, 1, evaluation.search, folder, 1).kept(Level.HARD, Level.HARD)


def section(findings: Findings, duels: Sequence[Played]) -> list[str]:
    if not duels:
        return []
    rates = list(_rates(findings, duels))
    moved = [
        f"{name.lower()} wins {'more' if hard.share > normal.share else 'less'}"
        for name, hard, normal in rates
        if differ(hard, normal)
    ]
    verdict = f"Under `hard`, {series(moved)}." if moved else "No row differs by more than chance."
    rows = [(name, hard.games, hard, normal) for name, hard, normal in rates]
    rounds = median(each.rounds for each in duels), findings.rounds(2).median
    endings = [
        (f"Ended by {how}", len(duels), Rate.of(each.ending == how for each in duels), usual)
        for how, usual in findings.endings(2).items()
        if usual.hits or any(each.ending == how for each in duels)
    ]
    return [
        "## Under stronger play",
        f"{len(duels):,} duels of `hard` against itself with random starters, which "
        f"`python -m benchmarks.levels {findings.game.name} mirror` plays and keeps for this page. "
        "A starter's row leaves out its duels against itself.",
        table(
            ["", "Duels", "`hard`", "`normal`, from above"],
            [*rows, *endings, ("Median rounds", len(duels), *(f"{each:g}" for each in rounds))],
        ),
        f"{verdict} That compares the {len(rates)} rates of winning, each at the 5% level, so one "
        "may differ by chance, and a small change would go unseen.",
    ]


def differ(one: Rate, other: Rate) -> bool:
    """By a test of two proportions."""
    both = (one.hits + other.hits) / (one.games + other.games)
    error = sqrt(both * (1 - both) * (1 / one.games + 1 / other.games))
    return abs(one.share - other.share) > _CLEAR * error


def _rates(findings: Findings, duels: Sequence[Played]) -> Iterator[tuple[str, Rate, Rate]]:
    first = Rate.of(each.shares[each.order[0]] for each in duels)
    yield "The first to play", first, findings.turn_order(2)[0]
    for name in findings.starters:
        own = [each for each in duels if each.picks.count(name) == 1]
        if own:
            won = Rate.of(each.shares[each.picks.index(name)] for each in own)
            yield name, won, findings.starter(name)
