"""The Heroes, the Villains, the Kobold Horde and the Artefacts."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Self

from games.conan.components.effects import dice
from games.conan.components.expansion_data import Villain
from games.conan.expansions.action_contests.state import CONAN
from games.conan.expansions.ravenloft import Ravenloft
from games.conan.expansions.ravenloft.steps import AUCTION
from games.conan.model.dice import Throw
from games.engine import Seat
from games.engine.wording import count, series
from renders.conan.appearance import BLOOD, FIRE, GOLD, INK, IVORY, Symbol, livery_of
from renders.conan.expansions import characters
from renders.conan.expansions.characters import UNKNOWN, FoeDice, FoeMedal
from renders.conan.expansions.overlay import Named, Overlay
from renders.conan.pieces import figures, medals
from renders.conan.pieces.figures import Figure
from renders.conan.pieces.medals import Medal, Pin
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.palette import Colour

_ICONS = {
    "Alissa": "bowman",
    "Arjhan": "spiked-dragon-head",
    "Immeril": "wizard-face",
    "Kat": "hooded-figure",
    "Thorgrim": "viking-head",
    "Werewolf": "werewolf",
    "Witch-Queen": "witch-face",
    "Strahd": "vampire-dracula",
    "Feywalk Amulet": "gem-pendant",
    "Icon of Ravenloft": "holy-symbol",
}
_KOBOLD = "goblin-head"
_TEAL, _MIST, _GLOOM = Colour.of("#0B6873"), Colour.of("#D8F3EE"), Colour.of("#241626")
_HEROES_VERBS = frozenset({"hunt", "distract", "rout", "travel", "entrust"})
_DISTRACTED = Pin("charm", Colour.of("#D6336C"), IVORY)
_HANDICAP = Pin("star-medal", GOLD, INK)
_KOBOLD_FACE = Box(0.15, 0.12, 0.7, 0.68)
_SHIELD_SIDES = 0.05


@dataclass(frozen=True)
class Horde(Figure):
    """A shield for each unit or, where there is no room for that, one with their number."""

    units: int
    abreast: bool = True

    @property
    def breadth(self) -> float:
        return self.units if self.abreast else 1

    @property
    def compact(self) -> Self:
        return replace(self, abreast=False)

    def draw(self, canvas: Canvas, box: Box) -> None:
        for place in box.columns(self.units) if self.abreast else [box]:
            shield = shapes.shield(place.inset(box.height * _SHIELD_SIDES, 0))
            figures.cut_out(canvas, shield, place, _GLOOM, FIRE)
            canvas.icon(_KOBOLD, figures.part(place, _KOBOLD_FACE), IVORY)
        if not self.abreast:
            figures.draw_count(canvas, box, self.units)


class RavenloftOverlay(Overlay[Ravenloft]):
    icons = (*_ICONS.values(), _KOBOLD, _DISTRACTED.icon, _HANDICAP.icon)

    def conan(self, medal: Medal) -> Medal:
        state = _DISTRACTED if self.record.conan_distracted else medal.state
        return replace(medal, state=state, load=self._load_of(CONAN))

    def upper_row(self, province: str) -> Iterator[Figure]:
        yield from map(self._hero_now, self._heroes_in(province))
        for villain in self._villains_in(province):
            load = (_artefact(villain.holds),) if villain.holds else ()
            yield replace(_villain(villain), tag=FoeDice(villain.dice), load=load)
        if lying := self._lying_in(province):
            yield _artefact(lying)

    def forces(self, province: str) -> Iterator[Figure]:
        if garrison := self.record.garrison(self.board, province):
            yield Horde(garrison.units)

    def notes(self, province: str) -> Iterator[Named]:
        record, board = self.record, self.board
        leader = "nobody" if record.player is None else board.realms[record.player].home
        if province == board.conan and record.conan_distracted:
            yield Named(replace(medals.CONAN, state=_DISTRACTED), CONAN, "Distracted for this turn")
        if province == board.conan:
            yield from self._notes_on_load(CONAN)
        for name in self._heroes_in(province):
            state = "Neutralised, led" if record.heroes[name].neutralised else "A Hero, led"
            yield Named(replace(self._hero_now(name), load=()), name, f"{state} by {leader}")
            yield from self._notes_on_load(name)
        for villain in self._villains_in(province):
            yield Named(_villain(villain), villain.name, _strength_of(villain))
            if villain.holds:
                yield Named(_artefact(villain.holds), villain.holds, f"Held by {villain.title}")
        if lying := self._lying_in(province):
            yield Named(_artefact(lying), lying, "Awaits its bearer")
        if garrison := record.garrison(board, province):
            horde = board.box.ravenloft.horde
            ward = board.box.ravenloft.villains[horde.guards].title
            yield Named(Horde(1), horde.name, f"{count(garrison.units, 'unit')}, guarding {ward}")

    def legend(self) -> Iterator[Named]:
        villains = self.board.box.ravenloft.villains.values()
        yield from (Named(_hero(name), name) for name in self.record.hero_names(self.board))
        yield from (Named(_artefact(each.holds), each.holds) for each in villains if each.holds)
        yield Named(_DISTRACTED, "Distracted")
        yield Named(Horde(1), "Kobold")
        yield from (Named(_villain(villain), villain.name) for villain in villains)

    def in_focus(self, verbs: Collection[str]) -> Iterator[str]:
        if self.board.auction == AUCTION or not _HEROES_VERBS.isdisjoint(verbs):
            yield from (hero.province for hero in self.record.heroes.values())

    def assets(self, seat: Seat) -> Iterator[Named]:
        if points := self.record.handicap_of(self.board, seat):
            yield Named(_HANDICAP, f"Handicap +{points}")
        if seat == self.record.player:
            for name in self.record.heroes:
                yield Named(replace(self._hero_now(name), tag=None), name)

    def whereabouts(self) -> Iterator[str]:
        record, horde = self.record, self.board.box.ravenloft.horde
        for name, hero in record.heroes.items():
            # The standings tell the rest of a Hero who has a player.
            state = ["neutralised"] * hero.neutralised + record.carried_by(name)
            yield _placed(name, hero.province, state if record.player is None else [])
        for villain in record.foes(self.board):
            yield _placed(villain.name, villain.province, [villain.holds] if villain.holds else [])
        if kobolds := record.kobolds(self.board):
            yield f"{count(kobolds, 'Kobold')} in {horde.province}"
        if record.unclaimed:
            yield f"{record.unclaimed} unclaimed"
        if record.conan_distracted:
            yield "Conan distracted"

    def portraits(self, side: Throw) -> Iterator[Figure]:
        box = self.board.box.ravenloft
        for name in characters.members(side):
            if name in self.record.heroes:
                yield replace(_hero(name), tag=Pin.of(livery_of(self.board, side.seat)))
        yield from (_villain(each) for each in box.villains.values() if each.title == side.name)
        if side.name == box.horde.title:
            yield Horde(1)

    def _hero_now(self, name: str) -> Medal:
        leader = self.record.player
        seal = None if leader is None else Pin.of(livery_of(self.board, leader))
        medal = replace(_hero(name), tag=seal, load=self._load_of(name))
        return characters.neutralised(medal) if self.record.heroes[name].neutralised else medal

    def _load_of(self, character: str) -> tuple[Figure, ...]:
        return tuple(map(_artefact, self.record.carried_by(character)))

    def _notes_on_load(self, character: str) -> Iterator[Named]:
        for name in self.record.carried_by(character):
            yield Named(_artefact(name), name, f"Carried by {character}")

    def _heroes_in(self, province: str) -> Iterator[str]:
        return (name for name, hero in self.record.heroes.items() if hero.province == province)

    def _villains_in(self, province: str) -> Iterator[Villain]:
        return (each for each in self.record.foes(self.board) if each.province == province)

    def _lying_in(self, province: str) -> str | None:
        """An Artefact lies at the feet of the Heroes who won it, until one of them is chosen."""
        return self.record.unclaimed if self.record.present(province) else None


def _hero(name: str) -> Medal:
    return Medal(_ICONS.get(name, UNKNOWN), _MIST, INK, _TEAL, name.upper())


def _villain(villain: Villain) -> FoeMedal:
    return FoeMedal(_ICONS.get(villain.name, UNKNOWN), _GLOOM, IVORY, BLOOD, villain.name.upper())


def _artefact(name: str) -> Pin:
    return Pin(_ICONS.get(name, Symbol.SCROLL), GOLD, INK)


def _strength_of(villain: Villain) -> str:
    if bane := villain.bane:
        return f"{dice(villain.dice)}, or {bane.dice} against the {bane.artefact}"
    return f"A Villain with {dice(villain.dice)}"


def _placed(name: str, province: str, state: list[str]) -> str:
    return f"{name} in {province}" + (f" ({series(state)})" if state else "")
