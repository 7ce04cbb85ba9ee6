"""Measure what CONQUEST's pictures cost to draw and encode, over games between computers.

Run `python tools/time_pictures.py`. Times are the process's own, so a busy machine skews them less.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median, quantiles
from time import process_time

from games import GAMES, Table
from games.engine import View
from games.engine.computer import Level, computer_choice
from renders import ARTISTS, Picture

GAME = GAMES["conquest"]
ARTIST = ARTISTS[GAME.name]
GAMES_PER_TABLE_SIZE = 3
ACTIONS_BETWEEN_PICTURES = 5


def views_in_play(players: int) -> Iterator[View]:
    for seed in range(GAMES_PER_TABLE_SIZE):
        rng = Random(seed)
        table = Table.start(GAME, players, rng.randbytes(32))
        while not table.result:
            seat = table.waiting()[0]
            yield table.view(seat)
            table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))


def report(label: str, draw: Callable[[View], Picture | None], views: Sequence[View]) -> None:
    """Each view is drawn once, so new tiles and cards are paid for as they are in a match."""
    milliseconds, kibibytes = [], []
    for view in views:
        start = process_time()
        if picture := draw(view):
            kibibytes.append(len(picture.encode()) / 1024)
            milliseconds.append((process_time() - start) * 1000)
    print(
        f"{label:18} first {milliseconds[0]:4.0f} ms, median {median(milliseconds):3.0f} ms, "
        f"p95 {quantiles(milliseconds, n=20)[-1]:3.0f} ms, median {median(kibibytes):3.0f} KiB"
    )


def main() -> None:
    views = {each: list(views_in_play(each))[::ACTIONS_BETWEEN_PICTURES] for each in GAME.players}
    for players, seen in views.items():
        report(f"Board, {players} players", ARTIST.board, seen)
    duels = views[GAME.players[0]]
    report("Hand", ARTIST.hand, duels)
    report("Combat", ARTIST.combat, duels)


if __name__ == "__main__":
    main()
