"""How fast a board is drawn and encoded, a different position each time."""

from collections.abc import AsyncIterator
from statistics import median
from time import process_time

from benchmarks import peers
from benchmarks.figures import Figure, at_least, share_of, under
from benchmarks.setups import SETUPS, Setup
from games.engine import View
from renders import ARTISTS

_NAMES = ["North", "South", "East", "West"]
_WARMING, _BOARDS = 12, 36
_BOARDS_TO_ONE_OF_THE_PEER = 4


async def boards(share: float) -> AsyncIterator[Figure]:
    chess_positions = peers.chess_positions()
    peers.chess_png(next(chess_positions), 10_000)
    for setup in SETUPS:
        artist, ours, theirs, sizes = ARTISTS[setup.game], [], [], []
        for view in _views(setup, 0, share_of(_WARMING, share)):
            artist.board(view, _NAMES)
        for index, view in enumerate(_views(setup, 1, share_of(_BOARDS, share))):
            began = process_time()
            picture = artist.board(view, _NAMES)
            sizes.append(len(picture.encode()) / 1000)
            ours.append(_since(began))
            if index % _BOARDS_TO_ONE_OF_THE_PEER == 0:
                position, began = next(chess_positions), process_time()
                peers.chess_png(position, picture.image.width * picture.image.height)
                theirs.append(_since(began))
        lead, slowest, heaviest = (2, 150, 1000) if setup.has_a_map else (3, 100, 300)
        yield under(f"{setup}: median", median(ours), slowest, "ms", f"slowest {max(ours):.0f}")
        detail = f"python-chess {median(theirs):.0f} ms"
        yield at_least("  as fast as the peer", median(theirs) / median(ours), lead, detail)
        yield under("  largest file", max(sizes), heaviest, "KB", f"median {median(sizes):.0f}")


def _views(setup: Setup, game: int, most: int) -> list[View]:
    """A spectator's, at hand-offs spread evenly over one whole game."""
    tables = list(setup.experiment().hand_offs(game))
    chosen = sorted({index * len(tables) // most for index in range(most)})
    return [tables[index].view(None) for index in chosen]


def _since(began: float) -> float:
    return (process_time() - began) * 1000
