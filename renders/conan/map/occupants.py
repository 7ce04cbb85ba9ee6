"""Which figures stand in a province, row by row."""

from collections.abc import Iterator
from dataclasses import replace

from games.conan.model.board import Board
from renders.conan.appearance import livery_of
from renders.conan.expansions import overlays
from renders.conan.pieces import medals
from renders.conan.pieces.figures import Army, Emissaries, Figure, Raiders, Stronghold
from renders.conan.pieces.medals import Medal, Pin


def conan(board: Board) -> Medal:
    """As he is now, with the seal of whoever leads him."""
    medal = medals.CONAN
    if board.conan_player is not None:
        medal = replace(medal, tag=Pin.of(livery_of(board, board.conan_player)))
    for overlay in overlays(board):
        medal = overlay.conan(medal)
    return medal


def everything(board: Board, province: str) -> list[Figure]:
    rows = (upper_row, building_row, forces)
    return [each for row in rows for each in row(board, province) if not each.is_vacant]


def upper_row(board: Board, province: str) -> Iterator[Figure]:
    """The figures above its name, which belong to no kingdom's forces."""
    if board.conan == province:
        yield conan(board)
    for overlay in overlays(board):
        yield from overlay.upper_row(province)
    if board.destination == province:
        yield medals.GOAL
    if raiders := board.raiders.get(province):
        yield Raiders(raiders)


def building_row(board: Board, province: str) -> Iterator[Figure]:
    for overlay in overlays(board):
        yield from overlay.building_row(province)


def forces(board: Board, province: str) -> Iterator[Figure]:
    """Its marker, then armies, then emissaries."""
    if holding := board.holdings.get(province):
        yield Stronghold(livery_of(board, holding.seat), holding.marker)
    for overlay in overlays(board):
        yield from overlay.forces(province)
    for seat, realm in enumerate(board.realms):
        if units := realm.armies.get(province):
            yield Army(livery_of(board, seat), units)
    for seat, realm in enumerate(board.realms):
        if number := realm.emissaries.get(province):
            yield Emissaries(livery_of(board, seat), number)
