"""The pictures of Conquest: Adversaries: `board`, `hand`, `combat` and `card`, with `alt_text`.

`layout` places each `minion`, `keystone` and `player_bar` on the board's `background`.
`attack_arrows` draws attacks along the paths that `arrow_routing` finds. `appearance` and `coins`
hold the colours and icons.
"""

from renders.adversaries.artist import AdversariesArtist

__all__ = ["AdversariesArtist"]
