"""A turn's Combat: one panel for each roll of firepower against resistance."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from games.conquest.cards import CardSet
from games.conquest.model.odds import chance_to_kill
from games.conquest.model.state import Clash, Figure
from games.conquest.view import ConquestView
from games.engine.wording import count, percent
from renders.conquest import tile
from renders.conquest.appearance import LIVERIES
from renders.conquest.combat_results import numbered
from renders.conquest.layout import MARGIN, MAT, WIDTH
from renders.conquest.tile import TILE, Tile
from renders.kit import badges, dice, masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import ATTACK, INK, MUTED, NIGHT, PANEL, RAISED, RULE, SILVER, Colour, Pen
from renders.kit.sprites import Sprite, kept


class _Format(NamedTuple):
    panel: Box
    shows_tiles: bool
    totals_at: Point
    verdict: Box


_FULL = _Format(Box(0, 0, MAT.width, 294), True, Point(576, 142), Box(456, 204, 240, 60))
_COMPACT = _Format(Box(0, 0, MAT.width, 194), False, Point(576, 106), Box(466, 144, 220, 40))
_MOST_IN_FULL = 5
_PANEL_GAP = 14

_CORNER = 20
_RIM = Pen(RULE, 2)
_COUNTER_RIM = Pen(ATTACK, 3)
_HEADING_HEIGHT = 66
_SIDE_WIDTH = 440
_SIDE_SHADE = 0.2
_PADDING = 14

_MARKER = Box.around(Point(38, 34), 42)
_SENTENCE_AT = Point(76, 34)
_SENTENCE_ROOM = 770
_WHO = Style(Face.HEAVY, 34)
_DEED = Style(Face.BODY, 34, MUTED)
_ODDS_LABEL = Style(Face.BOLD, 19, MUTED)
_ODDS_LABEL_AT = Point(866, 23)
_ODDS_BAR = Box(866, 40, 138, 12)
_ODDS = Style(Face.HEAVY, 42)
_ODDS_AT = Point(1132, 34)
_ODDS_ROOM = 116

_TOTAL = Style(Face.HEAVY, 70)
_LOSING_TOTAL = Style(Face.HEAVY, 60, MUTED)
_TOTAL_OFFSET = 76
_SIGN = Style(Face.BOLD, 48, MUTED)
_VERDICT_CORNER = 12
_VERDICT_LETTERS = 0.58
_STRENGTH = Style(Face.BOLD, 22, ATTACK)
_COVER = _STRENGTH.coloured(SILVER)
_STRENGTH_HEIGHT = 28


def draw(view: ConquestView, names: Sequence[str]) -> Image:
    marks = view.marks
    form = _FULL if len(marks.clashes) <= _MOST_IN_FULL else _COMPACT
    pitch = form.panel.height + _PANEL_GAP
    canvas = Canvas(Box(0, 0, WIDTH, masthead.HEIGHT + len(marks.clashes) * pitch), NIGHT)
    heading = Masthead(canvas)
    heading.counter("ROUND", marks.round)
    heading.title(names[marks.seat], " attacks", LIVERIES[marks.seat])
    for index, (number, clash) in enumerate(numbered(marks)):
        corner = Point(MARGIN, masthead.HEIGHT + index * pitch)
        canvas.stamp(_panel(clash, number, view.cards, form), corner)
    return canvas.image


def _panel(clash: Clash, number: int, cards: CardSet, form: _Format) -> Sprite:
    canvas = Canvas(form.panel, NIGHT)
    grounds = [LIVERIES[each.owner].ground for each in (clash.attacker, clash.defender)]
    rim = _COUNTER_RIM if clash.counter_strike else _RIM
    canvas.stamp(_backdrop(form.panel, grounds[0], grounds[1], rim))
    badges.marker(canvas, _MARKER, number)
    _draw_sentence(canvas, clash)
    _draw_odds(canvas, chance_to_kill(clash.attacker, clash.defender))
    _draw_outcome(canvas, clash, form)

    left, right = (side.inset(_PADDING) for side in _sides(form.panel))
    if form.shows_tiles:
        attacker, left = left.cut_left(TILE.width + _PADDING)
        right, defender = right.cut_left(right.width - TILE.width - _PADDING)
        fate = tile.falling if clash.kills and not clash.captures else tile.standing
        canvas.stamp(tile.standing(Tile.of(clash.attacker, cards)), attacker.corner)
        canvas.stamp(fate(Tile.of(clash.defender, cards)), defender.corner.moved(_PADDING))
    left = _account(canvas, left, _strength(clash.attacker, clash.defender), _STRENGTH)
    right = _account(canvas, right, _cover(clash.attacker, clash.defender), _COVER)
    dice.draw_roll(canvas, clash.attack, left, LIVERIES[clash.attacker.owner])
    dice.draw_roll(canvas, clash.defence, right, LIVERIES[clash.defender.owner])
    return canvas.sprite


def _sides(panel: Box) -> tuple[Box, Box]:
    body = panel.cut_top(_HEADING_HEIGHT)[1]
    return body.cut_left(_SIDE_WIDTH)[0], body.cut_left(body.width - _SIDE_WIDTH)[1]


@kept
def _backdrop(panel: Box, attacker: Colour, defender: Colour, rim: Pen) -> Sprite:
    canvas, edge = Canvas(panel, NIGHT), shapes.rounded(panel.inset(rim.width / 2), _CORNER)
    with canvas.inside(edge) as within:
        within.block(panel, PANEL)
        within.block(panel.cut_top(_HEADING_HEIGHT)[0], RAISED)
        for side, ground in zip(_sides(panel), (attacker, defender), strict=True):
            within.block(side, ground.mixed(NIGHT, _SIDE_SHADE))
    canvas.outline(edge, rim)
    return canvas.sprite


def _draw_sentence(canvas: Canvas, clash: Clash) -> None:
    declared = not (clash.counter_strike or clash.cause)
    deed = (f" {clash.deed} ", _DEED if declared else _WHO.coloured(ATTACK))
    phrases = [
        (str(clash.attacker), _WHO.coloured(LIVERIES[clash.attacker.owner].accent)),
        deed,
        (str(clash.defender), _WHO.coloured(LIVERIES[clash.defender.owner].accent)),
    ]
    share = min(_SENTENCE_ROOM / sum(style.width_of(words) for words, style in phrases), 1)
    start = _SENTENCE_AT
    for words, style in phrases:
        start = canvas.write(words, start, style.sized(style.size * share), Align.LEFT).mid_right


def _draw_odds(canvas: Canvas, chance: float) -> None:
    canvas.write("ODDS TO KILL", _ODDS_LABEL_AT, _ODDS_LABEL, Align.LEFT)
    filled, _ = _ODDS_BAR.cut_left(max(round(_ODDS_BAR.width * chance), _ODDS_BAR.height))
    canvas.fill(shapes.pill(_ODDS_BAR), NIGHT)
    canvas.fill(shapes.pill(filled), ATTACK)
    canvas.write(percent(chance), _ODDS_AT, _ODDS, Align.RIGHT, _ODDS_ROOM)


def _draw_outcome(canvas: Canvas, clash: Clash, form: _Format) -> None:
    attack, defence = sum(clash.attack), sum(clash.defence)
    styles = (_TOTAL, _LOSING_TOTAL) if clash.kills else (_LOSING_TOTAL, _TOTAL)
    canvas.write(str(attack), form.totals_at.moved(-_TOTAL_OFFSET), styles[0])
    canvas.write(str(defence), form.totals_at.moved(_TOTAL_OFFSET), styles[1])
    canvas.write(">" if clash.kills else "=" if attack == defence else "<", form.totals_at, _SIGN)

    hit = "DESTROYED" if clash.defender.category else "ONE KILLED"
    if clash.captures:
        hit = "CAPTURED"
    verdict, colour = (hit, ATTACK) if clash.kills else ("SURVIVES", SILVER)
    style = Style(Face.HEAVY, round(form.verdict.height * _VERDICT_LETTERS), INK)
    canvas.fill(shapes.rounded(form.verdict, _VERDICT_CORNER), colour)
    canvas.write(verdict, form.verdict.centre, style, room=form.verdict.width - 2 * _PADDING)


def _strength(attacker: Figure, defender: Figure) -> str:
    extra = attacker.stats.strength_against(defender.category)
    foes = defender.category.plural if defender.category else "Centers"
    return f"+{count(extra, 'die', 'dice')} v {foes}" if extra else ""


def _cover(attacker: Figure, defender: Figure) -> str:
    extra = defender.stats.cover_from(attacker.category)
    if not (extra and attacker.category):
        return ""
    return f"+{count(extra, 'die', 'dice')} v {attacker.category.armed}"


def _account(canvas: Canvas, tray: Box, words: str, style: Style) -> Box:
    """Account for any extra dice at the foot of the tray, and return what is left of it."""
    if not words:
        return tray
    note, rest = tray.cut_bottom(_STRENGTH_HEIGHT)
    canvas.write(words, note.centre, style, room=note.width)
    return rest
