"""Other projects' work, to measure ours against. They need the `peers` dependency group."""

from collections.abc import Iterator
from itertools import count
from math import sqrt
from random import Random

import cairosvg
import catanatron
import chess
import chess.svg


def catan_play_outs(players: int) -> Iterator[int]:
    """Plays a game at random each time, and gives its number of actions."""
    for seed in count(1):
        seats = map(catanatron.RandomPlayer, list(catanatron.Color)[:players])
        game = catanatron.Game(list(seats), seed=seed)
        game.play()
        yield len(game.state.actions)


def chess_positions() -> Iterator[chess.Board]:
    """Every fourth position of the first 40 moves of random games."""
    rng = Random(1)
    while True:
        board = chess.Board()
        while board.fullmove_number <= 40 and not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            if board.ply() % 4 == 0:
                yield board


def chess_png(board: chess.Board, pixels: int) -> bytes:
    return cairosvg.svg2png(chess.svg.board(board, size=round(sqrt(pixels))).encode())
