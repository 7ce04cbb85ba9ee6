"""Draws some games between computers, so that the sprites most matches need are already kept."""

from collections.abc import Callable, Iterator
from itertools import islice, product

from games import GAMES
from games.engine import View
from games.engine.computer import Level
from games.engine.simulation import Experiment
from renders import ARTISTS
from renders.requests import lane_of

_GAMES_OF_A_SIZE = 3
_POSITIONS, _STRIDE = 8, 7
"""The most that are drawn of a game, and the hand-offs from one to the next."""


def steps(is_own: Callable[[int], bool]) -> Iterator[None]:
    """Pauses after each picture, so that the caller can give way to real work.

    Of a lane that is not its own, a process draws only an opening, for the maps and mats.
    """
    yield from _close_ups(is_own)
    for number, (name, artist) in product(range(_GAMES_OF_A_SIZE), ARTISTS.items()):
        for players in (GAMES[name].players[0], GAMES[name].players[-1]):
            for index, view in enumerate(_views(name, players, number)):
                for draw in (artist.board, artist.hand, artist.combat):
                    if is_own(lane_of(name, draw.__name__)) or number == index == 0:
                        draw(view)
                    yield


def _close_ups(is_own: Callable[[int], bool]) -> Iterator[None]:
    """A fight is shown on the close-up of its place, which is the slowest of all to draw."""
    for name, artist in ARTISTS.items():
        if is_own(lane_of(name, "close_up")):
            view = next(_views(name, GAMES[name].players[-1], 0))
            for place in view.places():
                artist.close_up(view, place)
                yield


def _views(name: str, players: int, number: int) -> Iterator[View]:
    experiment = Experiment(name, [Level.NORMAL] * players, options={}, picks=[], seed=0)
    for table in islice(experiment.hand_offs(number), 0, _POSITIONS * _STRIDE, _STRIDE):
        yield table.view(table.waiting()[0])
