"""Age changes, the crowning and the end."""

from dataclasses import dataclass
from typing import Literal

from games.conan.components import Category
from games.engine import Event, Seat, player
from games.engine.events import Personal
from games.engine.wording import count, series


@dataclass(frozen=True, slots=True)
class AgeEnded(Event):
    heading = True

    age: int
    final: bool
    kind: Literal["age-ended"] = "age-ended"

    def __str__(self) -> str:
        return "Final scoring" if self.final else f"The end of age {self.age}"


@dataclass(frozen=True, slots=True)
class DecreesOpened(Event):
    reveals = True

    kind: Literal["decrees-opened"] = "decrees-opened"

    def __str__(self) -> str:
        return "Every kingdom's decrees take effect."


@dataclass(frozen=True, slots=True)
class Repelled(Personal):
    province: str
    kind: Literal["repelled"] = "repelled"

    def __str__(self) -> str:
        return f"{self.who} gives up a unit to drive the raiders from {self.province}."


@dataclass(frozen=True, slots=True)
class RaidersLeft(Event):
    kind: Literal["raiders-left"] = "raiders-left"

    def __str__(self) -> str:
        return "All raiders leave the map."


@dataclass(frozen=True, slots=True)
class CardsRefreshed(Event):
    kind: Literal["cards-refreshed"] = "cards-refreshed"

    def __str__(self) -> str:
        return "Every table card is ready again."


@dataclass(frozen=True, slots=True)
class Scored(Personal):
    points: int
    reason: str
    total: int
    kind: Literal["scored"] = "scored"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat and self.points < 0

    def __str__(self) -> str:
        change = "loses" if self.points < 0 else "gains"
        points = count(abs(self.points), "empire point")
        return f"{self.who} {change} {points} for {self.reason}, and has {self.total}."


@dataclass(frozen=True, slots=True)
class Spent(Personal):
    gold: int
    kind: Literal["spent"] = "spent"

    def __str__(self) -> str:
        return f"{self.who} spends {self.gold} gold."


@dataclass(frozen=True, slots=True)
class ObjectiveShown(Event):
    reveals = True

    name: str
    goal: str
    points: int
    kind: Literal["objective-shown"] = "objective-shown"

    def __str__(self) -> str:
        return f"New objective: {self.name}, for {count(self.points, 'empire point')}. {self.goal}."


@dataclass(frozen=True, slots=True)
class ArtifactAwarded(Event):
    reveals = True

    artifact: str
    holder: Seat | None
    former: Seat | None = None
    kind: Literal["artifact-awarded"] = "artifact-awarded"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.former != self.holder

    def __str__(self) -> str:
        if self.holder is None:
            return f"{self.artifact} goes to nobody."
        change = "stays with" if self.holder == self.former else "goes to"
        return f"{self.artifact} {change} {player(self.holder)}."


@dataclass(frozen=True, slots=True)
class TokensShown(Event):
    reveals = True

    category: Category
    totals: tuple[tuple[Seat, int], ...]
    kind: Literal["tokens-shown"] = "tokens-shown"

    def __str__(self) -> str:
        totals = series(f"{player(seat)} has {total}" for seat, total in self.totals)
        return f"In {self.category} tokens, {totals}."


@dataclass(frozen=True, slots=True)
class LeadUnscored(Personal):
    lead: str
    king: Seat
    kind: Literal["lead-unscored"] = "lead-unscored"

    def __str__(self) -> str:
        return (
            f"{self.who} scores nothing for {self.lead}: "
            f"only {player(self.king)}, who crowned Conan, may score for tokens."
        )


@dataclass(frozen=True, slots=True)
class Crowned(Personal):
    succeeded: bool
    kind: Literal["crowned"] = "crowned"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat and not self.succeeded

    def __str__(self) -> str:
        if self.succeeded:
            return f"{self.who} crowns Conan king."
        return f"Conan scorns {self.who}'s crown, and takes their head. They are out of the game."


@dataclass(frozen=True, slots=True)
class Conceded(Personal):
    game_goes_on: bool
    kind: Literal["conceded"] = "conceded"

    def __str__(self) -> str:
        leaving = ", and their pieces leave the map" if self.game_goes_on else ""
        return f"{self.who} concedes{leaving}."


@dataclass(frozen=True, slots=True)
class Ranked(Event):
    points: tuple[tuple[Seat, int], ...]
    kind: Literal["ranked"] = "ranked"

    def __str__(self) -> str:
        scores = series(f"{player(seat)} has {points}" for seat, points in self.points)
        best = [points for _, points in self.points[:2]]
        tie = (
            " A tie goes to the most provinces, then the most gold." if best[:1] == best[1:] else ""
        )
        return f"Empire points: {scores}.{tie}"
