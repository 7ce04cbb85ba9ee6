"""Ways to spend less of the tests' time on pictures. `benchmarks` plays with every one drawn."""

from itertools import cycle

from PIL import Image

from renders import Artist, Picture

_SHRINK = 8
_drawn = {}
_DRAWING = {
    "conquest": ("board.draw", "board.draw_part", "hand.draw", "combat.draw"),
    "adversaries": ("board.draw", "board.draw_part", "hand.draw", "combat.draw"),
    "conan": ("board.draw", "board_part.draw", "hand.draw", "combat.draw", "close_up.draw"),
}


def blank_image(*_details):
    return Image.new("RGB", (8, 8))


def leave_blank(monkeypatch):
    """The real artists still say which pictures there are, and what each would show."""
    for game, functions in _DRAWING.items():
        for function in functions:
            monkeypatch.setattr(f"renders.{game}.{function}", blank_image)
    monkeypatch.setattr("renders.chance_chart._paint", blank_image)


class BlankArtist(Artist):
    def board(self, view, names=None):
        return Picture(blank_image(), "A blank board.")

    hand = card = board


class ThriftyArtist:
    """Draws the real picture, but only once in a run of the tests, and keeps it small."""

    def __init__(self, artist):
        self._artist, self.focus, self.seat_colours = artist, artist.focus, artist.seat_colours

    def __getattr__(self, kind):
        def draw(view, *details):
            key = kind, view.model_dump_json(), repr(details)
            if key not in _drawn:
                real = getattr(self._artist, kind)(view, *details)
                _drawn[key] = real and Picture(real.image.reduce(_SHRINK), real.alt)
            return _drawn[key]

        return draw


class HastyArtist:
    """Draws one picture in 61, and leaves the rest blank."""

    def __init__(self, artist):
        self._artists = cycle([artist, *[BlankArtist()] * 60])

    def __getattr__(self, kind):
        return getattr(next(self._artists), kind)
