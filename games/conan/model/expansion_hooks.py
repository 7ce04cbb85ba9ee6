"""The points at which an expansion plugs in. The base game calls them and knows no more."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from functools import cache
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, Self, TypeAlias

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from games.conan.model.dice import Edge, Matchup
from games.conan.options import ConanOptions
from games.engine import Action, Event, Question, Seat, Step
from games.engine.copying import copy_of

if TYPE_CHECKING:
    from games.conan.model.board import Board
    from games.conan.model.state import ConanPlay, ConanState

Steps: TypeAlias = "Sequence[Step[ConanState]]"
Verbs: TypeAlias = tuple[type[Action[Any, Any]], ...]


class Moment(IntEnum):
    """A question of the base game that can take an expansion's verbs as well as its own."""

    CONAN_STEP = auto()
    FATE = auto()
    MILITARY = auto()
    INTRIGUE = auto()
    CONAN_ACTION = auto()
    COURT = auto()


class Garrison(NamedTuple):
    """An army of no player's, which is besieged like one and keeps intrigue out."""

    name: str
    units: int


class Award(NamedTuple):
    """Empire points won or lost, with words that complete "for ..."."""

    points: int
    reason: str


class Expansion:
    """An expansion's state, with its rules as methods that do nothing until overridden.

    A subclass is a dataclass whose fields all have defaults. It lies on the board, so every view
    has a copy and it holds no secret: those belong in its steps or in a player's `Hand`.
    """

    __slots__ = ()

    option: ClassVar[str]
    """The switch that turns it on, and its permanent tag in a dump."""
    title: ClassVar[str]
    steps: ClassVar[tuple[type[Step[Any]], ...]] = ()
    events: ClassVar[tuple[type[Event], ...]] = ()
    questions: ClassVar[tuple[Question, ...]] = ()
    extra_verbs: ClassVar[Mapping[Moment, Verbs]] = MappingProxyType({})
    payments: ClassVar[tuple[str, ...]] = ()
    """Whatever it adds that can pay for a reroll."""

    def __init_subclass__(cls) -> None:
        if "option" in vars(cls):
            _KINDS[cls.option] = cls

    @classmethod
    def under(cls, options: ConanOptions) -> Self:
        """A fresh record, for a match with these options."""
        return cls()

    @classmethod
    def of(cls, board: "Board") -> Self:
        """Its record, for rules that run only when it is on."""
        record = board.expansion(cls)
        assert record
        return record

    def copy(self) -> Self:
        return copy_of(self)

    # The course of the game

    def set_up(self, play: "ConanPlay") -> None:
        """Lay out its pieces, before the first adventure."""

    def bids(self, board: "Board") -> Steps:
        """What follows each bid for Conan. A further bid is a subclass of `SealedBid`."""
        return ()

    def conan_step(self, board: "Board", seat: Seat) -> "Step[ConanState] | None":
        """A step to take in place of Conan's."""
        return None

    def turn_start(self, board: "Board", seat: Seat, steps: Steps) -> Steps:
        """What comes before the fate die, given what would otherwise."""
        return steps

    def turn_end(self, play: "ConanPlay") -> None:
        """Undo whatever lasts for one turn."""

    def forbids(self, board: "Board", seat: Seat, verb: type[Action[Any, Any]]) -> str | None:
        """Why a verb that the base game would allow cannot be used now."""
        return None

    def confines_conan(self, board: "Board") -> str | None:
        """Why Conan cannot leave his province now."""
        return None

    # Contests

    def garrison(self, board: "Board", province: str) -> Garrison | None:
        return None

    def garrison_loses(self, play: "ConanPlay", province: str, victor: Seat) -> None:
        """Take a unit from its garrison in this province, if it has one there."""

    def garrison_gives_crom(self, board: "Board", province: str) -> bool:
        """Whether beating its garrison in this province counts as beating a player."""
        return False

    def edges(self, board: "Board", matchup: Matchup, *, attacking: bool) -> Iterable[Edge]:
        """What it does to one side's dice."""
        return ()

    def sidelines_conan(self, board: "Board") -> bool:
        """Whether Conan has no effect on rolls for now."""
        return False

    def can_pay(self, seat: Seat, payment: str) -> bool:
        """Whether a player has one of its `payments` to spend."""
        return False

    def pay(self, seat: Seat, payment: str) -> None:
        """Spend one of its `payments`."""

    # Age change and scoring

    def tolls(self, board: "Board", seat: Seat) -> Iterable[Award]:
        """Points lost along with the raids, at each age change and at the end."""
        return ()

    def income(self, board: "Board", seat: Seat) -> int:
        """Further gold, at each age change and at the end."""
        return 0

    def age_change(self, play: "ConanPlay") -> None:
        """Whatever else happens between two ages."""

    def final_awards(self, board: "Board", seat: Seat) -> Iterable[Award]:
        return ()

    def withdraw(self, play: "ConanPlay", seat: Seat) -> None:
        """Forget a player who has conceded."""

    # Text and the computer player

    def standing(self, board: "Board", seat: Seat) -> Iterable[str]:
        """A few words each, for a player's line in the standings."""
        return ()

    def sights(self, board: "Board", province: str) -> Iterable[str]:
        """A few words each, on what it has in a province."""
        return ()

    def advise(self, view: Any, actions: Sequence[Any], rng: Random) -> Action[Any, Any] | None:
        """The computer's choice, or None to leave it to the base game's verbs.

        An override takes a `ConanView` and `Verb`s, which the model cannot import.
        """
        return None


_KINDS: dict[str, type[Expansion]] = {}


@cache
def _format(option: str) -> TypeAdapter[Expansion]:
    return TypeAdapter(_KINDS[option])


def _save(expansion: Expansion) -> dict[str, Any]:
    return {expansion.option: _format(expansion.option).dump_python(expansion, mode="json")}


def _load(saved: Expansion | dict[str, Any]) -> Expansion:
    if isinstance(saved, Expansion):
        return saved
    [(option, fields)] = saved.items()
    if option not in _KINDS:
        raise ValueError(f"there is no expansion called {option}")
    return _format(option).validate_python(fields)


AnyExpansion: TypeAlias = Annotated[Expansion, PlainValidator(_load), PlainSerializer(_save)]
"""Saved under its option's name, so that the board need not list the kinds."""
