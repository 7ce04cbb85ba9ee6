"""A combat under way: a panel for each fight in it, with what that fight would lead to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from PIL.Image import Image

from games.adversaries.model.board import Place, seat_at
from games.adversaries.view import AdversariesView, forecast_text
from games.adversaries.view.preview import Forecast
from games.engine.state import seat_tag, with_names
from games.engine.wording import series
from renders.adversaries import appearance, decorations, keystone, minion
from renders.adversaries.appearance import INTERCEPTION
from renders.adversaries.layout import TABLE, WIDTH
from renders.adversaries.minion import TILE, Tile
from renders.kit import arrows, badges, masthead, tiles
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.masthead import Masthead
from renders.kit.palette import ATTACK, BRASS, NIGHT, PANEL, RULE
from renders.kit.prose import Prose
from renders.kit.sprites import Sprite, kept

_GAP = 14
_PADDING = 20
_CELL = TILE.inset(-_GAP / 2)
_ABREAST = 4
_CLASH_WIDTH = 160
_ARROW_REACH = 60
_FORCE = Style(Face.HEAVY, 60)
_FORCE_LIFT = 56
_VERDICT = Style(Face.HEAVY, 34)
_VERDICT_HEIGHT = 58
_SUMMARY = Style(Face.BOLD, 32, BRASS)
_SUMMARY_HEIGHT = 76
_LEAD = re.compile(r"^.+?:")

_CORNER = 18
_VICTIM_NAME_AT = Point(84, 28)
_VICTIM_NAME_ROOM = 146
_VICTIM_EMBLEM = Box.around(Point(84, 106), 104)
_VICTIM_PLACE = Style(Face.HEAVY, 34)
_VICTIM_PLACE_AT = Point(84, 194)


@dataclass(frozen=True, slots=True)
class Fight:
    """Attackers and the target that they reach, or one attacker and its interceptors."""

    attackers: Sequence[Place]
    defenders: Sequence[Place]
    verdict: str
    is_interception: bool

    @property
    def is_duel(self) -> bool:
        return len(self.attackers) == len(self.defenders) == 1

    @property
    def height(self) -> float:
        rows = ceil(max(len(self.attackers), len(self.defenders)) / _ABREAST)
        return rows * _CELL.height + _VERDICT_HEIGHT + _PADDING


def fights_in(forecast: Forecast) -> Iterator[Fight]:
    battle, outcome = forecast.battle, forecast.outcome
    for target, attackers in outcome.reached.items():
        verdict = forecast_text.at_target(battle, outcome, target)
        yield Fight(attackers, [target], verdict[0].upper() + verdict[1:], is_interception=False)
    for attacker in battle.attacks:
        if interceptors := battle.interceptors_of(attacker):
            dead = [each for each in (attacker, *interceptors) if each in forecast.dead]
            toll = f"{series(dead) or 'nobody'} {'die' if dead[1:] else 'dies'}"
            if attacker in outcome.dilemmas:
                toll += ", unless the attacker chooses otherwise"
            overflow = forecast_text.overflow(battle, outcome, attacker)
            verdict = toll + overflow if overflow else f"Stopped: {toll}"
            yield Fight([attacker], interceptors, verdict, is_interception=True)


def draw(view: AdversariesView, names: Sequence[str]) -> Image:
    battle = view.battle
    forecast = view.forecast(battle)
    panels = list(_panels(list(fights_in(forecast))))
    summary = Box(TABLE.left, panels[-1][1].bottom, TABLE.width, _SUMMARY_HEIGHT)

    def piece(place: Place) -> Sprite:
        if (seat := seat_at(place)) is not None:
            return _victim(appearance.livery_of(view, seat), names[seat], place)
        if place in view.board.sites:
            return keystone.draw(view, place)
        tile = Tile.of(view, battle, place, doomed=place in forecast.dead)
        return minion.standing(replace(tile, tabs=()))

    canvas = Canvas(Box(0, 0, WIDTH, summary.bottom), NIGHT)
    heading = Masthead(canvas)
    heading.counter("ROUND", view.round)
    heading.title(names[view.active], " attacks", appearance.livery_of(view, view.active))
    for fight, panel in panels:
        sides = [list(map(piece, side)) for side in (fight.attackers, fight.defenders)]
        _draw_fight(canvas, panel, fight, sides, sum(map(battle.strength, fight.attackers)))
    seats = [seat_tag(each.seat) for each in view.players]
    result = with_names(forecast_text.whole(forecast), seats)
    Prose.set([f"As it stands: {result}"], _LEAD, _SUMMARY, summary).draw(canvas, summary.centre)
    return canvas.image


def _panels(fights: Sequence[Fight]) -> Iterator[tuple[Fight, Box]]:
    """A row for each larger fight, and then the duels in pairs."""
    duels = [fight for fight in fights if fight.is_duel]
    rows = [[fight] for fight in fights if not fight.is_duel]
    rows += [duels[first : first + 2] for first in range(0, len(duels), 2)]
    top: float = masthead.HEIGHT
    for row in rows:
        strip = Box(TABLE.left, top, TABLE.width, row[0].height).inset(-_GAP / 2, 0)
        for fight, column in zip(row, strip.columns(len(row)), strict=True):
            yield fight, column.inset(_GAP / 2, 0)
        top = strip.bottom + _GAP


def _draw_fight(
    canvas: Canvas, panel: Box, fight: Fight, sides: Sequence[Sequence[Sprite]], force: int
) -> None:
    colour = INTERCEPTION if fight.is_interception else ATTACK
    decorations.slab(canvas, panel, PANEL, RULE)
    verdict, stage = panel.cut_top(_PADDING / 2)[1].cut_bottom(_VERDICT_HEIGHT + _PADDING / 2)
    canvas.write(
        fight.verdict, verdict.centre, _VERDICT.coloured(colour), room=panel.width - 2 * _PADDING
    )

    near, far = (min(len(side), _ABREAST) * _CELL.width for side in sides)
    left, rest = Box.around(stage.centre, near + _CLASH_WIDTH + far, stage.height).cut_left(near)
    clash, right = rest.cut_left(_CLASH_WIDTH)
    for side, space in zip(sides, (left, right), strict=True):
        _draw_side(canvas, space, side)
    path = [clash.centre.moved(-_ARROW_REACH), clash.centre.moved(_ARROW_REACH)]
    (arrows.dotted_shaft if fight.is_interception else arrows.shaft)(canvas, path, colour)
    arrows.head(canvas, path, colour)
    canvas.write(str(force), clash.centre.moved(down=-_FORCE_LIFT), _FORCE)


def _draw_side(canvas: Canvas, space: Box, pieces: Sequence[Sprite]) -> None:
    grid = Box.around(space.centre, space.width, ceil(len(pieces) / _ABREAST) * _CELL.height)
    for index, piece in enumerate(pieces):
        row, column = divmod(index, _ABREAST)
        cell = grid.corner.moved(column * _CELL.width, row * _CELL.height)
        canvas.stamp(piece, cell.moved(-_CELL.left, -_CELL.top))


@kept
def _victim(livery: Livery, name: str, place: Place) -> Sprite:
    """A player who is raided."""
    canvas, outline = Canvas(TILE.inset(-tiles.BLEED)), livery.cut(TILE, _CORNER)
    tiles.lay(canvas, outline, livery.fill)
    with canvas.inside(outline) as face:
        livery.cover(face, TILE)
    tiles.write_name(canvas, name, _VICTIM_NAME_AT, livery.ink, _VICTIM_NAME_ROOM)
    canvas.icon(livery.emblem, _VICTIM_EMBLEM, livery.ink)
    badges.tag(canvas, place, _VICTIM_PLACE_AT, _VICTIM_PLACE, NIGHT)
    return canvas.sprite
