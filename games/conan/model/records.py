"""The smaller records that the board is made of. All of them are public."""

from dataclasses import dataclass, field

from games.conan.components import DieAction, Fate, Marker, Piece
from games.conan.model.dice import ContestKind, Roll
from games.engine import Seat


@dataclass(slots=True, kw_only=True)
class Realm:
    """A player's kingdom as everyone sees it."""

    kingdom: str
    """The pick, which is its key in the box."""
    home: str
    """Also the kingdom's name."""
    fallen: bool = False
    points: int = 0
    gold: int = 0
    sorcery: int = 0
    crom: int = 0
    armies: dict[str, int] = field(default_factory=dict)
    emissaries: dict[str, int] = field(default_factory=dict)
    bid_tokens: tuple[int, ...] = ()
    tokens: tuple[str, ...] = ()
    """The adventure tokens that it was seen to take."""
    ready: tuple[str, ...] = ()
    """Table cards that can be used."""
    exhausted: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()

    def pieces(self, piece: Piece) -> dict[str, int]:
        """Its units or its emissaries, by province."""
        return self.armies if piece is Piece.UNIT else self.emissaries


@dataclass(frozen=True, slots=True)
class Holding:
    seat: Seat
    marker: Marker


@dataclass(slots=True)
class Quest:
    """The adventure that Conan is on."""

    number: int
    """From 1, counting through all the ages."""
    card: str
    track: tuple[str, ...] = ()
    """The tokens that are left, the next one first."""


@dataclass(frozen=True, slots=True)
class Levy:
    """Pieces that the active player may still place."""

    piece: Piece
    left: int
    at_home: bool = False
    spread: bool = False
    """Whether each must go to a different province."""
    placed: tuple[str, ...] = ()

    def after_placing(self, province: str) -> "Levy":
        return Levy(self.piece, self.left - 1, self.at_home, self.spread, (*self.placed, province))


@dataclass(frozen=True, slots=True)
class Removal:
    """Pieces that the active player is taking off the map."""

    piece: Piece
    left: int = 1
    needed_in: str | None = None
    """Where the piece is to go, if it is being moved because none is in reserve."""


@dataclass(slots=True)
class Turn:
    seat: Seat
    number: int = 0
    conan_stepped: bool = False
    """Whether Conan's step has gained or lost its token."""
    die: Fate | None = None
    deed: DieAction | None = None
    """The action in hand. Clearing it gives up whatever is left of the die."""
    moves: int = 0
    """Marches or journeys made with this action. Extra ones start it below zero."""
    moved: tuple[str, ...] = ()
    """Where each unit or emissary that has moved now stands."""
    levy: Levy | None = None
    removal: Removal | None = None
    token: str | None = None
    """One taken from the track, and not yet kept or traded."""
    evicted: str | None = None
    """A province whose alliance has been broken, until its old ally's units have left."""


@dataclass(slots=True)
class Contest:
    """A contest under way. Both armies of a siege or battle stand in its province."""

    strife: ContestKind
    province: str
    attacker: Seat
    defender: Seat | None
    origin: str | None = None
    """Where the attacker would retreat to."""
    forced: bool = False
    """Whether the coming roll is a forced march that is yet to be paid for."""
    rolls: int = 0
    """How many have been settled."""
    planned: tuple[Seat, ...] = ()
    """Who has given a plan. What it is, is their secret."""
    carded: tuple[Seat, ...] = ()
    """Who has said that they play a strategy card in the coming roll."""
    roll: Roll | None = None
    """The dice on the table, while they may yet be rerolled."""

    @property
    def sides(self) -> tuple[Seat, ...]:
        """The players in it, the attacker first."""
        return (self.attacker,) if self.defender is None else (self.attacker, self.defender)

    @property
    def title(self) -> str:
        return f"{self.strife.title()} in {self.province}"


@dataclass(frozen=True, slots=True)
class Auction:
    """A sealed bid that is being collected."""

    prize: str
    favours: bool
    """Whether the Conan bonus card counts in it."""


@dataclass(frozen=True, slots=True)
class AgeChangeDraft:
    """An age change that is being drafted."""

    final: bool
    """Before final scoring there are only raids to answer."""


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The same cards, less one copy of this one."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
