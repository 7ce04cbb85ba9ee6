"""The smallest game that uses all of the engine: one round of sealed bids for a lot."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from games.engine import (
    BY_DIGEST,
    Action,
    Argument,
    Caption,
    Content,
    Game,
    Options,
    Play,
    Result,
    State,
    Step,
    View,
)

SUMS = range(10)


class Lots(Content):
    reserves: dict[str, PositiveInt]

    def catalogue(self):
        return {}

    def picks(self):
        return {}


LOTS = json.dumps({"reserves": {"Vase": 2}})


class AuctionOptions(Options):
    open_bids: bool = Field(default=False, description="A switch.")
    pace: Literal["slow", "very-fast"] = Field(default="slow", description="A choice of words.")
    lots: Literal[1, 3] = Field(default=1, description="A choice of numbers.")


@dataclass(slots=True, kw_only=True)
class Saleroom(State):
    lots: Annotated[Lots, BY_DIGEST]


class AuctionView(View):
    def standings(self):
        return []

    def holdings(self):
        return []

    def description(self):
        return []


@dataclass(frozen=True, slots=True)
class Bid(Action):
    verb = "bid"

    amount: Annotated[int, Argument("sum", "How much", lambda _state: SUMS)]

    @classmethod
    def offers(cls, state, seat):
        return map(cls, SUMS[state.lots.reserves["Vase"] :])

    def objection(self, state, seat):
        return "That is under the reserve."

    def perform(self, play, seat):
        play.stack[-1].bids[seat] = self.amount

    def caption(self, view):
        return Caption(str(self))


@dataclass(slots=True)
class SealedBids(Step):
    verbs = (Bid,)

    bids: dict[int, int] = field(default_factory=dict)
    kind: Literal["sealed-bids"] = "sealed-bids"

    def waiting(self, state):
        return [seat for seat in state.playing if seat not in self.bids]

    def prompt(self, state, seat):
        return f"Bid, seat {seat}."

    def run(self, play):
        play.then(Award(max(play.state.playing, key=self.bids.get)))


@dataclass(slots=True)
class Award(Step):
    seat: int
    kind: Literal["award"] = "award"

    def run(self, play):
        play.state.result = Result((self.seat,), "sold")


class Auction(Game):
    name = "auction"
    players = range(2, 4)
    options = AuctionOptions
    content = Lots
    state = Saleroom
    steps = (SealedBids, Award)
    verbs = (Bid,)

    def set_up(self, dice, content, options, picks):
        return Play(Saleroom(order=list(range(len(picks))), lots=content), [SealedBids()], dice)

    def view(self, state, viewer, **shared):
        return AuctionView(viewer=viewer, **shared)

    def concede(self, play, seat):
        play.state.out.append(seat)

    def choose(self, view, actions, rng):
        return actions[-1]
