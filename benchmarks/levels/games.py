"""One kind of measured game, and what is kept of each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from time import process_time

from pydantic import BaseModel

from games import GAMES, Table
from games.engine.computer import Level, computer_choice
from games.engine.search.chances import chances
from games.engine.search.evaluation import Search

REPORT_SEED = 100
"""Of the figures in the docs. Tune on any other, and raise this one after tuning by it."""

_ONE_AGE = {"ages": 1}
_EXPANSIONS = dict.fromkeys(("ravenloft", "cyclades", "creatures"), True)
OPTIONS: Mapping[str, Sequence[Mapping[str, object]]] = {
    "conan": (_ONE_AGE, _ONE_AGE | _EXPANSIONS)
}
"""Deals take these in turn. Any other game has its defaults."""


class Played(BaseModel):
    hero: int
    """The seat of the first level."""
    picks: list[str]
    order: list[int]
    shares: list[float]
    """Of the win, by seat."""
    ending: str
    rounds: int
    seconds: list[float]
    """What the hero spent on each of its turns, and on each other turn in which it was asked."""
    own_turns: list[bool]
    chances: list[list[float]]
    """At the start of each turn."""


@dataclass(frozen=True, slots=True)
class Series:
    """One level against another. Each deal is played with the hero in each seat."""

    game: str
    hero: Level
    rival: Level
    players: int
    seed: int
    search: Search | None
    charted: bool = False

    def play(self, number: int) -> Played:
        game = GAMES[self.game]
        if game.evaluation and self.search:
            game.evaluation.search = self.search
        deal, hero = divmod(number, self.players) if self.hero != self.rival else (number, 0)
        rng = Random(f"levels/{self.seed}/{self.players}/{deal}")
        variants, picks = OPTIONS.get(self.game, [{}]), self._picks(rng)
        options = variants[deal % len(variants)]
        table = Table.start(game, self.players, rng.randbytes(32), options, picks)
        seconds: Counter[int] = Counter()
        movers: dict[int, int] = {}
        charted: list[list[float]] = []
        while waiting := table.waiting():
            seat, turn = waiting[0], table.turns
            if turn not in movers:
                movers[turn] = seat
                charted += [[round(each, 4) for each in chances(table)]] if self.charted else []
            began = process_time()
            action = computer_choice(table, seat, self.hero if seat == hero else self.rival, rng)
            if seat == hero:
                seconds[turn] += process_time() - began
            table.apply(seat, action)
        assert table.result
        return Played(
            hero=hero,
            picks=picks,
            order=list(table.turn_order),
            shares=chances(table),
            ending=table.result.reason,
            rounds=table.round,
            seconds=[round(each, 4) for each in seconds.values()],
            own_turns=[hero == movers[turn] for turn in seconds],
            chances=charted,
        )

    def _picks(self, rng: Random) -> list[str]:
        """Where a pick can be one seat's only, the first are those of the smallest games."""
        game = GAMES[self.game]
        picks = list(game.content.shipped().picks())
        if game.open_picks:
            return rng.sample(picks[: self.players], self.players)
        return rng.choices(picks, k=self.players) if picks else []
