"""A game for the tests alone, with what CONQUEST lacks: questions out of turn, and sealed drafts.

Everyone first stakes up to three coins, unseen. Then each turn a player may strike the next,
who is asked how to meet each of three blows. The most wounds dealt in three rounds wins.
"""

from dataclasses import dataclass, field
from typing import Literal

from games.engine import (
    Action,
    Caption,
    Content,
    Event,
    Game,
    Options,
    Play,
    Policy,
    Question,
    Result,
    State,
    Step,
    View,
    player,
)

BLOWS = ROUNDS = MOST_COINS = 3


class NoCards(Content):
    package = "tests.bot"


@dataclass(slots=True, kw_only=True)
class Field(State):
    scores: list[int]
    fights: int = 0
    fighting: bool = False


class FieldView(View):
    scores: list[int]

    def standings(self):
        return [f"{player(seat)}: {score}" for seat, score in enumerate(self.scores)]

    description = standings


@dataclass(frozen=True, slots=True)
class Said(Event):
    text: str
    kind: Literal["said"] = "said"

    def __str__(self):
        return self.text


@dataclass(frozen=True, slots=True)
class Opened(Said):
    reveals = True

    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Word(Action):
    """An action of one word, which the step at hand carries out in its `answer`."""

    title = "Choose"

    def perform(self, play, seat):
        raise NotImplementedError

    def caption(self, view):
        return Caption(self.verb.title())


Stake, Seal, Strike, Rest, Block, Dodge = (
    type(verb.title(), (Word,), {"verb": verb, "__doc__": f"{verb.title()}."})
    for verb in ("stake", "seal", "strike", "rest", "block", "dodge")
)

DEFENCE = Question(
    "defence",
    "When you are struck",
    (
        Policy("block", "Block every blow", lambda _view, actions: actions[0]),
        Policy("dodge", "Dodge every blow", lambda _view, actions: actions[1]),
    ),
)


@dataclass(slots=True)
class Stakes(Step):
    verbs = (Stake, Seal)

    coins: list[int]
    sealed: list[int] = field(default_factory=list)
    kind: Literal["stakes"] = "stakes"

    def waiting(self, state):
        return [seat for seat in state.playing if seat not in self.sealed]

    def prompt(self, state, seat):
        return f"You have staked {self.coins[seat]}."

    def answer(self, play, seat, action):
        self.coins[seat] += isinstance(action, Stake)
        if isinstance(action, Seal) or self.coins[seat] == MOST_COINS:
            self.sealed.append(seat)

    def run(self, play):
        play.tell(Opened(f"The stakes are {', '.join(map(str, self.coins))}."))
        play.then(NextTurn())


@dataclass(slots=True)
class NextTurn(Step):
    kind: Literal["next-turn"] = "next-turn"

    def run(self, play):
        state = play.state
        past_rounds, seat = divmod(state.turns, len(state.order))
        if past_rounds == ROUNDS:
            state.result = Result((state.scores.index(max(state.scores)),), "wounds")
        else:
            state.round, state.turns = past_rounds + 1, state.turns + 1
            play.then(Turn(seat), NextTurn())


@dataclass(slots=True)
class Turn(Step):
    verbs = (Strike, Rest)

    seat: int
    over: bool = False
    kind: Literal["turn"] = "turn"

    def waiting(self, state):
        return [] if self.over else [self.seat]

    def prompt(self, state, seat):
        return "Strike or rest."

    def answer(self, play, seat, action):
        state, self.over = play.state, isinstance(action, Rest)
        if not self.over:
            state.fights, state.fighting = state.fights + 1, True
            play.then(Blows(seat, (seat + 1) % len(state.order)))


@dataclass(slots=True)
class Blows(Step):
    verbs = (Block, Dodge)

    attacker: int
    defender: int
    left: int = BLOWS
    kind: Literal["blows"] = "blows"

    def waiting(self, state):
        return [self.defender] if self.left else []

    def prompt(self, state, seat):
        return f"Block or dodge: {self.left} to come."

    def question(self, state, seat):
        return DEFENCE

    def answer(self, play, seat, action):
        self.left -= 1
        wounds = play.dice.draw(3) if isinstance(action, Dodge) else 1
        play.state.scores[self.attacker] += wounds
        play.tell(Said(f"{player(seat)} {action.verb}s and takes {wounds}."))

    def run(self, play):
        play.state.fighting = False


class Skirmish(Game):
    rulebook = "# Skirmish"
    name, title, blurb, version, pick_noun = "skirmish", "Skirmish", "A test.", 1, "deck"
    players = range(2, 4)
    endings = {"wounds": "on wounds", "concession": "by concession"}  # noqa: RUF012
    options, content, state = Options, NoCards, Field
    steps = (Stakes, NextTurn, Turn, Blows)
    verbs = (Stake, Seal, Strike, Rest, Block, Dodge)
    events = (Said, Opened)
    questions = (DEFENCE,)

    def set_up(self, dice, content, options, picks):
        state = Field(order=list(range(len(picks))), scores=[0] * len(picks))
        return Play(state, [Stakes([0] * len(picks))], dice)

    def view(self, state, viewer, **shared):
        return FieldView(viewer=viewer, scores=state.scores, **shared)

    def concede(self, play, seat):
        play.state.out.append(seat)
        play.state.result = Result(tuple(play.state.playing), "concession")

    def choose(self, view, actions, rng):
        return rng.choice(actions)

    def fight(self, state):
        return str(state.fights) if state.fighting else None
