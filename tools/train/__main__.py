"""Plays a game against itself, fits its model and writes the weights into its package.

python -m tools.train conquest                   play what is missing, and fit
python -m tools.train conquest --set hidden=8    with another of the game's `Training` settings
"""

import hashlib
import pickle
from collections.abc import Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from games import GAMES
from games.engine.computer import Level, levels_of
from games.engine.search.evaluation import WEIGHTS
from tools.batches import mapped, resumed, with_settings
from tools.train.fitting import fit, log_losses
from tools.train.positions import Positions, positions_of
from tools.train.self_play import Record, SelfPlay

_HELD_OUT_EVERY = 7
_FEWEST_GAMES = 2 * _HELD_OUT_EVERY
_PROBES = 16


def main(
    name: Annotated[str, typer.Argument(metavar="GAME")],
    settings: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE")] = None,
    hard_games: Annotated[int, typer.Option(min=0, help="Add games of today's `hard`.")] = 0,
    trial: Annotated[bool, typer.Option(help="Test on a seventh, and write nothing.")] = False,
    folder: Annotated[Path, typer.Option(help="Where games are kept.")] = Path(".training"),
    jobs: Annotated[int, typer.Option(min=0, help="Processes. 0 is one for each core.")] = 0,
) -> None:
    game = GAMES.get(name)
    if not game or not game.evaluation:
        trainable = ", ".join(name for name, each in GAMES.items() if each.evaluation)
        raise typer.BadParameter(f"The games with an evaluation are {trainable}.")
    if hard_games and Level.HARD not in levels_of(game):
        raise typer.BadParameter("There is no `hard` until the game has been trained once.")
    names, training = game.evaluation.names, with_settings(game.evaluation.training, settings or [])
    if training.games < _FEWEST_GAMES:
        raise typer.BadParameter(f"Training takes at least {_FEWEST_GAMES} games.")
    folder /= f"{name}-{game.version}-{game.content.shipped().digest[:8]}"
    games: list[Positions] = []
    for level, number in ((Level.NORMAL, training.games), (Level.HARD, hard_games)):
        if number:
            file = folder / f"{level}.jsonl"
            records = resumed(file, Record, SelfPlay(name, training, level).play, number, jobs)
            games += _positions(name, training.mid_turn, records, file, jobs)
    held_out = games[::_HELD_OUT_EVERY] if trial else []
    if trial:
        del games[::_HELD_OUT_EVERY]
    fitted = fit(names, games, training)
    model = fitted.model
    print(f"{len(games):,} games, {sum(len(each.turns) for each in games):,} positions")
    print("Linear weights, for one unit and for one standard deviation:")
    for feature, weight, spread in zip(names, model.linear, fitted.spreads, strict=True):
        print(f"  {feature:32} {weight:8.3f} {weight * spread:8.3f}")
    for seats, loss in log_losses(model, held_out or games).items():
        sharpness = model.sharpness.get(seats, 1)
        print(f"{seats} seats: sharpness {sharpness}, log loss {loss:.4f}" + " held out" * trial)
    if not trial:
        Path(str(files(game.content.package) / WEIGHTS)).write_text(model.text(), "utf-8")


def _positions(
    name: str, mid_turn: float, records: Sequence[Record], file: Path, jobs: int
) -> list[Positions]:
    """They are kept beside the games, for as long as the first few games give the same ones."""
    read = partial(positions_of, name, mid_turn)
    probes = [
        each.features.tobytes() + each.target.tobytes()
        for each in map(read, records[:_PROBES])
        if each
    ]
    mark, kept = hashlib.sha256(b"".join(probes)).digest(), file.with_suffix(".positions")
    found: list[Positions | None] = []
    if kept.exists() and (earlier := pickle.loads(kept.read_bytes()))[0] == mark:
        found = earlier[1]
    if len(found) < len(records):
        found += mapped(read, records[len(found) :], jobs)
        partial_file = kept.with_suffix(".partial")
        partial_file.write_bytes(pickle.dumps((mark, found)))
        partial_file.replace(kept)
    usable = [each for each in found[: len(records)] if each]
    if len(usable) < len(records) / 2:
        raise typer.BadParameter(f"The rules have changed since {file} was played. Delete it.")
    if lost := len(records) - len(usable):
        print(f"Left out, since they no longer replay: {lost} games")
    return usable


if __name__ == "__main__":
    typer.run(main)
