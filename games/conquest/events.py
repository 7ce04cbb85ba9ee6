"""Everything that can be told in the log of a game of CONQUEST."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from games.conquest.field import CENTER, Square
from games.conquest.odds import chance_to_kill
from games.conquest.state import Clash, Figure
from games.engine import Event, Seat, player
from games.engine.wording import count, percent, series


def _tally(cards: tuple[str, ...]) -> str:
    """Say "Farmers ×2 and Tank"."""
    copies = Counter(cards)
    return series(name if many == 1 else f"{name} ×{many}" for name, many in copies.items())


@dataclass(frozen=True, slots=True)
class _Loss(Event):
    """Something bad that befalls one seat."""

    seat: Seat

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    rolls: tuple[tuple[Seat, int], ...]
    starter: Seat | None
    kind: Literal["rolled-off"] = "rolled-off"

    def __str__(self) -> str:
        rolls = series(f"{player(seat)} rolls {roll}" for seat, roll in self.rolls)
        outcome = "a tie" if self.starter is None else f"{player(self.starter)} starts"
        return f"{rolls}: {outcome}."


@dataclass(frozen=True, slots=True)
class OrderChosen(Event):
    order: tuple[Seat, ...]
    kind: Literal["order-chosen"] = "order-chosen"

    def __str__(self) -> str:
        return f"The order of play is {series(map(player, self.order), 'then')}."


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    heading = True

    seat: Seat
    round: int
    kind: Literal["turn-began"] = "turn-began"

    def __str__(self) -> str:
        return f"Round {self.round}: {player(self.seat)}"


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: Seat
    population: int
    military: int
    kind: Literal["drew"] = "drew"

    def __str__(self) -> str:
        numbers = {"Population": self.population, "Military": self.military}
        stacks = series(
            f"{cards} from the {stack} stack" for stack, cards in numbers.items() if cards
        )
        return f"{player(self.seat)} draws {stacks}."


@dataclass(frozen=True, slots=True)
class Secret(Event):
    """Names the cards behind a public event, to their owner alone."""

    seat: Seat
    cards: tuple[str, ...]
    kind: Literal["secret"] = "secret"

    def seen_by(self, viewer: Seat | None) -> bool:
        return viewer == self.seat

    def __str__(self) -> str:
        return f"Only you know that it is {series(self.cards)}."


@dataclass(frozen=True, slots=True)
class Received(Event):
    reveals = True

    seat: Seat
    cards: tuple[str, ...]
    kind: Literal["received"] = "received"

    def seen_by(self, viewer: Seat | None) -> bool:
        return viewer == self.seat

    def __str__(self) -> str:
        return f"You get {_tally(self.cards)}."


@dataclass(frozen=True, slots=True)
class Settled(Event):
    seat: Seat
    card: str
    population: int
    kind: Literal["settled"] = "settled"

    def __str__(self) -> str:
        return f"{player(self.seat)} plays {self.card}: Population is now {self.population}."


@dataclass(frozen=True, slots=True)
class Elected(Event):
    seat: Seat
    advisor: str
    kind: Literal["elected"] = "elected"

    def __str__(self) -> str:
        return f"{player(self.seat)} elects {self.advisor}."


class Departure(StrEnum):
    VOTES = "votes"
    DISMISSED = "dismissed"
    OUSTED = "ousted"


@dataclass(frozen=True, slots=True)
class Unseated(_Loss):
    advisor: str
    cause: Departure
    kind: Literal["unseated"] = "unseated"

    def __str__(self) -> str:
        fate = "loses the vote" if self.cause is Departure.VOTES else f"is {self.cause}"
        return f"{player(self.seat)}'s Advisor {self.advisor} {fate} and returns to the stack."


@dataclass(frozen=True, slots=True)
class Deployed(Event):
    seat: Seat
    card: str
    square: Square
    replaced: tuple[str, ...] = ()
    kind: Literal["deployed"] = "deployed"

    def __str__(self) -> str:
        entry = _entry(self.card, self.square, self.replaced)
        return f"{player(self.seat)} deploys {entry}."


@dataclass(frozen=True, slots=True)
class Mustered(Event):
    seat: Seat
    card: str
    square: Square
    replaced: tuple[str, ...]
    population: int
    kind: Literal["mustered"] = "mustered"

    def __str__(self) -> str:
        entry = _entry(self.card, self.square, self.replaced)
        return f"{player(self.seat)} musters {entry}: Population is now {self.population}."


def _entry(card: str, square: Square, replaced: tuple[str, ...]) -> str:
    old = f", sending {series(replaced)} to Recovery" if replaced else ""
    return f"{card} at {square}{old}"


@dataclass(frozen=True, slots=True)
class Fortified(Event):
    seat: Seat
    square: Square
    unit: str | None = None
    kind: Literal["fortified"] = "fortified"

    def __str__(self) -> str:
        deed = f"turns {self.unit} into" if self.unit else "builds"
        return f"{player(self.seat)} {deed} a fort at {self.square}."


@dataclass(frozen=True, slots=True)
class Plotted(Event):
    seat: Seat
    kind: Literal["plotted"] = "plotted"

    def __str__(self) -> str:
        return f"{player(self.seat)} lays a Black Op face down."


@dataclass(frozen=True, slots=True)
class Moved(Event):
    unit: str
    start: Square
    end: Square
    invades: Seat | None = None
    kind: Literal["moved"] = "moved"

    def __str__(self) -> str:
        invasion = "" if self.invades is None else f", invading {player(self.invades)}"
        return f"{self.unit} {self.start} → {self.end}{invasion}."


@dataclass(frozen=True, slots=True)
class Clashed(Event):
    clash: Clash
    kind: Literal["clashed"] = "clashed"

    def hurts(self, seat: Seat) -> bool:
        defender = self.clash.defender
        return self.clash.kills and defender.owner == seat and defender.square != CENTER

    def __str__(self) -> str:
        clash = self.clash
        deed = "strikes back at" if clash.counter_strike else "attacks"
        odds = percent(chance_to_kill(clash.attacker, clash.defender))
        if clash.defender.square == CENTER:
            target, hit = f"{player(clash.defender.owner)}'s Center", "a hit"
        else:
            target, hit = str(clash.defender), "destroyed"
        return (
            f"{clash.attacker} {deed} {target} ({odds}): "
            f"{sum(clash.attack)} to {sum(clash.defence)}, {hit if clash.kills else 'no effect'}."
        )


@dataclass(frozen=True, slots=True)
class Wasted(Event):
    attacker: Figure
    kind: Literal["wasted"] = "wasted"

    def __str__(self) -> str:
        return f"{self.attacker} wastes its shot: the target is already gone."


@dataclass(frozen=True, slots=True)
class PopulationKilled(_Loss):
    cards: tuple[str, ...]
    left: int
    kind: Literal["population-killed"] = "population-killed"

    def __str__(self) -> str:
        return f"{player(self.seat)} loses {_tally(self.cards)}: Population is now {self.left}."


@dataclass(frozen=True, slots=True)
class Cycled(Event):
    seat: Seat
    stack: str
    kind: Literal["cycled"] = "cycled"

    def __str__(self) -> str:
        return f"{player(self.seat)} puts a card under the {self.stack.title()} stack."


@dataclass(frozen=True, slots=True)
class Recovered(Event):
    seat: Seat
    card: str
    kind: Literal["recovered"] = "recovered"

    def __str__(self) -> str:
        return f"{player(self.seat)} recovers {self.card} to the bottom of its stack."


@dataclass(frozen=True, slots=True)
class Launched(Event):
    seat: Seat
    card: str
    victim: Seat
    needed: int
    roll: int
    kind: Literal["launched"] = "launched"

    def __str__(self) -> str:
        outcome = "it succeeds" if self.roll >= self.needed else "it fails"
        return (
            f"{player(self.seat)} launches {self.card} at {player(self.victim)}, "
            f"needs {self.needed} and rolls {self.roll}: {outcome}."
        )


@dataclass(frozen=True, slots=True)
class Sabotaged(_Loss):
    unit: str
    square: Square
    kind: Literal["sabotaged"] = "sabotaged"

    def __str__(self) -> str:
        return f"{player(self.seat)} loses {self.unit} {self.square}."


@dataclass(frozen=True, slots=True)
class TaxCut(_Loss):
    amount: int
    kind: Literal["tax-cut"] = "tax-cut"

    def __str__(self) -> str:
        return f"{player(self.seat)}'s next tax is cut by {self.amount}."


@dataclass(frozen=True, slots=True)
class Assassinated(_Loss):
    kind: Literal["assassinated"] = "assassinated"

    def __str__(self) -> str:
        return (
            f"{player(self.seat)}'s leader is assassinated. "
            "An Advisor must take office at the end of their next Prep."
        )


@dataclass(frozen=True, slots=True)
class TookOffice(Event):
    seat: Seat
    advisor: str
    kind: Literal["took-office"] = "took-office"

    def __str__(self) -> str:
        return f"{self.advisor} leaves the Cabinet to lead {player(self.seat)}'s nation."


@dataclass(frozen=True, slots=True)
class Unarmed(_Loss):
    kind: Literal["unarmed"] = "unarmed"

    def __str__(self) -> str:
        return f"{player(self.seat)} has no army, and loses if their next turn starts without one."


class Defeat(StrEnum):
    """The ways to lose. The last defeat of a game is its `Result.reason`."""

    OCCUPATION = "occupation"
    POPULATION = "population"
    ARMY = "army"
    ASSASSINATION = "assassination"
    CONCESSION = "concession"


_DEFEATS = {
    Defeat.OCCUPATION: "is defeated: their territory is occupied",
    Defeat.POPULATION: "is defeated: their Population is gone",
    Defeat.ARMY: "is defeated: they can no longer sustain an army",
    Defeat.ASSASSINATION: "is defeated: nobody can replace their leader",
    Defeat.CONCESSION: "concedes",
}


@dataclass(frozen=True, slots=True)
class Defeated(_Loss):
    cause: Defeat
    kind: Literal["defeated"] = "defeated"

    def __str__(self) -> str:
        return f"{player(self.seat)} {_DEFEATS[self.cause]}."


@dataclass(frozen=True, slots=True)
class Withdrew(Event):
    """A unit leaves the mat of a defeated nation."""

    seat: Seat
    unit: str
    square: Square | None
    kind: Literal["withdrew"] = "withdrew"

    def hurts(self, seat: Seat) -> bool:
        return seat == self.seat and self.square is None

    def __str__(self) -> str:
        fate = f"returns to {self.square}" if self.square else "goes to Recovery for lack of room"
        return f"{player(self.seat)}'s {self.unit} {fate}."


@dataclass(frozen=True, slots=True)
class Scored(Event):
    """One nation's standing when the round limit is reached."""

    seat: Seat
    invaders: int
    population: int
    units: int
    kind: Literal["scored"] = "scored"

    def __str__(self) -> str:
        return (
            f"{player(self.seat)} ends with {count(self.invaders, 'unit')} on foreign ground, "
            f"{self.population} Population and {count(self.units, 'unit')} in all."
        )


EVENTS = (
    *(RolledOff, OrderChosen, TurnBegan, Drew, Secret, Received),
    *(Settled, Elected, Unseated, Deployed, Mustered, Fortified, Plotted),
    *(Moved, Clashed, Wasted, PopulationKilled),
    *(Cycled, Recovered, Launched, Sabotaged, TaxCut, Assassinated, TookOffice),
    *(Unarmed, Defeated, Withdrew, Scored),
)
