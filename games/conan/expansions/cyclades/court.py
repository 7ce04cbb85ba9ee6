"""Two more uses for a Court action: to build, and to recruit followers."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import product, starmap
from typing import Annotated, Self

from games.conan.components.expansion_data import CycladesSet
from games.conan.expansions.cyclades import events
from games.conan.expansions.cyclades.state import Building, CycladesRecord, Follower
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules import supply
from games.conan.verbs import Verb, choice_argument
from games.conan.view import ConanView
from games.engine import Caption, Seat
from games.engine.wording import count, series

OPTION = "cyclades"


_ONE_OF_EACH_PRICE = (Building.ACADEMY, Building.METROPOLIS)


class CycladesVerb(Verb):
    __slots__ = ()

    expansion = command = OPTION


def _benefit(building: Building, numbers: CycladesSet) -> str:
    points = count(numbers.metropolis_points, "empire point")
    return {
        Building.ACADEMY: "Lets you recruit Philosophers, who make building cheaper.",
        Building.TEMPLE: "Lets you recruit Priests, who pay for rerolls.",
        Building.FORUM: f"Pays {numbers.forum_gold} gold at each age change, and at the end.",
        Building.PALACE: "Lets you found a Metropolis.",
        Building.METROPOLIS: f"Scores {points} at the end.",
    }[building]


@dataclass(frozen=True, slots=True)
class Build(CycladesVerb):
    """Build in your home with a Court action, in place of drawing cards."""

    verb = "build"
    title = "Build at home"

    building: Annotated[Building, choice_argument("building", "What to build", Building)]

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board = state.board
        estate, gold = CycladesRecord.of(board).estate(seat), board.realms[seat].gold
        cheapest = min(estate.price(each, board.box.cyclades) for each in _ONE_OF_EACH_PRICE)
        return map(cls.of, Building if cheapest <= gold else ())

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board, building = state.board, self.building
        estate = CycladesRecord.of(board).estate(seat)
        if building in estate.buildings:
            return f"You already have {building.one}, and may build only one."
        if building is Building.METROPOLIS and Building.PALACE not in estate.buildings:
            return "A Metropolis needs a Royal Palace first."
        price, gold = estate.price(building, board.box.cyclades), board.realms[seat].gold
        if price > gold:
            return f"Your {building.label} would cost {price} gold and you have {gold}."
        return None

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        built = CycladesRecord.of(state.board).estate(seat).buildings
        reasons = (cls(each).objection(state, seat) for each in Building if each not in built)
        return next(filter(None, reasons), "You have built all that there is.")

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        record, realm = CycladesRecord.of(board), board.realms[seat]
        price = record.estate(seat).price(self.building, board.box.cyclades)
        realm.gold -= price
        record.estates[seat] = record.estate(seat).with_building(self.building)
        play.tell(events.Built(seat, self.building, realm.home, price))

    def caption(self, view: ConanView) -> Caption:
        numbers = view.board.box.cyclades
        price = CycladesRecord.of(view.board).estate(view.seat).price(self.building, numbers)
        return Caption(f"Build {self.building.one}: {price} gold", _benefit(self.building, numbers))


class Recruits(StrEnum):
    PHILOSOPHER = "philosopher"
    PRIEST = "priest"
    BOTH = "both"

    @property
    def followers(self) -> tuple[Follower, ...]:
        return tuple(Follower) if self is Recruits.BOTH else (Follower[self.name],)


class Deck(StrEnum):
    KINGDOM = "kingdom"
    STRATEGY = "strategy"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Appoint(CycladesVerb):
    """Recruit a Philosopher or a Priest and draw a card, or recruit both, with a Court action."""

    verb = "appoint"
    title = "Recruit followers"

    followers: Annotated[
        Recruits, choice_argument("follower", "A Philosopher, a Priest or both", Recruits)
    ]
    card: Annotated[Deck, choice_argument("kind of card", "The card to draw; none with both", Deck)]

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        built = CycladesRecord.of(state.board).estate(seat).buildings
        housed = Building.ACADEMY in built or Building.TEMPLE in built
        return starmap(cls.of, product(Recruits, Deck) if housed else ())

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        estate, most = CycladesRecord.of(board).estate(seat), board.box.cyclades.most_followers
        for follower in self.followers.followers:
            if follower.building not in estate.buildings:
                return f"A {follower} needs {follower.building.one} first."
            if estate.number(follower) >= most:
                return f"You already have {follower.times(most)}, which is the most allowed."
        if self.followers is Recruits.BOTH and self.card is not Deck.NONE:
            return "Recruiting both a Philosopher and a Priest draws no card."
        if self.followers is not Recruits.BOTH and self.card is Deck.NONE:
            return "A single follower comes with a kingdom card or a strategy card."
        return None

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        singly = (cls(each, Deck.KINGDOM) for each in (Recruits.PHILOSOPHER, Recruits.PRIEST))
        return " ".join(filter(None, (each.objection(state, seat) for each in singly)))

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        record = CycladesRecord.of(play.state.board)
        for follower in self.followers.followers:
            record.estates[seat] = record.estate(seat).with_more(follower, 1)
        play.tell(events.Appointed(seat, self.followers.followers))
        kingdom, strategy = self.card is Deck.KINGDOM, self.card is Deck.STRATEGY
        supply.draw(play, seat, kingdom=int(kingdom), strategy=int(strategy))

    def caption(self, view: ConanView) -> Caption:
        estate, followers = (
            CycladesRecord.of(view.board).estate(view.seat),
            self.followers.followers,
        )
        label = f"Recruit {series(f'a {each}' for each in followers)}"
        if self.card is not Deck.NONE:
            label += f", and draw a {self.card} card"
        totals = series(each.times(estate.number(each) + 1) for each in followers)
        return Caption(label, f"You will have {totals}.")
