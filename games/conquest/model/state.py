"""Everything there is to know about a game of CONQUEST. Cards are held by name."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Annotated, TypeAlias

from games.conquest.cards import CardSet, Category, Keyword, Stack, Stats
from games.conquest.cards.units import Bonus
from games.conquest.field import Square
from games.conquest.model.house_rules import HouseRules, house_rules
from games.conquest.options import ConquestOptions
from games.engine import BY_DIGEST, Play, Seat, State


class Phase(IntEnum):
    PREP = 1
    COMBAT = 2
    RESOLVE = 3

    @property
    def label(self) -> str:
        return self.name.title()


@dataclass(slots=True)
class Piece:
    """What stands on a square."""

    owner: Seat
    card: str
    fort: bool = False
    """Whether the card lies face down as a fortification."""
    turret: str | None = None
    moved: int = 0
    pinned: bool = False
    """Whether it cannot move until its owner's turn is over."""
    bonus: Bonus | None = None
    entrenched: bool = False
    """Whether everyone saw the card before it became a fort."""

    @property
    def face(self) -> str | None:
        """The card that everyone can see, which a bare fort lacks."""
        return self.turret if self.fort else self.card

    @property
    def name(self) -> str:
        return self.face or "Fort"

    @property
    def cards(self) -> list[str]:
        return [self.card, self.turret] if self.turret else [self.card]


class Whereabouts(StrEnum):
    HAND = "hand"
    PLOTS = "plots"
    UNDER = "under"
    """Under its stack, and above whatever has gone there since."""
    HIDDEN = "hidden"
    """In any of the places that others cannot see."""
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Sighting:
    """What somebody remembers of a card that is out of sight. No rule depends on it."""

    card: str
    where: Whereabouts
    by: Seat | None = None
    """None if everyone saw it."""


@dataclass(slots=True)
class Nation:
    theme: str | None
    stacks: dict[Stack, list[str]]
    """The top card of each is its last."""
    hand: list[str] = field(default_factory=list)
    center: list[str] = field(default_factory=list)
    """The newest card is the last."""
    cabinet: list[str] = field(default_factory=list)
    plots: list[str] = field(default_factory=list)
    """Black Ops lying face down."""
    recovery: list[str] = field(default_factory=list)
    opened: bool = False
    """Whether it has drawn its opening hand."""
    settled: bool = False
    """Whether its Center has ever held a card."""
    spent: int = 0
    """Tax paid since the start of its latest turn."""
    spent_on_plots: int = 0
    """The part of `spent` that others are not shown, since a price would name the card."""
    tax_cut: int = 0
    """Taken off the tax of its next Prep. A power that raises tax makes it negative."""
    leaderless: bool = False
    successor: str | None = None
    unarmed_turns: int = 0
    recovered_in: int | None = None
    """The latest round in which it took a card from Recovery."""
    sightings: tuple[Sighting, ...] = ()
    """Of its cards, the oldest first."""


@dataclass(frozen=True, slots=True)
class Shot:
    """An attack that is declared and not yet fired. Its target is a square or `CENTER`."""

    unit: Square
    target: str


@dataclass(slots=True)
class Turn:
    seat: Seat
    phase: Phase = Phase.PREP
    population_plays: int = 0
    military_plays: int = 0
    declared: list[Shot] = field(default_factory=list)
    fired: bool = False
    cycled: int = 0
    refilled: bool = False
    passed: bool = False
    power_used: bool = False
    income: int = 0
    """What its Prep ended with, spent or not."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A piece, or a Population Center, as anyone at the table sees it at one moment."""

    square: str
    owner: Seat
    name: str
    card: str | None
    """None for a bare fort or a Center."""
    category: Category | None
    """None for a Center."""
    stats: Stats
    moves_left: int = 0
    pinned: bool = False
    bonus: Bonus | None = None
    """It is counted in `stats`."""

    def can_capture(self, target: "Figure") -> bool:
        return Keyword.CAPTURE in self.stats.keywords and target.category is Category.VEHICLE

    def __str__(self) -> str:
        return f"{self.name} {self.square}" if self.category else "the Center"


class Cause(StrEnum):
    """The keyword behind a roll that nobody declared."""

    AMBUSH = "ambush"
    BLAST = "blast"
    MINES = "mines"


@dataclass(frozen=True, slots=True)
class Clash:
    """One roll of firepower against resistance."""

    attacker: Figure
    defender: Figure
    attack: tuple[int, ...]
    defence: tuple[int, ...]
    counter_strike: bool = False
    cause: Cause | None = None

    @property
    def kills(self) -> bool:
        return sum(self.attack) > sum(self.defence)

    @property
    def captures(self) -> bool:
        declared = not (self.counter_strike or self.cause)
        return declared and self.kills and self.attacker.can_capture(self.defender)

    @property
    def deed(self) -> str:
        """The verb between attacker and defender."""
        deeds = {Cause.AMBUSH: "ambushes", Cause.BLAST: "blasts", Cause.MINES: "goes off under"}
        if self.cause:
            return deeds[self.cause]
        return "strikes back at" if self.counter_strike else "attacks"


@dataclass(slots=True)
class Marks:
    """The traces of one turn's Combat, which the board shows until the next Prep is over."""

    seat: Seat
    round: int
    paths: list[tuple[Square, ...]] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    sabotaged: list[Figure] = field(default_factory=list)
    """Lost without a roll against them: to a Black Op, or by firing their one shot."""


class _WithHouseRules(State):
    """Room to keep what follows from the options, outside the fields that are saved."""

    __slots__ = ("_house",)

    _house: HouseRules


@dataclass(slots=True, kw_only=True)
class ConquestState(_WithHouseRules):
    cards: Annotated[CardSet, BY_DIGEST]
    options: ConquestOptions
    nations: list[Nation]
    turn: Turn
    marks: Marks
    direction_chosen: bool = False
    pieces: dict[Square, Piece] = field(default_factory=dict)

    def pieces_of(self, seat: Seat) -> dict[Square, Piece]:
        return {square: piece for square, piece in self.pieces.items() if piece.owner == seat}

    def army_of(self, seat: Seat) -> list[Square]:
        """Where a nation's mobile units stand. Forts, turrets and structures are no army."""
        mobile = self.cards.mobile
        return [
            square
            for square, piece in self.pieces.items()
            if piece.owner == seat and not piece.fort and piece.card in mobile
        ]

    @property
    def house(self) -> HouseRules:
        try:
            return self._house
        except AttributeError:
            house = house_rules(self.options, self.cards.rules.edition, len(self.nations))
            object.__setattr__(self, "_house", house)
            return house

    @property
    def borders_closed(self) -> bool:
        return self.round <= self.house.closed_rounds


ConquestPlay: TypeAlias = Play[ConquestState]
