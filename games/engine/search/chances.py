"""Each seat's chance of winning, as a game's trained model has it."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from games.engine.game import AnyGame
from games.engine.search.evaluation import WEIGHTS, Search
from games.engine.table import Table

if TYPE_CHECKING:
    from games.engine.search.model import Model


@cache
def can_judge(game: AnyGame) -> bool:
    """Whether a game has all that `hard` and a review need."""
    return bool(game.evaluation and game.can_sample) and (
        files(game.content.package).joinpath(WEIGHTS).is_file()
    )


def chances(table: Table, model: "Model | None" = None) -> list[float]:
    """By seat, at any moment. They sum to 1, and at the end the winners share that.

    They are calibrated at the starts of turns. Every secret on the table counts, so what one seat
    could expect is the mean over its samples. The `model` is the game's own, unless one is given.
    """
    seats = range(len(table.turn_order))
    if result := table.result:
        return [(seat in result.winners) / len(result.winners) for seat in seats]
    model, rows, playing = model or model_of(table.game), table.features(), table.playing
    found = model.chances([rows[seat] for seat in playing], len(seats)) if playing[1:] else [1.0]
    by_seat = dict(zip(playing, found, strict=True))
    return [by_seat.get(seat, 0.0) for seat in seats]


def biased_model(game: AnyGame, search: Search) -> "Model":
    """For a search. Its chances only rank positions."""
    assert game.evaluation
    return (
        model_of(game).towards(game.evaluation.training.prior, search.guesswork).plus(search.bias)
    )


@cache
def model_of(game: AnyGame) -> "Model":
    from games.engine.search.model import Model

    if not game.evaluation or not can_judge(game):
        raise NotImplementedError(f"{game.title} has no trained evaluation.")
    model = Model.parse(files(game.content.package).joinpath(WEIGHTS).read_text("utf-8"))
    if model.names != tuple(game.evaluation.names):
        raise ValueError(
            f"The weights of {game.title} are for other features. "
            f"Run `python -m tools.train {game.name}`."
        )
    return model
