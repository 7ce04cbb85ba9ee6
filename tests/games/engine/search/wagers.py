"""A game small enough to know the best move in: each seat makes one wager, and the most wins."""

from dataclasses import dataclass, field
from typing import Literal

from games.engine import Action, Caption, Content, Game, Play, Result, State, Step, View
from games.engine.events import Received
from games.engine.search.evaluation import Evaluation


@dataclass(slots=True, kw_only=True)
class Purses(State):
    coins: list[int] = field(default_factory=lambda: [0, 0])
    in_envelope: int = 0


class PursesView(View):
    def standings(self):
        return []

    def description(self):
        return []


class Wager(Action):
    def caption(self, view):
        return Caption(self.verb)

    def perform(self, play, seat):
        play.state.coins[seat] += self.winnings(play.dice)
        play.stack[-1].made = True


@dataclass(frozen=True, slots=True)
class Safe(Wager):
    verb = "safe"

    def winnings(self, dice):
        return 2


@dataclass(frozen=True, slots=True)
class Risky(Wager):
    verb = "risky"

    def winnings(self, dice):
        return dice.roll(1)[0]


@dataclass(frozen=True, slots=True)
class Dither(Wager):
    verb = "dither"

    def perform(self, play, seat):
        """It changes nothing, so it could be taken for ever."""


@dataclass(frozen=True, slots=True)
class Open(Wager):
    verb = "open"

    def perform(self, play, seat):
        play.state.coins[seat] += play.state.in_envelope
        play.tell(Received(seat, ("the envelope",)))
        play.stack[-1].made = True


@dataclass(slots=True)
class TakeTurn(Step):
    verbs = (Safe, Risky, Dither)

    seat: int
    made: bool = False
    kind: Literal["turn"] = "turn"

    def waiting(self, state):
        return [] if self.made else [self.seat]

    def run(self, play):
        state = play.state
        state.turns += 1
        if not play.stack:
            best = [seat for seat in state.order if state.coins[seat] == max(state.coins)]
            state.result = Result(tuple(best), "richest")


class Coins(Evaluation):
    names = ("coins",)

    def features(self, state):
        return [[coins] for coins in state.coins]


class Nothing(Content):
    package = "games.engine"


class Wagers(Game):
    """`normal` takes the first action that it is shown."""

    name = title = "wagers"
    players = range(2, 3)
    content = Nothing
    state = Purses
    steps = (TakeTurn,)
    verbs = TakeTurn.verbs

    def set_up(self, dice, content, options, picks):
        return Play(Purses(order=[0, 1]), [TakeTurn(1), TakeTurn(0)], dice)

    def view(self, state, viewer, **shared):
        return PursesView(viewer=viewer, **shared)

    def concede(self, play, seat):
        play.state.out.append(seat)

    def choose(self, view, actions, rng):
        return actions[0]


class SearchedWagers(Wagers):
    evaluation = Coins()

    def redraw(self, play, seat, rng):
        play.state.in_envelope = rng.choice([0, 0, 0, 9])
