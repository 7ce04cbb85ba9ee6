"""Turns, cards, and pieces that move in peace."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from games.conan.components import DieAction, Fate, Piece
from games.conan.components.effects import riches
from games.engine import Event
from games.engine.events import Personal
from games.engine.wording import count, series, tally


@dataclass(frozen=True, slots=True)
class Enthroned(Personal):
    kingdom: str
    kind: Literal["enthroned"] = "enthroned"

    def __str__(self) -> str:
        return f"{self.who} rules {self.kingdom}."


@dataclass(frozen=True, slots=True)
class TurnBegan(Personal):
    heading = True

    kingdom: str
    kind: Literal["turn-began"] = "turn-began"

    def __str__(self) -> str:
        return f"{self.who}'s turn, for {self.kingdom}"


@dataclass(frozen=True, slots=True)
class FateRolled(Event):
    reveals = True

    faces: tuple[Fate, ...]
    kind: Literal["fate-rolled"] = "fate-rolled"

    def __str__(self) -> str:
        return f"The fate dice show {tally(face.label for face in self.faces)}."


@dataclass(frozen=True, slots=True)
class TookDie(Personal):
    die: Fate
    deed: DieAction
    kind: Literal["took-die"] = "took-die"

    def __str__(self) -> str:
        purpose = "" if self.die.value == self.deed.value else f", for {self.deed.title()}"
        return f"{self.who} takes the {self.die.label} die{purpose}."


@dataclass(frozen=True, slots=True)
class Drew(Personal):
    reveals = True

    kingdom: int
    strategy: int
    kind: Literal["drew"] = "drew"

    def __str__(self) -> str:
        drawn = {"kingdom card": self.kingdom, "strategy card": self.strategy}
        return f"{self.who} draws {series(count(n, noun) for noun, n in drawn.items() if n)}."


@dataclass(frozen=True, slots=True)
class Readied(Personal):
    reveals = True

    card: str
    cost: int
    kind: Literal["readied"] = "readied"

    def __str__(self) -> str:
        return f"{self.who} pays {self.cost} gold to make {self.card} ready."


@dataclass(frozen=True, slots=True)
class Played(Personal):
    reveals = True

    cards: tuple[str, ...]
    kind: Literal["played"] = "played"

    def __str__(self) -> str:
        return f"{self.who} plays {tally(self.cards)}."


@dataclass(frozen=True, slots=True)
class Discarded(Personal):
    reveals = True

    card: str
    kind: Literal["discarded"] = "discarded"

    def __str__(self) -> str:
        return f"{self.who} discards {self.card}."


@dataclass(frozen=True, slots=True)
class Gained(Personal):
    gold: int = 0
    sorcery: int = 0
    source: str = ""
    kind: Literal["gained"] = "gained"

    def __str__(self) -> str:
        source = f" from {self.source}" if self.source else ""
        return f"{self.who} gains {riches(self.gold, self.sorcery) or 'nothing'}{source}."


@dataclass(frozen=True, slots=True)
class Moved(Personal):
    piece: Piece
    number: int
    origin: str
    destination: str
    kind: Literal["moved"] = "moved"

    def __str__(self) -> str:
        pieces = self.piece.times(self.number)
        return f"{self.who} moves {pieces} from {self.origin} to {self.destination}."


@dataclass(frozen=True, slots=True)
class Placed(Personal):
    piece: Piece
    provinces: tuple[str, ...]
    """One for each piece."""
    kind: Literal["placed"] = "placed"

    def __str__(self) -> str:
        spread = Counter(self.provinces).items()
        pieces = (f"{self.piece.times(number)} in {province}" for province, number in spread)
        return f"{self.who} places {series(pieces)}."


@dataclass(frozen=True, slots=True)
class Removed(Personal):
    piece: Piece
    province: str
    kind: Literal["removed"] = "removed"

    def __str__(self) -> str:
        return f"{self.who} takes a {self.piece} from {self.province}."
