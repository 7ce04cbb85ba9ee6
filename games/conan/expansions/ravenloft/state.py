"""Where the Heroes, Villains, Kobolds and Artefacts are. All of it is public."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.conan.components.expansion_data import Villain
from games.conan.expansions.action_contests.state import Bestiary
from games.conan.model.board import Board
from games.engine import Seat


@dataclass(slots=True)
class Hero:
    province: str
    neutralised: bool = False
    acted: bool = False
    """Whether this turn's action is spent."""


@dataclass(slots=True)
class RavenloftRecord(Bestiary):
    heroes: dict[str, Hero] = field(default_factory=dict)
    """By name. There are none until they enter."""
    player: Seat | None = None
    """Who leads them."""
    slain: tuple[str, ...] = ()
    kobolds_lost: int = 0
    bearers: dict[str, str] = field(default_factory=dict)
    """The Hero, or Conan, who has each Artefact that has been won."""
    unclaimed: str | None = None
    """An Artefact that both Heroes have won, while their player chooses who takes it."""
    conan_distracted: bool = False
    chosen_heroes: tuple[str, ...] = ()
    """This and the next two are the match's options of the same names."""
    western_entrance: bool = False
    handicap: bool = False

    def hero_names(self, board: Board) -> tuple[str, ...]:
        """Whether or not they have entered."""
        return self.chosen_heroes or board.box.ravenloft.heroes

    def entrance(self, board: Board) -> str:
        box = board.box.ravenloft
        if self.western_entrance and box.house_rules.western_entrance:
            return box.house_rules.western_entrance
        return box.entrance

    def handicap_of(self, board: Board, seat: Seat) -> int:
        """The empire points that a kingdom is given at final scoring."""
        if not self.handicap:
            return 0
        given = board.box.ravenloft.house_rules.handicaps(
            len(board.realms), len(board.box.kingdoms)
        )
        by_ages = given.get(board.realms[seat].kingdom)
        return by_ages[board.ages - 1] if by_ages else 0

    def foes(self, board: Board) -> list[Villain]:
        villains = board.box.ravenloft.villains
        return [villain for name, villain in villains.items() if name not in self.slain]

    def kobolds(self, board: Board) -> int:
        return board.box.ravenloft.horde.units - self.kobolds_lost

    def present(self, province: str) -> tuple[str, ...]:
        """The Heroes in a province, leaving out any who is neutralised."""
        there = (name for name, hero in self.heroes.items() if hero.province == province)
        return tuple(name for name in there if not self.heroes[name].neutralised)

    def carried_by(self, character: str) -> list[str]:
        return sorted(artefact for artefact, bearer in self.bearers.items() if bearer == character)

    def spend_actions(self, heroes: Iterable[str]) -> None:
        for name in heroes:
            self.heroes[name].acted = True
