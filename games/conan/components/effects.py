"""What a kingdom card can do. Each word of the vocabulary makes its own rules text."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from games.conan.components.enums import Face, Piece, Terrain
from games.engine import Term
from games.engine.wording import count, series


def dice(number: int) -> str:
    return count(number, "die", "dice")


def riches(gold: int, sorcery: int) -> str:
    """Say "2 gold and 1 sorcery", leaving out what there is none of."""
    amounts = {"gold": gold, "sorcery": sorcery}
    return series(f"{amount} {what}" for what, amount in amounts.items() if amount)


class Occasion(Term):
    """The rolls that a card can be used in."""

    contest: Literal["any", "military", "intrigue", "campaign", "forced-march"] = "any"
    defending: bool = False
    terrain: Terrain | None = None

    @property
    def text(self) -> str:
        kind = "" if self.contest == "any" else f"{self.contest} "
        ground = f" on {self.terrain}" if self.terrain else ""
        side = " when you defend" if self.defending else ""
        return f"one {kind}roll{ground}{side}"


class AddDice(Term):
    do: Literal["add-dice"]
    dice: PositiveInt

    @property
    def text(self) -> str:
        return f"+{dice(self.dice)}"


class TakeDice(Term):
    do: Literal["take-dice"]
    dice: PositiveInt

    @property
    def text(self) -> str:
        return f"the other side rolls {dice(self.dice)} fewer"


class Score(Term):
    do: Literal["score"]
    face: Face

    @property
    def text(self) -> str:
        return f"{self.face.plural} succeed"


class FreeMarch(Term):
    do: Literal["free-march"]

    @property
    def text(self) -> str:
        return "the march costs no unit"


class SaveUnit(Term):
    do: Literal["save-unit"]

    @property
    def text(self) -> str:
        return "if you would lose a unit, keep it"


class ForceReroll(Term):
    do: Literal["force-reroll"]
    sorcery: PositiveInt

    @property
    def text(self) -> str:
        return f"if you are losing, pay {self.sorcery} sorcery and the other side rerolls"


Reaction: TypeAlias = SaveUnit | ForceReroll
"""An effect that waits for the dice, and whose card is spent only if it is set off."""
RollEffect: TypeAlias = Annotated[
    AddDice | TakeDice | Score | FreeMarch | SaveUnit | ForceReroll, Field(discriminator="do")
]


class Gain(Term):
    do: Literal["gain"]
    gold: NonNegativeInt = 0
    sorcery: NonNegativeInt = 0

    @property
    def text(self) -> str:
        return f"Gain {riches(self.gold, self.sorcery) or 'nothing'}."


class Place(Term):
    do: Literal["place"]
    piece: Piece
    number: PositiveInt
    at_home: bool = False

    @field_validator("piece")
    @classmethod
    def _check_piece(cls, piece: Piece) -> Piece:
        if piece not in (Piece.UNIT, Piece.EMISSARY):
            raise ValueError("only a unit or an emissary can be placed")
        return piece

    @property
    def text(self) -> str:
        where = "at home" if self.at_home else "in friendly provinces"
        return f"Place {self.piece.times(self.number)} {where}."


class ClearRaiders(Term):
    do: Literal["clear-raiders"]
    number: PositiveInt

    @property
    def text(self) -> str:
        return f"Remove up to {count(self.number, 'raider')} anywhere."


class DrawStrategy(Term):
    do: Literal["draw-strategy"]
    number: PositiveInt

    @property
    def text(self) -> str:
        return f"Draw {count(self.number, 'strategy card')}."


class MilitaryAction(Term):
    do: Literal["military-action"]
    extra_marches: PositiveInt

    @property
    def text(self) -> str:
        marches = count(self.extra_marches, "extra march", "extra marches")
        return f"Make {marches}, then take a Military action."


EventEffect: TypeAlias = Annotated[
    Gain | Place | ClearRaiders | DrawStrategy | MilitaryAction, Field(discriminator="do")
]
