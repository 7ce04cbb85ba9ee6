"""The key along the foot of the board, which explains only the signs that are on it."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from games.adversaries.cards import Trait
from games.adversaries.view import AdversariesView
from renders.adversaries import keystone, look, minion
from renders.adversaries.camp_bar import INCOME
from renders.adversaries.look import INTERCEPTION, Symbol
from renders.kit import arrows, badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.legend import GAP, Entry, spread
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


def _divisions(entries: list[Entry]) -> Iterator[list[list[Entry]]]:
    """On one line, then evenly on two, and so on."""
    for lines in range(1, len(entries) + 1):
        each = ceil(len(entries) / lines)
        yield [entries[first : first + each] for first in range(0, len(entries), each)]


def _width_of(entries: list[Entry]) -> float:
    return sum(entry.width + _SPACING for entry in entries) - _SPACING


def _entries(view: AdversariesView) -> list[Entry]:
    minions, sites = view.board.minions.values(), view.board.sites.values()
    traits = {trait for figure in view.figures.values() for trait in figure.traits}
    entries = [Entry("Strength", badges.burst), Entry("Exceed to take", badges.shield)]
    if not view.result:
        entries.append(Entry("Income", _income))
    if any(each.damage for each in minions) or any(each.damage for each in sites):
        entries.append(Entry("Damage", _damage))
    if any(each.trap for each in view.strongholds.values()):
        entries.append(Entry("Trap", keystone.trap))
    if any(each.devices for each in minions) or any(each.enhancer for each in sites):
        entries.append(Entry("Device or Enhancer", partial(look.attachment, icon=Symbol.DEVICE)))
    entries += [
        Entry(trait.title(), partial(look.trait, icon=look.TRAITS[trait]))
        for trait in Trait
        if trait in traits
    ]
    if view.attacks:
        entries.append(Entry.arrow("Result as it stands", arrows.shaft, ATTACK))
    if view.battle.outcome().deaths:
        entries.append(Entry("Would die", minion.doom))
    if view.interceptions or view.draft:
        entries.append(Entry.arrow("Intercepted", arrows.dotted_shaft, INTERCEPTION))
    return entries


def _income(canvas: Canvas, box: Box) -> None:
    canvas.write("+2", box.centre, INCOME)


def _damage(canvas: Canvas, box: Box) -> None:
    canvas.fill(shapes.rounded(box.inset(0, _SWATCH_MARGIN), GAP), DAMAGE)
    badges.numeral(canvas, "−", box, TEXT)
