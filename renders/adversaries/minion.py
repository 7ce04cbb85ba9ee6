"""A minion in play, wearing its parts on its edges, and the grave of one that fell."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from games.adversaries.cards import Slot
from games.adversaries.cards.minions import ARMS
from games.adversaries.model.board import Place
from games.adversaries.model.forecast import Battle
from games.adversaries.view import AdversariesView
from renders.adversaries import appearance, coins
from renders.adversaries.appearance import INTERCEPTION, KEYLINE, LIVERIES, Symbol
from renders.kit import badges, shapes, tiles
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import ATTACK, DAMAGE, INK, MUTED, NIGHT, READY, TEXT, Colour, Pen
from renders.kit.sprites import Sprite, kept

TILE = Box(0, 0, 168, 228)
GRAVE = Box(0, 34, 124, 160)
WOUND = Style(Face.HEAVY, 34)

_CORNER = 18
_BORDER = 4
_NAME_AT = Point(84, 26)
_NAME_ROOM = 146
_SUN = Box.around(Point(84, 104), 116)
_ICON = Box.around(Point(84, 92), 92, 82)
_FOOTER = Box.between(0, 138, 168, 228)
_STRENGTH = Box.around(Point(38, 160), 66)
_PLACE = Style(Face.HEAVY, 40)
_PLACE_END = Point(157, 166)
_PLACE_ROOM = 82
_STATUS = Box.between(0, 194, 168, 228)
_STATUS_AT = Point(84, 209)
_STATUS_WORDS = Style(Face.HEAVY, 22, INK)
_STATUS_ROOM = 144
_EXPENDED_FADE = 0.55

_FIRST_TRAIT = Box.around(Point(147, 60), 32)
_FIRST_DEVICE = Box.around(Point(23, 62), 38)
_SIGN_STEP = 33
_TRAITS_REACH = 66
_DEVICES_REACH = 42
_WOUND_AT = Point(84, 110)
_DYING_MARK = Box.around(Point(84, 92), 64)
_DOOM_RIM = Pen(TEXT, 3)
_DOOM_SKULL = 0.66
_DOOMED_FADE = 0.7

_TABS = {
    Slot.HEAD: Box(24, -46, 120, 46),
    Slot.LEFT: Box(-52, 52, 52, 116),
    Slot.RIGHT: Box(168, 52, 52, 116),
    Slot.LEGS: Box(24, 228, 120, 46),
}
_TAB_CORNER = 11
_TAB_RIM = 3
_TAB_DEPTH = 0.78
_TAB_ICON = 34
_TAB_NUMBER = Style(Face.HEAVY, 32)
_TAB_NUMBER_ROOM = 44
_ARM_HALVES = ((0.5, 0.29), (0.5, 0.71))
_END_HALVES = ((0.28, 0.5), (0.69, 0.5))

_SKULL = Box.around(Point(62, 92), 66)
_EPITAPH_AT = Point(62, 158)
_EPITAPH_ROOM = 108


class Tab(NamedTuple):
    """The edge of another card, showing from under this one."""

    slot: Slot
    icon: str
    colour: Colour
    strength: int
    """What it adds, less any modifier that it replaces."""


class Status(NamedTuple):
    words: str
    colour: Colour


_READY = Status("READY", READY)
_EXPENDED = Status("EXPENDED", MUTED)


@dataclass(frozen=True, slots=True)
class Tile:
    """All that decides how a minion looks."""

    livery: Livery
    place: Place
    name: str
    icon: str
    strength: int
    """As it is fighting, if it is."""
    status: Status
    damage: int
    doomed: bool
    traits: tuple[str, ...]
    devices: tuple[str, ...]
    tabs: tuple[Tab, ...]

    @classmethod
    def of(cls, view: AdversariesView, battle: Battle, place: Place, doomed: bool) -> Self:
        minion, cards = view.board.minions[place], view.cards
        donors = [(cards.minion(graft.card), graft.slots) for graft in minion.grafts]
        lost = {slot: cards.minion(minion.card).parts[slot].strength for slot in minion.replaced}
        return cls(
            livery=LIVERIES[minion.seat],
            place=place,
            name=minion.card,
            icon=appearance.icon_of(cards[minion.card]),
            strength=battle.strength(place),
            status=_status_of(view, place),
            damage=minion.damage,
            doomed=doomed,
            traits=tuple(appearance.TRAITS[each] for each in view.figures[place].traits),
            devices=tuple(appearance.icon_of(cards[name]) for name in minion.devices),
            tabs=tuple(
                Tab(
                    slot,
                    appearance.icon_of(donor),
                    coins.colour_of(donor),
                    donor.parts[slot].strength - lost.get(slot, 0),
                )
                for donor, slots in donors
                for slot in slots
            ),
        )

    @property
    def footprint(self) -> Box:
        boxes = [TILE, *(_TABS[tab.slot] for tab in self.tabs)]
        return Box.enclosing([corner for box in boxes for corner in shapes.rectangle(box)])


def _status_of(view: AdversariesView, place: Place) -> Status:
    if target := view.attacks.get(place):
        return Status(f"ATTACKS {target}", ATTACK)
    if attacker := view.interceptions.get(place):
        return Status(f"STOPS {attacker}", INTERCEPTION)
    if attacker := view.draft.get(place):
        return Status(f"TO STOP {attacker}", INTERCEPTION)
    return _EXPENDED if view.figures[place].expended else _READY


@kept
def standing(tile: Tile) -> Sprite:
    canvas, livery = Canvas(tile.footprint.inset(-tiles.BLEED)), tile.livery
    for tab in tile.tabs:
        _draw_tab(canvas, tab)
    is_fighting = tile.status not in (_READY, _EXPENDED)
    tiles.lay(canvas, _outline(livery), tile.status.colour if is_fighting else livery.accent)
    with canvas.inside(_outline(livery, _BORDER)) as face:
        _draw_face(face, tile)
    canvas.outline(_outline(livery, _BORDER), KEYLINE)
    ink = TEXT if tile.status == _EXPENDED else livery.ink
    tiles.write_name(canvas, tile.name, _NAME_AT, ink, _NAME_ROOM)
    canvas.write(tile.place, _PLACE_END, _PLACE.coloured(ink), Align.RIGHT, _PLACE_ROOM)
    canvas.write(tile.status.words, _STATUS_AT, _STATUS_WORDS, room=_STATUS_ROOM)
    _draw_signs(canvas, tile)
    badges.burst(canvas, _STRENGTH, str(tile.strength))
    return canvas.sprite


@kept
def grave(name: str, livery: Livery) -> Sprite:
    """It bears no number, since another minion may have taken that."""
    canvas = Canvas(GRAVE.inset(-tiles.BLEED))
    tiles.dig(canvas, livery.cut(GRAVE, _CORNER), livery.accent)
    canvas.icon(Symbol.SKULL, _SKULL, livery.accent)
    tiles.write_name(canvas, name, _EPITAPH_AT, livery.accent, _EPITAPH_ROOM)
    return canvas.sprite


def mark_dying(canvas: Canvas, box: Box) -> None:
    """Marks a minion that dies if the combat stays as it is."""
    canvas.fill(shapes.circle(box), DAMAGE, _DOOM_RIM)
    canvas.icon(Symbol.SKULL, box.scaled(_DOOM_SKULL), TEXT)


def _outline(livery: Livery, inset: float = 0) -> Path:
    return livery.cut(TILE.inset(inset), _CORNER - inset / 2)


def _draw_face(face: Canvas, tile: Tile) -> None:
    livery = tile.livery
    livery.cover(face, TILE)
    face.fill(shapes.circle(_SUN), livery.glow)
    face.icon(tile.icon, _ICON, livery.ink.mixed(livery.glow, _DOOMED_FADE * tile.doomed))
    face.block(_FOOTER, livery.shade)
    if tile.status == _EXPENDED:
        face.veil(shapes.rectangle(TILE), NIGHT, _EXPENDED_FADE)
    face.block(_STATUS.moved(down=-KEYLINE.width), NIGHT)
    face.block(_STATUS, tile.status.colour)


def _draw_tab(canvas: Canvas, tab: Tab) -> None:
    box, is_arm = _TABS[tab.slot], tab.slot in ARMS
    tucked = Box.enclosing([*shapes.rectangle(box.inset(_TAB_RIM / 2)), TILE.centre])
    paper = tab.colour.mixed(NIGHT, _TAB_DEPTH)
    canvas.fill(shapes.rounded(tucked, _TAB_CORNER), paper, Pen(tab.colour, _TAB_RIM))
    icon, number = (box.at(*half) for half in (_ARM_HALVES if is_arm else _END_HALVES))
    canvas.icon(tab.icon, Box.around(icon, _TAB_ICON), tab.colour)
    canvas.write(f"{tab.strength:+d}", number, _TAB_NUMBER, room=_TAB_NUMBER_ROOM)


def _draw_signs(canvas: Canvas, tile: Tile) -> None:
    for sign, icons, first, reach in (
        (appearance.trait, tile.traits, _FIRST_TRAIT, _TRAITS_REACH),
        (appearance.attachment, tile.devices, _FIRST_DEVICE, _DEVICES_REACH),
    ):
        step = min(_SIGN_STEP, reach / max(len(icons) - 1, 1))
        for index, icon in enumerate(icons):
            sign(canvas, first.moved(down=index * step), icon)
    if tile.doomed:
        mark_dying(canvas, _DYING_MARK)
    elif tile.damage:
        badges.tag(canvas, f"−{tile.damage}", _WOUND_AT, WOUND, DAMAGE, rim=KEYLINE)
