"""The nine currencies. Each has a shape as well as a colour, so neither has to be told alone."""

from collections import Counter
from collections.abc import Callable
from math import cos, pi, tau
from typing import NamedTuple

from games.adversaries.cards import AnyCard, Cost, Currency
from games.adversaries.view import AdversariesView
from games.engine import Seat
from renders.adversaries.appearance import KEYLINE
from renders.kit import badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import ORIGIN, Box, Path, Point
from renders.kit.palette import INK, NIGHT, Colour
from renders.kit.sprites import Sprite, kept

_BLEED = 0.14
_NUMERAL = 0.94
_BOSS = 0.44
_BOSS_DEPTH = 0.3
_STEPS = 96
_SQUARE = 0.88
_SQUARE_CORNER = 0.2
_DIAMOND = 1.12
_HEXAGON = 0.54
_DROP = ((0.5, 0.6), 0.42, (0.5, -0.1))
"""The centre of its bowl, the bowl's radius and its tip, in shares of its box."""
_DROP_SHOULDER = 0.93
_HEART = ((0.27, 0.33), (0.73, 0.33), 0.28, (0.5, 1.04))
"""The centres of its lobes, their radius and its tip."""
_HEART_FLANK = 0.74
_HEART_CLEFT = 0.6
_BANNER = ((0.08, 0), (0.92, 0), (0.92, 1.06), (0.5, 0.86), (0.08, 1.06))
_PETALS, _PETAL_RADIUS, _PETAL_DEPTH = 4, 0.41, 0.13
_TEETH, _COG_RADII = 8, (0.41, 0.52)


def _square(box: Box) -> Path:
    return shapes.rounded(box.scaled(_SQUARE), box.width * _SQUARE_CORNER)


def _diamond(box: Box) -> Path:
    return shapes.diamond(box.scaled(_DIAMOND))


def _hexagon(box: Box) -> Path:
    return [box.centre.orbit(box.width * _HEXAGON, tau * (side + 0.5) / 6) for side in range(6)]


def _drop(box: Box) -> Path:
    bowl, radius, tip = _DROP
    start, sweep = _DROP_SHOULDER - pi / 2, tau - 2 * _DROP_SHOULDER
    return [box.at(*tip), *shapes.arc(box.at(*bowl), box.width * radius, start, sweep)]


def _heart(box: Box) -> Path:
    left, right, radius, tip = _HEART
    radius, sweep = box.width * radius, pi + _HEART_FLANK - _HEART_CLEFT
    return [
        box.at(*tip),
        *shapes.arc(box.at(*left), radius, pi - _HEART_FLANK, sweep),
        *shapes.arc(box.at(*right), radius, pi + _HEART_CLEFT, sweep),
    ]


def _banner(box: Box) -> Path:
    return [box.at(*corner) for corner in _BANNER]


def _quatrefoil(box: Box) -> Path:
    return _polar(box, lambda angle: _PETAL_RADIUS + _PETAL_DEPTH * abs(cos(angle * _PETALS / 2)))


def _cog(box: Box) -> Path:
    return _polar(box, lambda angle: _COG_RADII[cos(angle * _TEETH) > -1 / _STEPS])


def _polar(box: Box, radius_at: Callable[[float], float]) -> Path:
    angles = (tau * step / _STEPS for step in range(_STEPS))
    return [box.centre.orbit(box.width * radius_at(angle), angle) for angle in angles]


class CoinStyle(NamedTuple):
    colour: Colour
    shape: Callable[[Box], Path]


COIN_STYLES = {
    Currency.GOLD: CoinStyle(Colour.of("#F5C542"), shapes.circle),
    Currency.ESSENCE: CoinStyle(Colour.of("#5CCDF5"), _diamond),
    Currency.BLOOD: CoinStyle(Colour.of("#F55F68"), _drop),
    Currency.FEAR: CoinStyle(Colour.of("#A4E65C"), _hexagon),
    Currency.GRACE: CoinStyle(Colour.of("#FF9FCB"), _heart),
    Currency.WONDER: CoinStyle(Colour.of("#B99CFF"), _quatrefoil),
    Currency.SPARK: CoinStyle(Colour.of("#4FE0C6"), _cog),
    Currency.VALOUR: CoinStyle(Colour.of("#7FA6FF"), _banner),
    Currency.COLOURLESS: CoinStyle(Colour.of("#C3CAD4"), _square),
}


def colour_of(card: AnyCard) -> Colour:
    """A card takes the colour of its first Evil or Virtue."""
    return COIN_STYLES[card.aspects[0].currency].colour


def terms_of(cost: Cost) -> list[tuple[Currency, int]]:
    """A coin for each currency named, and then a colourless one for the rest."""
    generic = [(Currency.COLOURLESS, cost.generic)] if cost.generic else []
    return [*Counter(cost.symbols).items(), *generic]


def purse_of(view: AdversariesView, seat: Seat) -> dict[Currency, int]:
    """How much a player has of each currency that they hold, earn or lead."""
    camp, income = view.board.camps[seat], view.players[seat].income
    own = {aspect.currency for aspect in view.cards[camp.adversary].aspects}
    shown = (each for each in Currency if camp.purse[each] or income.get(each) or each in own)
    return {currency: camp.purse[currency] for currency in shown}


def draw(canvas: Canvas, box: Box, currency: Currency, amount: int | None = None) -> None:
    """A coin that bears an amount or, without one, its own shape again."""
    style = COIN_STYLES[currency]
    canvas.fill(style.shape(box), style.colour, KEYLINE)
    if amount is None:
        canvas.fill(style.shape(box.scaled(_BOSS)), style.colour.mixed(NIGHT, _BOSS_DEPTH))
    else:
        badges.numeral(canvas, str(amount), box.scaled(_NUMERAL), INK)


@kept
def coin(currency: Currency, size: float, amount: int | None = None) -> Sprite:
    """The same, to be put down at its centre."""
    box = Box.around(ORIGIN, size)
    canvas = Canvas(box.inset(-size * _BLEED))
    draw(canvas, box, currency, amount)
    return canvas.sprite


def price(canvas: Canvas, cost: Cost, first: Box, step: Point) -> Box:
    """Draw a cost's coins, each a step on from the last. Returns where the last one went."""
    box = first.moved(-step.x, -step.y)
    for currency, amount in terms_of(cost):
        box = box.moved(*step)
        draw(canvas, box, currency, amount)
    return box
