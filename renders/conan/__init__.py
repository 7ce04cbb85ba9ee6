"""Age of Conan's pictures: `board`, `close_up`, `combat`, `hand` and `card`, with `alt_text`.

`map` draws the provinces, `pieces` whatever stands or lies on them, and `panels` the strips round
the whole map. `expansions` add to all three. `appearance` holds the colours and icons.
"""

from renders.conan.artist import ConanArtist

__all__ = ["ConanArtist"]
