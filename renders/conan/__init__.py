"""Age of Conan's pictures: `board`, `close_up`, `combat`, `hand` and `card`, with `alt` for each.

A map is drawn through a `frame`, whole or enlarged. The `ground` and its `scenery` never change,
`washes` colour it by who holds what, and each province's `stand` carries its name and `figures`.
`header`, `objectives` and `realms` surround the whole map, and `signposts` name the neighbours in
a close-up. `look`, `dice` and `tokens` are shared.
"""

from renders.conan.artist import ConanArtist

__all__ = ["ConanArtist"]
