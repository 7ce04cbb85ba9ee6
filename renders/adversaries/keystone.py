"""A Keystone on the table: face down, unclaimed, or somebody's Lair."""

from dataclasses import dataclass, replace
from typing import Self

from games.adversaries.model.board import Place
from games.adversaries.model.unit_stats import Stronghold
from games.adversaries.view import AdversariesView
from games.engine.state import seat_tag
from renders.adversaries import appearance, decorations
from renders.adversaries.appearance import KEYLINE
from renders.adversaries.minion import TILE, WOUND
from renders.kit import badges, shapes, textures, tiles
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.livery import GRAPHITE, Livery
from renders.kit.palette import ATTACK, BRASS, DAMAGE, INK, MUTED, NIGHT, TEXT, Colour, Pen
from renders.kit.sprites import Sprite, kept

UNCLAIMED = replace(
    GRAPHITE,
    pattern=textures.plain,
    fill=Colour.of("#24485A"),
    glow=Colour.of("#3C6C80"),
    shade=Colour.of("#19323F"),
)

_BORDER = 4
_PLACE = Style(Face.HEAVY, 38)
_PLACE_AT = Point(84, 36)
_SUN = Box.around(Point(84, 114), 112)
_ICON = Box.around(Point(84, 98), 84, 68)
_NAME = Box.between(0, 134, 168, 170)
_NAME_ROOM = 150
_FOOTER = Box.between(0, 170, 168, 228)
_SHIELD = Box.around(Point(36, 196), 54)
_TENURE = Style(Face.HEAVY, 23)
_TENURE_AT = Point(114, 197)
_TENURE_ROOM = 90
_CREST = Box.around(Point(148, 28), 46)
_CREST_CUT = 13
_ENHANCER = Box.around(Point(25, 108), 42)
_TRAP = Box.around(Point(144, 108), 42)
_TAKEN = Style(Face.HEAVY, 20, INK)
_TAKEN_AT = Point(84, 119)

_BACK = Colour.of("#1B1922")
_BACK_RIM = BRASS.mixed(NIGHT, 0.4)
_SEAL = Box.around(Point(84, 120), 116)
_SEAL_PEN = Pen(_BACK_RIM, 1.5)
_QUERY = Style(Face.DISPLAY, 68, BRASS)
_FACE_DOWN = Style(Face.BOLD, 23, MUTED)
_FACE_DOWN_AT = Point(84, 201)


@dataclass(frozen=True, slots=True)
class FaceUpKeystone:
    """All that decides how a face-up Keystone looks."""

    stronghold: Stronghold
    livery: Livery
    name: str
    icon: str
    enhancer: str | None
    newly_taken: bool

    @classmethod
    def of(cls, view: AdversariesView, place: Place, name: str) -> Self:
        site, captures = view.board.sites[place], view.aftermath.captures if view.aftermath else ()
        return cls(
            stronghold=view.strongholds[place],
            livery=UNCLAIMED if site.holder is None else appearance.livery_of(view, site.holder),
            name=name,
            icon=appearance.icon_of(view.cards[name]),
            enhancer=appearance.icon_of(view.cards[site.enhancer]) if site.enhancer else None,
            newly_taken=site.holder is not None and place in captures,
        )


def draw(view: AdversariesView, place: Place) -> Sprite:
    name = view.board.sites[place].card
    return _face_up(FaceUpKeystone.of(view, place, name)) if name else _face_down(place)


def trap(canvas: Canvas, box: Box, text: str = "") -> None:
    """The damage that a Lair deals to each attacker."""
    canvas.fill(shapes.burst(box), DAMAGE, KEYLINE)
    badges.numeral(canvas, text, box, TEXT)


@kept
def _face_down(place: Place) -> Sprite:
    canvas = Canvas(TILE.inset(-tiles.BLEED))
    tiles.lay(canvas, decorations.arch(TILE), _BACK_RIM)
    with canvas.inside(decorations.arch(TILE.inset(_BORDER))) as back:
        back.block(TILE, _BACK)
        decorations.shine(back, TILE, _SEAL.centre, _BACK_RIM)
    canvas.fill(shapes.circle(_SEAL), _BACK)
    canvas.trace(decorations.sigil(_SEAL), _SEAL_PEN)
    canvas.write("?", _SEAL.centre, _QUERY)
    canvas.write(place, _PLACE_AT, _PLACE.coloured(BRASS))
    canvas.write("Face down", _FACE_DOWN_AT, _FACE_DOWN)
    return canvas.sprite


@kept
def _face_up(keystone: FaceUpKeystone) -> Sprite:
    canvas, livery = Canvas(TILE.inset(-tiles.BLEED)), keystone.livery
    window = decorations.arch(TILE.inset(_BORDER))
    tiles.lay(canvas, decorations.arch(TILE), BRASS)
    with canvas.inside(window) as face:
        livery.cover(face, TILE)
        if keystone.stronghold.holder is None:
            decorations.shine(face, TILE, _SUN.centre, TEXT)
        face.fill(shapes.circle(_SUN), livery.glow)
        face.icon(keystone.icon, _ICON, livery.ink)
        face.block(_NAME, INK)
        face.block(_FOOTER, livery.shade)
    canvas.outline(window, KEYLINE)
    canvas.write(keystone.stronghold.place, _PLACE_AT, _PLACE.coloured(livery.ink))
    tiles.write_name(canvas, keystone.name, _NAME.centre, TEXT, _NAME_ROOM)
    _draw_defences(canvas, keystone)
    if keystone.stronghold.holder is not None:
        canvas.outline(livery.cut(_CREST, _CREST_CUT), Pen(NIGHT, _BORDER))
        replace(livery, fill=livery.accent, ink=INK).crest(canvas, _CREST)
    if keystone.newly_taken:
        badges.tag(canvas, "TAKEN", _TAKEN_AT, _TAKEN, ATTACK, rim=KEYLINE)
    return canvas.sprite


def _draw_defences(canvas: Canvas, keystone: FaceUpKeystone) -> None:
    stronghold = keystone.stronghold
    badges.shield(canvas, _SHIELD, str(stronghold.strength))
    if stronghold.damage:
        badges.tag(canvas, f"−{stronghold.damage}", _TENURE_AT, WOUND, DAMAGE, rim=KEYLINE)
    else:
        tenure = "GUARD" if stronghold.holder is None else f"{seat_tag(stronghold.holder)} LAIR"
        canvas.write(tenure, _TENURE_AT, _TENURE.coloured(keystone.livery.ink), room=_TENURE_ROOM)
    if keystone.enhancer:
        appearance.attachment(canvas, _ENHANCER, keystone.enhancer)
    if stronghold.trap:
        trap(canvas, _TRAP, str(stronghold.trap))
