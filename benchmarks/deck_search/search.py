"""Thompson sampling among the decks that lie a few edits from the best one so far."""

from collections.abc import Iterator
from random import Random

from pydantic import BaseModel

from benchmarks.deck_search import regression
from benchmarks.deck_search.duels import Duels
from benchmarks.deck_search.edits import Editor
from benchmarks.deck_search.regression import Observation

DUELS_PER_GENERATION = 50
_VARIANT = {"edits": 4, "tries": 25}
_ADVANCE = {"edits": 3, "tries": 200}


class Progress(BaseModel):
    """All that a search needs to go on. It ends the same however often it was stopped."""

    best: dict[str, int]
    observations: list[Observation] = []

    @property
    def latest_rate(self) -> float:
        """How often the latest generation's variants won."""
        latest = self.observations[-DUELS_PER_GENERATION:]
        return sum(each.won for each in latest) / len(latest)


def generations(duels: Duels, progress: Progress, most_duels: int) -> Iterator[Progress]:
    """The search after each further generation, until it has had so many duels."""
    while len(progress.observations) < most_duels:
        progress = _next_generation(duels, progress)
        yield progress


def _next_generation(duels: Duels, progress: Progress) -> Progress:
    observations, played = list(progress.observations), len(progress.observations)
    rng, editor = Random(f"{duels.seed}/edits/{played}"), Editor(duels.cards, progress.best)
    posterior = regression.fit(duels.cards, observations)
    for number in range(played, played + DUELS_PER_GENERATION):
        variant = editor.climb(progress.best, posterior.sampled(rng).worth, rng, **_VARIANT)
        won = duels.play(variant, number)
        observations.append(Observation(deck=variant, opponent=duels.opponent(number), won=won))
    expected = regression.fit(duels.cards, observations).expected()
    best = editor.climb(progress.best, expected.worth, rng, **_ADVANCE)
    return Progress(best=best, observations=observations)
