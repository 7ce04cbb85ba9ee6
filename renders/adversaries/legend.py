"""The key along the foot of the board, which explains only the signs that are on it."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from games.adversaries.cards import Trait
from games.adversaries.view import AdversariesView
from renders.adversaries import appearance, keystone, minion
from renders.adversaries.appearance import INTERCEPTION, Symbol
from renders.adversaries.player_bar import INCOME
from renders.kit import arrows, badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.legend import GAP, LegendEntry, spread
from renders.kit.palette import ATTACK, DAMAGE, TEXT

_LINE = 42
_MARGIN = 10
_SPACING = 28
_WIDEST_LINE = 1150
_SWATCH_MARGIN = 3


class Legend:
    def __init__(self, view: AdversariesView) -> None:
        self._lines = next(
            lines
            for lines in _divisions(_entries(view))
            if max(map(_width_of, lines)) <= _WIDEST_LINE
        )
        self.height = len(self._lines) * _LINE + 2 * _MARGIN

    def draw(self, canvas: Canvas) -> None:
        rest = canvas.box.cut_bottom(self.height - _MARGIN)[0]
        for entries in self._lines:
            line, rest = rest.cut_top(_LINE)
            spread(canvas, Box.around(line.centre, _width_of(entries), _LINE), entries)


def _divisions(entries: list[LegendEntry]) -> Iterator[list[list[LegendEntry]]]:
    """On one line, then evenly on two, and so on."""
    for lines in range(1, len(entries) + 1):
        each = ceil(len(entries) / lines)
        yield [entries[first : first + each] for first in range(0, len(entries), each)]


def _width_of(entries: list[LegendEntry]) -> float:
    return sum(entry.width + _SPACING for entry in entries) - _SPACING


def _entries(view: AdversariesView) -> list[LegendEntry]:
    minions, sites = view.board.minions.values(), view.board.sites.values()
    traits = {trait for figure in view.figures.values() for trait in figure.traits}
    entries = [LegendEntry("Strength", badges.burst), LegendEntry("Exceed to take", badges.shield)]
    if not view.result:
        entries.append(LegendEntry("Income", _income))
    if any(each.damage for each in minions) or any(each.damage for each in sites):
        entries.append(LegendEntry("Damage", _damage))
    if any(each.trap for each in view.strongholds.values()):
        entries.append(LegendEntry("Trap", keystone.trap))
    if any(each.devices for each in minions) or any(each.enhancer for each in sites):
        entries.append(
            LegendEntry("Device or Enhancer", partial(appearance.attachment, icon=Symbol.DEVICE))
        )
    entries += [
        LegendEntry(trait.title(), partial(appearance.trait, icon=appearance.TRAITS[trait]))
        for trait in Trait
        if trait in traits
    ]
    if view.attacks:
        entries.append(LegendEntry.arrow("Result as it stands", arrows.shaft, ATTACK))
    if view.attacks and view.forecast(view.battle).dead:
        entries.append(LegendEntry("Would die", minion.mark_dying))
    if view.interceptions or view.draft:
        entries.append(LegendEntry.arrow("Intercepted", arrows.dotted_shaft, INTERCEPTION))
    return entries


def _income(canvas: Canvas, box: Box) -> None:
    canvas.write("+2", box.centre, INCOME)


def _damage(canvas: Canvas, box: Box) -> None:
    canvas.fill(shapes.rounded(box.inset(0, _SWATCH_MARGIN), GAP), DAMAGE)
    badges.numeral(canvas, "−", box, TEXT)
