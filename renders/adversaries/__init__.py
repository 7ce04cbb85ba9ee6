"""The pictures of Conquest: Adversaries: `board`, `hand`, `combat` and `card`, and their `alt`.

`layout` shelves the board's pieces, which `minion`, `keystone` and `camp_bar` draw on the `ground`.
`wiring` finds each attack a way between them, and `attacks` draws it. `look` and `coins` hold the
colours and signs that they all share.
"""

from renders.adversaries.artist import AdversariesArtist

__all__ = ["AdversariesArtist"]
