"""A nation's bar: who leads it, what it holds, and what it is about to lose by."""

from collections.abc import Iterator

from games.conquest.cards import Advisor, Population
from games.conquest.field import CENTER
from games.conquest.model.state import Phase
from games.conquest.rules.costs import CABINET_SEATS
from games.conquest.view import ConquestView
from games.conquest.view.model import NationView
from games.engine.state import seat_tag
from renders.conquest import appearance, symbols
from renders.conquest.appearance import LIVERIES, Symbol
from renders.conquest.combat_results import casualties
from renders.conquest.defeat_warnings import warnings_for
from renders.conquest.layout import MAT
from renders.kit import badges, shapes
from renders.kit.bar import count_piles, ink_on, plate, vacancy
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import ORIGIN, Box, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import BRASS, DAMAGE, MUTED, NIGHT, PANEL, RULE, TEXT, Pen
from renders.kit.sprites import Sprite, kept

FOLDED_HEIGHT: float = 62
"""Of a bar that is only its heading."""

_HEADING = Box(0, 0, MAT.width, FOLDED_HEIGHT)
_OPEN_HEIGHT = 166
_WARNING_HEIGHT = 40
_RIM = 2
_GAP = 12

_EMBLEM = Box.around(Point(42, 32), 44)
_TAG_AT = Point(74, 32)
_TAG = Style(Face.HEAVY, 28)
_NAME = Style(Face.DISPLAY, 38)
_THEME = Style(Face.HEAVY, 20)
_THEME_RIM = 3
_THEME_PADDING = 40
_PILES_END = Point(1132, 32)

_LABEL = Style(Face.BOLD, 20, MUTED)
_BIG_NUMBER = Style(Face.HEAVY, 52)
_DIVIDERS = (Box(614, 76, 2, 76), Box(1000, 76, 2, 76))
_POPULATION_LABEL = Point(20, 84)
_POPULATION = Box(16, 104, 68, 50)
_CITIZENS = Box(92, 104, 450, 50)
_CITIZEN = Box.around(ORIGIN, 34, 48)
_CITIZEN_GAP = 5
_CITIZEN_CORNER = 7
_CITIZEN_FIGURE = 0.78
_TAXED_SHARE = 0.85
_TAXED_FADE = 0.45
_CENTER_SHIELD = Box.around(Point(578, 129), 48)
_TAX_AT = Point(600, 84)
_TAX = Style(Face.HEAVY, 28, BRASS)
_LOSS = Style(Face.HEAVY, 20)

_CABINET_LABEL = Point(632, 84)
_ADVISORS_END = Point(984, 84)
_ADVISORS = Style(Face.BOLD, 21)
_ADVISORS_ROOM = 248
_SEATS = Box(628, 102, 360, 54)
_SEAT_MARGIN = 4
_SEAT_CORNER = 10
_SEAT_RIM = 3
_SEAT_ICON = 0.74

_PLOTS_LABEL = Point(1076, 84)
_PLOT = Box.around(Point(1048, 129), 40, 52)
_PLOT_SEAL = Box.around(_PLOT.centre, 32)
_PLOT_COUNT = Box(1074, 104, 58, 50)
_WARNING = Style(Face.HEAVY, 24)


def height_of(view: ConquestView, nation: NationView) -> float:
    if nation.defeated and not view.result:
        return FOLDED_HEIGHT
    return _OPEN_HEIGHT + _WARNING_HEIGHT * bool(warnings_for(view, nation))


def draw(view: ConquestView, nation: NationView, name: str, height: float) -> Sprite:
    bar = _HEADING._replace(height=height)
    canvas, livery = Canvas(bar, NIGHT), LIVERIES[nation.seat]
    is_active = view.active == nation.seat and not view.result
    alarm = max(bar.height - _OPEN_HEIGHT, 0)
    canvas.stamp(
        plate(livery, bar, _HEADING, is_active=is_active, is_out=nation.defeated, alarm=alarm)
    )
    canvas.icon(livery.emblem, _EMBLEM, ink_on(livery, nation.defeated))
    for divider in _DIVIDERS:
        canvas.block(divider, RULE)
    if nation.defeated:
        fate = badges.tag(canvas, "DEFEATED", _PILES_END, _TAG, DAMAGE, Align.RIGHT)
        _draw_leader(canvas, nation, name, fate.left, _NAME.coloured(MUTED))
    else:
        _draw_leader(canvas, nation, name, _draw_piles(canvas, nation), _NAME.coloured(livery.ink))
    if bar.height >= _OPEN_HEIGHT:
        _draw_population(canvas, view, nation)
        _draw_cabinet(canvas, view, nation)
        _draw_black_ops(canvas, nation)
    if alarm:
        dangers = warnings_for(view, nation)
        canvas.write("  ·  ".join(dangers), bar.cut_bottom(_WARNING_HEIGHT)[0].centre, _WARNING)
    return canvas.sprite


def _draw_leader(canvas: Canvas, nation: NationView, name: str, end: float, style: Style) -> None:
    tag = badges.tag(canvas, seat_tag(nation.seat), _TAG_AT, _TAG, NIGHT, Align.LEFT)
    start, theme = tag.mid_right.moved(_GAP), (nation.theme or "").upper()
    room = end - start.x - _THEME.width_of(theme) - _THEME_PADDING
    after = canvas.write(name, start, style, Align.LEFT, room).mid_right.moved(_GAP)
    if nation.theme:
        rim = Pen(appearance.theme_colour(nation.theme), _THEME_RIM)
        badges.tag(canvas, theme, after, _THEME, NIGHT, Align.LEFT, rim)


def _draw_piles(canvas: Canvas, nation: NationView) -> float:
    """Count the piles from the right-hand end, and return how far left that came."""
    piles = {
        "HAND": nation.hand,
        "POP. STACK": nation.population_stack,
        "MIL. STACK": nation.military_stack,
        "RECOVERY": len(nation.recovery),
    }
    return count_piles(canvas, piles, _PILES_END, LIVERIES[nation.seat].ink) + _GAP


def _draw_population(canvas: Canvas, view: ConquestView, nation: NationView) -> None:
    label = canvas.write("POPULATION", _POPULATION_LABEL, _LABEL, Align.LEFT)
    fallen = (each for each in casualties(view.marks) if each.square == CENTER)
    if lost := sum(each.owner == nation.seat for each in fallen):
        badges.tag(canvas, f"−{lost}", label.mid_right.moved(_GAP), _LOSS, DAMAGE, Align.LEFT)
    canvas.write(str(len(nation.center)), _POPULATION.centre, _BIG_NUMBER, room=_POPULATION.width)
    for name, (at, taxed) in zip(nation.center, _citizens(nation), strict=True):
        icon = _emblem_of(view.cards.get(name, Population))
        canvas.stamp(_citizen(LIVERIES[nation.seat], icon, taxed), at)
    badges.shield(canvas, _CENTER_SHIELD, str(nation.center_resistance))
    if view.result:
        return
    if view.active == nation.seat and view.phase is Phase.PREP:
        canvas.write(f"{nation.tax} tax ready", _TAX_AT, _TAX, Align.RIGHT)
    elif nation.tax_for_power is not None:
        canvas.write(f"{nation.tax_for_power} tax for a power", _TAX_AT, _TAX, Align.RIGHT)
    else:
        canvas.write(f"{nation.tax} tax next turn", _TAX_AT, _TAX.coloured(MUTED), Align.RIGHT)


def _emblem_of(card: Population) -> str:
    """A card that is more than a taxpayer and a voter stands out by its own icon."""
    ordinary = card.tax == card.votes == 1 and not (card.abilities or card.unit)
    return Symbol.CITIZEN if ordinary else appearance.icon_of(card)


def _citizens(nation: NationView) -> Iterator[tuple[Point, bool]]:
    """Where each Population card lies, and whether it is taxed. A large Center is fanned."""
    cards = [False] * (len(nation.center) - nation.taxed) + [True] * nation.taxed
    widths = [_CITIZEN.height * _TAXED_SHARE if taxed else _CITIZEN.width for taxed in cards]
    spread = sum(width + _CITIZEN_GAP for width in widths[:-1])
    squeeze = min((_CITIZENS.width - widths[-1]) / spread, 1) if spread else 1
    left = _CITIZENS.mid_left
    for taxed, width in zip(cards, widths, strict=True):
        yield left.moved(width / 2), taxed
        left = left.moved((width + _CITIZEN_GAP) * squeeze)


@kept
def _citizen(livery: Livery, icon: str, taxed: bool) -> Sprite:
    card = _CITIZEN.scaled(_TAXED_SHARE) if taxed else _CITIZEN
    canvas = Canvas(Box.around(ORIGIN, _CITIZEN.height).inset(-_RIM))
    faded = livery.accent.mixed(PANEL, _TAXED_FADE)
    paper, ink = (PANEL, faded) if taxed else (livery.accent, NIGHT)
    canvas.fill(livery.cut(card, _CITIZEN_CORNER), paper, Pen(faded if taxed else PANEL, _RIM))
    canvas.icon(icon, card.scaled(_CITIZEN_FIGURE), ink)
    return canvas.sprite.turned() if taxed else canvas.sprite


def _draw_cabinet(canvas: Canvas, view: ConquestView, nation: NationView) -> None:
    canvas.write("CABINET", _CABINET_LABEL, _LABEL, Align.LEFT)
    surnames = ", ".join(name.split()[-1] for name in nation.cabinet)
    canvas.write(surnames, _ADVISORS_END, _ADVISORS, Align.RIGHT, _ADVISORS_ROOM)
    livery, advisors = LIVERIES[nation.seat], list(nation.cabinet)
    for column in _SEATS.columns(CABINET_SEATS):
        seat = Box.around(column.centre, column.width - 2 * _SEAT_MARGIN)
        if not advisors:
            canvas.stamp(vacancy(seat.width, seat.height), seat.centre)
            continue
        advisor = view.cards.get(advisors.pop(0), Advisor)
        rim = Pen(appearance.theme_colour(advisor.colour), _SEAT_RIM)
        canvas.fill(livery.cut(seat, _SEAT_CORNER), livery.fill, rim)
        canvas.icon(appearance.icon_of(advisor), seat.scaled(_SEAT_ICON), livery.ink)


def _draw_black_ops(canvas: Canvas, nation: NationView) -> None:
    canvas.write("BLACK OPS", _PLOTS_LABEL, _LABEL)
    style = _BIG_NUMBER if nation.plots else _BIG_NUMBER.coloured(MUTED)
    canvas.write(str(nation.plots), _PLOT_COUNT.centre, style, room=_PLOT_COUNT.width)
    if nation.plots:
        canvas.stamp(_card_back())
    else:
        canvas.stamp(vacancy(_PLOT.width, _PLOT.height), _PLOT.centre)


@kept
def _card_back() -> Sprite:
    canvas = Canvas(_PLOT.inset(-_RIM))
    with canvas.inside(shapes.rounded(_PLOT, _CITIZEN_CORNER)) as back:
        symbols.brickwork(back, _PLOT)
    canvas.outline(shapes.rounded(_PLOT, _CITIZEN_CORNER), Pen(MUTED, _RIM))
    canvas.fill(shapes.circle(_PLOT_SEAL), NIGHT)
    canvas.icon(Symbol.PLOT, _PLOT_SEAL.scaled(_SEAT_ICON), TEXT)
    return canvas.sprite
