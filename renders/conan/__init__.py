"""Age of Conan's pictures: `board`, `close_up`, `combat`, `hand` and `card`, with `alt` for each.

A map is drawn through a `frame`, whole or enlarged. The `ground` and its `scenery` never change,
`washes` colour it by who holds what, `chart` sets it in a page, and each province's `stand` carries
its name and `occupants`, which are `figures` and `medals`. `header`, `legend`, `objectives` and
`realms` surround the whole map. `signposts` name the neighbours in a close-up, and `showdown` finds
the contest that `combat` shows. `expansions` plug in at the points that `overlay` names.
`look`, `dice` and `tokens` are shared.
"""

from renders.conan.artist import ConanArtist

__all__ = ["ConanArtist"]
