"""The features of a game's positions, and how it ended."""

from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from games import GAMES, IllegalAction
from games.engine.search.chances import chances
from tools.train.self_play import Record

Floats = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Positions:
    """Of one game, in order."""

    features: Floats
    """By position, seat and name."""
    playing: NDArray[np.bool_]
    """By position and seat."""
    turns: NDArray[np.int64]
    starts: NDArray[np.bool_]
    """Whether each is the first of its turn."""
    won: Floats
    """By seat."""
    target: Floats
    """As `won`, but softened by the final scores if the game gives them."""
    explored: bool


def positions_of(game: str, mid_turn: float, record: Record) -> Positions | None:
    """None if the rules have changed so that the record no longer plays to an end."""
    evaluation, rng, seats = GAMES[game].evaluation, Random(record.number), range(record.players)
    assert evaluation
    features, playing, turns, starts = [], [], list[int](), []
    try:
        for table in record.replay(game):
            start = not turns or table.turns != turns[-1]
            if not table.result and (start or rng.random() < mid_turn):
                features.append(table.features())
                playing.append([seat in table.playing for seat in seats])
                turns.append(table.turns)
                starts.append(start)
    except IllegalAction:
        return None
    if not table.result:
        return None
    target = won = np.array(chances(table), dtype=np.float32)
    if scores := evaluation.final_scores(table.state):
        odds = np.exp(np.array(scores) - max(scores))
        target = (odds / odds.sum()).astype(np.float32)
    rows = np.array(features, dtype=np.float32)
    return Positions(
        rows, np.array(playing), np.array(turns), np.array(starts), won, target, record.explored
    )
