"""The key along the foot of the board, which explains only the signs that are on it."""

from functools import partial

from games.adversaries.cards import Trait
from games.adversaries.view import AdversariesView
from renders.adversaries import look, minion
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
        self._lines: list[list[Entry]] = [[]]
        for entry in _entries(view):
            if _width_of([*self._lines[-1], entry]) > _WIDEST_LINE:
                self._lines.append([])
            self._lines[-1].append(entry)
        self.height = len(self._lines) * _LINE + 2 * _MARGIN

    def draw(self, canvas: Canvas) -> None:
        rest = canvas.box.cut_bottom(self.height - _MARGIN)[0]
        for entries in self._lines:
            line, rest = rest.cut_top(_LINE)
            spread(canvas, Box.around(line.centre, _width_of(entries), _LINE), entries)


def _width_of(entries: list[Entry]) -> float:
    return sum(entry.width + _SPACING for entry in entries) - _SPACING


def _entries(view: AdversariesView) -> list[Entry]:
    minions, sites = view.board.minions.values(), view.board.sites.values()
    traits = {trait for figure in view.figures.values() for trait in figure.traits}
    entries = [Entry("Strength", badges.burst), Entry("Exceed it to capture", badges.shield)]
    if any(each.damage for each in minions) or any(each.damage for each in sites):
        entries.append(Entry("Damage", _damage))
    if any(each.devices for each in minions) or any(each.enhancer for each in sites):
        entries.append(Entry("Device or Enhancer", partial(look.attachment, icon=Symbol.DEVICE)))
    entries += [
        Entry(trait.title(), partial(look.trait, icon=look.TRAITS[trait]))
        for trait in Trait
        if trait in traits
    ]
    if view.attacks:
        entries.append(Entry.arrow("Result as it stands", arrows.shaft, ATTACK))
        entries.append(Entry("Would die", minion.doom))
    if view.interceptions or view.draft:
        entries.append(Entry.arrow("Intercepted", arrows.dotted_shaft, INTERCEPTION))
    return entries


def _damage(canvas: Canvas, box: Box) -> None:
    canvas.fill(shapes.rounded(box.inset(0, _SWATCH_MARGIN), GAP), DAMAGE)
    badges.numeral(canvas, "−", box, TEXT)
