"""What the log tells of the Heroes, the Artefacts and the Kobold Horde."""

from dataclasses import dataclass
from typing import Literal

from games.engine import Event
from games.engine.events import Personal
from games.engine.wording import count, series


@dataclass(frozen=True, slots=True)
class HeroesEntered(Event):
    heroes: tuple[str, ...]
    province: str
    kind: Literal["heroes-entered"] = "heroes-entered"

    def __str__(self) -> str:
        return f"The Heroes, {series(self.heroes)}, arrive in {self.province}."


@dataclass(frozen=True, slots=True)
class HeroesReleased(Personal):
    kind: Literal["heroes-released"] = "heroes-released"

    def __str__(self) -> str:
        return f"With the age, {self.who}'s lead of the Heroes comes to an end."


@dataclass(frozen=True, slots=True)
class Travelled(Event):
    hero: str
    origin: str
    destination: str
    kind: Literal["travelled"] = "travelled"

    def __str__(self) -> str:
        return f"{self.hero} travels from {self.origin} to {self.destination}."


@dataclass(frozen=True, slots=True)
class Distracted(Event):
    hero: str
    kind: Literal["distracted"] = "distracted"

    def __str__(self) -> str:
        return f"{self.hero} distracts Conan, who helps nobody for the rest of this turn."


@dataclass(frozen=True, slots=True)
class RaiderRouted(Event):
    province: str
    kind: Literal["raider-routed"] = "raider-routed"

    def __str__(self) -> str:
        return f"The Heroes drive a raider out of {self.province}."


@dataclass(frozen=True, slots=True)
class ArtefactTaken(Event):
    character: str
    artefact: str
    kind: Literal["artefact-taken"] = "artefact-taken"

    def __str__(self) -> str:
        return f"{self.character} takes the {self.artefact}."


@dataclass(frozen=True, slots=True)
class AdventureWon(Personal):
    adventure: str
    kind: Literal["adventure-won"] = "adventure-won"

    def __str__(self) -> str:
        return f"{self.who} completes the adventure “{self.adventure}”."


@dataclass(frozen=True, slots=True)
class KoboldFell(Event):
    province: str
    left: int
    kind: Literal["kobold-fell"] = "kobold-fell"

    def __str__(self) -> str:
        if self.left:
            return f"A Kobold falls in {self.province}, leaving {count(self.left, 'Kobold')}."
        return f"The last Kobold falls in {self.province}, and the Horde is broken for good."


EVENTS = (
    *(HeroesEntered, HeroesReleased, Travelled, Distracted),
    *(RaiderRouted, ArtefactTaken, AdventureWon, KoboldFell),
)
