"""Views in, pictures out.

`kit` draws and knows no game. Each other package is one game's artist, listed below.
"""

from collections.abc import Mapping

from games.engine import View
from renders.adversaries import AdversariesArtist
from renders.artist import AnyArtist, Artist, Names
from renders.conan import ConanArtist
from renders.conquest import ConquestArtist
from renders.kit.sprites import before_new_sprite
from renders.picture import Picture

ARTISTS: Mapping[str, AnyArtist] = {
    "conquest": ConquestArtist(),
    "adversaries": AdversariesArtist(),
    "conan": ConanArtist(),
}
"""By the name of the game, which every view carries."""


def board(view: View, names: Names = None) -> bytes:
    """The board, as a file to upload."""
    return ARTISTS[view.game].board(view, names).encode()


def hand(view: View, names: Names = None) -> bytes:
    """The viewer's hand, as a file to upload."""
    return ARTISTS[view.game].hand(view, names).encode()


__all__ = ["ARTISTS", "Artist", "Picture", "before_new_sprite", "board", "hand"]
