"""CONQUEST's pictures: `board`, `hand`, `combat` and `card`, with `alt_text`.

`layout` places the board's `background`, each `tile` and each `nation_bar`. `board_arrows` draws
moves and attacks along the paths that `arrow_routing` finds. `appearance` holds colours and icons.
"""

from renders.conquest.artist import ConquestArtist

__all__ = ["ConquestArtist"]
