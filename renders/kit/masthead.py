"""The strip across the top of a picture: whose it is on the left, and when it is on the right."""

from collections.abc import Sequence

from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style, fitted
from renders.kit.livery import Livery
from renders.kit.palette import BRASS, INK, MUTED, PANEL

HEIGHT = 104

_MARGIN = 24
_GAP = 18
_SMALL_GAP = 10
_CREST = 74
_TITLE = Style(Face.DISPLAY, 54)
_ROUND_LABEL = Style(Face.BOLD, 22, BRASS)
_ROUND = Style(Face.HEAVY, 58, BRASS)
_NOTE = Style(Face.BOLD, 30, BRASS)
_NOTE_ROOM = 440
_STEP = Box(0, 0, 134, 50)
_STEP_DEPTH = 14
_STEP_GAP = 5
_STEP_NAME_NUDGE = 11
_STEP_NAME = Style(Face.BOLD, 23, MUTED)
_CURRENT_STEP_NAME = Style(Face.HEAVY, 25, INK)


class Masthead:
    """Add things from the right-hand end inwards. The title goes last, and takes what is left."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._free = canvas.box.cut_top(HEIGHT)[0].inset(_MARGIN, 0)

    def claim(self, width: float) -> Box:
        """Take space from the right-hand end."""
        claimed = Align.RIGHT.place(self._free.mid_right, width, HEIGHT)
        self._free = self._free._replace(width=self._free.width - width - _GAP)
        return claimed

    def counter(self, label: str, number: int) -> None:
        """Such as "ROUND 8"."""
        space = self.claim(_ROUND_LABEL.width_of(label) + _SMALL_GAP + _ROUND.width_of(str(number)))
        self._canvas.write(label, space.mid_left, _ROUND_LABEL, Align.LEFT)
        self._canvas.write(str(number), space.mid_right, _ROUND, Align.RIGHT)

    def note(self, text: str) -> None:
        text, style = fitted(text, _NOTE, _NOTE_ROOM)
        self._canvas.write(
            text, self.claim(style.width_of(text) + _SMALL_GAP).mid_left, style, Align.LEFT
        )

    def track(self, steps: Sequence[str], current: str) -> None:
        """The phases of a turn, with one lit."""
        space = self.claim(len(steps) * _STEP.width + _STEP_DEPTH)
        for index, name in enumerate(steps):
            start = space.mid_left.moved(index * _STEP.width)
            step = Align.LEFT.place(start, _STEP.width - _STEP_GAP, _STEP.height)
            colour, style = (BRASS, _CURRENT_STEP_NAME) if name == current else (PANEL, _STEP_NAME)
            self._canvas.fill(shapes.chevron(step, _STEP_DEPTH), colour)
            middle = step.centre.moved(_STEP_NAME_NUDGE)
            self._canvas.write(name, middle, style, room=step.width - _GAP)

    def title(self, subject: str, rest: str = "", livery: Livery | None = None) -> None:
        """Such as "Ana" and "’s turn". The subject is set apart, so it may be in any script."""
        start = self._free.mid_left
        if livery:
            livery.crest(self._canvas, Align.LEFT.place(start, _CREST, _CREST))
            start = start.moved(_CREST + _GAP)
        room = self._free.right - start.x
        _, style = fitted(subject + rest, _TITLE, room)
        written = self._canvas.write(subject, start, style, Align.LEFT, room - style.width_of(rest))
        self._canvas.write(rest, written.mid_right, style, Align.LEFT)
