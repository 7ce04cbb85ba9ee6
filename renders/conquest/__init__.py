"""CONQUEST's pictures: `board`, `hand`, `combat` and `card`, with their alt text in `alt`.

The board is stacked up by `layout`, painted by `ground`, `tile` and `nation_bar`, and marked by
`traces` along the lanes that `routes` finds. `look` holds the colours and icons that they share.
"""

from renders.conquest.artist import ConquestArtist

__all__ = ["ConquestArtist"]
