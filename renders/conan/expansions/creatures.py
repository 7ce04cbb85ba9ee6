"""The Creatures, painted black on terracotta like a Greek vase."""

from collections.abc import Iterator
from dataclasses import replace

from games.conan.components.effects import dice
from games.conan.components.expansion_data import Foe
from games.conan.expansions.creatures import Creatures
from games.conan.model.dice import Throw
from renders.conan.appearance import NIGHT
from renders.conan.expansions.characters import UNKNOWN, FoeDice, FoeMedal
from renders.conan.expansions.overlay import Named, Overlay
from renders.conan.pieces.figures import Figure
from renders.kit.palette import Colour

_ICONS = {
    "Minotaur": "minotaur",
    "Medusa": "medusa-head",
    "Polyphemos": "cyclops",
    "Chiron": "centaur",
}
_CLAY, _GLAZE = Colour.of("#FAC79A"), Colour.of("#B8601F")


class CreaturesOverlay(Overlay[Creatures]):
    icons = tuple(_ICONS.values())

    def upper_row(self, province: str) -> Iterator[Figure]:
        for creature in self._in(province):
            yield replace(_medal(creature), tag=FoeDice(creature.dice))

    def notes(self, province: str) -> Iterator[Named]:
        for creature in self._in(province):
            yield Named(_medal(creature), creature.name, f"A Creature with {dice(creature.dice)}")

    def legend(self) -> Iterator[Named]:
        return (Named(_medal(each), name) for name, each in self.board.box.creatures.items())

    def whereabouts(self) -> Iterator[str]:
        return (f"{each.name} in {each.province}" for each in self.record.foes(self.board))

    def portraits(self, side: Throw) -> Iterator[Figure]:
        creatures = self.board.box.creatures.values()
        return (_medal(creature) for creature in creatures if creature.title == side.name)

    def _in(self, province: str) -> Iterator[Foe]:
        return (each for each in self.record.foes(self.board) if each.province == province)


def _medal(creature: Foe) -> FoeMedal:
    return FoeMedal(_ICONS.get(creature.name, UNKNOWN), _CLAY, NIGHT, _GLAZE, creature.name.upper())
