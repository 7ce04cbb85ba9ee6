"""What the log tells of an Action Contest. Its dice are told as any other roll's are."""

from dataclasses import dataclass
from typing import Literal

from games.engine import Event
from games.engine.events import Loss, Personal
from games.engine.wording import series


def agreeing(names: tuple[str, ...], singular: str, plural: str) -> str:
    """Say "Kat attacks" or "Alissa and Kat attack"."""
    return f"{series(names)} {plural if names[1:] else singular}"


@dataclass(frozen=True, slots=True)
class Challenged(Personal):
    characters: tuple[str, ...]
    foe: str
    province: str
    kind: Literal["challenged"] = "challenged"

    def __str__(self) -> str:
        attack = agreeing(self.characters, "attacks", "attack")
        return f"{attack} {self.foe} in {self.province}, for {self.who}."


@dataclass(frozen=True, slots=True)
class Vanquished(Personal):
    characters: tuple[str, ...]
    foe: str
    kind: Literal["vanquished"] = "vanquished"

    def __str__(self) -> str:
        return f"{agreeing(self.characters, 'slays', 'slay')} {self.foe}."


@dataclass(frozen=True, slots=True)
class Neutralised(Loss):
    characters: tuple[str, ...]
    kind: Literal["neutralised"] = "neutralised"

    def __str__(self) -> str:
        return f"{agreeing(self.characters, 'is', 'are')} neutralised."


@dataclass(frozen=True, slots=True)
class StoodUp(Event):
    characters: tuple[str, ...]
    kind: Literal["stood-up"] = "stood-up"

    def __str__(self) -> str:
        return f"{agreeing(self.characters, 'stands', 'stand')} up again."


EVENTS = (Challenged, Vanquished, Neutralised, StoodUp)
