"""A game in one picture, from its guide. It serves every game."""

import re
from collections.abc import Sequence
from math import ceil

from games.engine import AnyGame
from games.engine.guide import Guide, Note
from renders.kit import badges, masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import BRASS, NIGHT, PANEL, RAISED, SILVER
from renders.kit.prose import Prose
from renders.picture import Picture

_WIDTH, _GAP, _CORNER, _COLUMNS = 1200, 20, 20, 2
_GOAL_ROOM, _HEADING_ROOM, _NOTE_ROOM = 150, 84, 226
_TITLE_ROOM, _MEDAL = 104, 80
_ICON_SHARE = 0.7
_GOAL, _HEADING = Style(Face.BOLD, 42), Style(Face.DISPLAY, 46, BRASS)
_TITLE, _TEXT = Style(Face.HEAVY, 42), Style(Face.BODY, 35, SILVER)
_NUMBERS = re.compile(r"\d+")
_BADGES = {"burst": badges.burst, "shield": badges.shield}
"""Stand in for an icon, so that a note can explain the badge itself."""


def icons(guide: Guide) -> set[str]:
    return {note.icon for notes in guide.summary.values() for note in notes} - _BADGES.keys()


def in_words(guide: Guide) -> list[str]:
    """All that the picture says, a line for each heading."""
    return [
        f"{heading}: {' '.join(f'{note.title}: {note.text}' for note in notes)}"
        for heading, notes in guide.summary.items()
    ]


def draw(game: AnyGame) -> Picture:
    guide = game.guide
    height = masthead.HEIGHT + _GOAL_ROOM + sum(map(_height, guide.summary.values())) + _GAP
    canvas = Canvas(Box(0, 0, _WIDTH, height), NIGHT)
    strip = Masthead(canvas)
    strip.note(f"{game.players[0]} to {game.players[-1]} players")
    strip.title(game.title)
    goal, rest = canvas.box.inset(_GAP / 2, 0).cut_top(masthead.HEIGHT)[1].cut_top(_GOAL_ROOM)
    Prose.set([guide.goal], _NUMBERS, _GOAL, goal.inset(_GAP, 0)).draw(canvas, goal.centre)
    for heading, notes in guide.summary.items():
        part, rest = rest.cut_top(_height(notes))
        _draw_part(canvas, part, heading, notes)
    return Picture(canvas.image, " ".join([f"{game.title}.", guide.goal, *in_words(guide)]))


def _height(notes: Sequence[Note]) -> int:
    return _HEADING_ROOM + _NOTE_ROOM * ceil(len(notes) / _COLUMNS)


def _draw_part(canvas: Canvas, box: Box, heading: str, notes: Sequence[Note]) -> None:
    head, rest = box.cut_top(_HEADING_ROOM)
    canvas.write(heading, head.centre.moved(down=_GAP / 2), _HEADING, room=head.width)
    for start in range(0, len(notes), _COLUMNS):
        row, rest = rest.cut_top(_NOTE_ROOM)
        for note, cell in zip(notes[start:], row.columns(_COLUMNS), strict=False):
            _draw_note(canvas, cell.inset(_GAP / 2), note)


def _draw_note(canvas: Canvas, box: Box, note: Note) -> None:
    canvas.fill(shapes.rounded(box, _CORNER), PANEL)
    head, body = box.inset(_GAP, 0).cut_top(_TITLE_ROOM)
    line = Align.CENTRE.place(head.centre, _MEDAL + _GAP + _TITLE.width_of(note.title), _MEDAL)
    medal = Align.LEFT.place(line.mid_left, _MEDAL, _MEDAL)
    if note.icon in _BADGES:
        _BADGES[note.icon](canvas, medal)
    else:
        canvas.fill(shapes.circle(medal), RAISED)
        canvas.icon(note.icon, medal.scaled(_ICON_SHARE), BRASS)
    canvas.write(note.title, line.mid_right, _TITLE, Align.RIGHT)
    body = body.cut_bottom(_GAP / 2)[1]
    Prose.set([note.text], _NUMBERS, _TEXT, body).draw(canvas, body.centre)
