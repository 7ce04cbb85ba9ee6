"""Measures how many days each game takes by post, for its lobby to show.

python -m tools.days [GAME]

It writes each game's days.toml, with a row for every setting of its options. Switches, and the
options that need one, stay as they are by default.
"""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from games import GAMES
from games.engine import AnyGame, Seat
from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment

VISITS_A_DAY = 2
_GAMES_EACH = 15
_HEADER = f"""\
# Written by `python -m tools.days`. Each is the median of {_GAMES_EACH} games between computers
# with no standing orders, in which every player looks in at a random moment of each half day.
"""


def days_at_random_hours(waits: Iterable[Collection[Seat]], seed: int = 0) -> float:
    """Each wait lasts until all who are called have looked in, their move or not."""
    rng, now = Random(seed), 0.0
    moment = cache(lambda _seat, period: period + rng.random())
    for called in waits:
        looks = ([moment(seat, int(now)), moment(seat, int(now) + 1)] for seat in sorted(called))
        now = max(today if today > now else next_time for today, next_time in looks)
    return now / VISITS_A_DAY


def page(game: AnyGame) -> str:
    rows = []
    for options in _settings(game):
        named = ", ".join(f'{name} = "{word}"' for name, word in options.items())
        days = ", ".join(f"{players} = {_days(game, options, players)}" for players in game.players)
        rows.append(f"[[days]]\noptions = {{ {named} }}\nby_players = {{ {days} }}\n")
    return "\n".join([_HEADER, *rows])


def _settings(game: AnyGame) -> Iterator[dict[str, str]]:
    fields, usual = game.options.model_fields, game.options()
    names = [name for name in fields if fields[name].annotation is not bool and usual.applies(name)]
    for words in product(*map(game.options.choices, names)):
        yield dict(zip(names, words, strict=True))


def _days(game: AnyGame, options: Mapping[str, str], players: int) -> int:
    experiment = Experiment(game.name, [Level.NORMAL] * players, options, [], seed=1)
    lengths = (days_at_random_hours(_waits(experiment, each), each) for each in range(_GAMES_EACH))
    return max(round(median(lengths)), 1)


def _waits(experiment: Experiment, number: int) -> Iterator[list[Seat]]:
    table, rng = experiment.start(number)
    yield table.waiting()
    while waiting := table.waiting():
        table.apply(waiting[0], computer_choice(table, waiting[0], Level.NORMAL, rng))
        if table.summoned:
            yield table.summoned


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        file = Path(str(files(GAMES[name].content.package))) / "days.toml"
        file.write_text(page(GAMES[name]), "utf-8")
        print(f"Wrote {file}")
