"""Seeded games, recorded move by move, for the checks that every game in `GAMES` must pass.

A game with secrets needs one thing more: `tests/games/<name>/hidden.py`, with a function
`scramble(state, stack, viewer, rng)` that changes, in place, all that the viewer may not know.

Every game is played to its end, but the checks visit a bounded number of its moves and of their
actions, so that neither a long game nor a long list of choices slows the suite.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from games import Table
from games.engine import Action, AnyGame, Event, Seat, View
from tests.thoroughness import EVERY_COMBINATION

MOST_MOVES = 20_000
"""A game that is still going after this many is taken never to end."""
SAMPLES = 4
"""How many moves get the costlier checks, besides one of each verb."""
MOST_VISITS = 60
"""How many moves of a game get the cheaper checks."""
MOST_OF_A_VERB = 6
"""How many of the actions that a move offers are each tried, for one verb."""


class Setup(NamedTuple):
    game: AnyGame
    players: int
    options: dict[str, str]
    seed: int
    content: str | None = None

    def __str__(self):
        options = [f"{option}={value}" for option, value in self.options.items()]
        return "-".join([self.game.name, f"{self.players}p", *options, f"seed{self.seed}"])


def setups(game, seeds):
    """Each player count with the default options, and every other value of each option.

    The smallest table gets every seed. The rest take the player counts and the seeds in turn.
    """
    defaults = game.options()
    variants = [
        {option: word}
        for option in game.options.model_fields
        for word in game.options.choices(option)
        if word != defaults.word(option)
    ]
    fewest, *more = game.players
    tables = [*product([fewest], seeds), *zip(more, cycle(seeds))]
    if EVERY_COMBINATION:
        tables = product(game.players, seeds)
    return [Setup(game, players, {}, seed) for players, seed in tables] + [
        Setup(game, players, options, seed)
        for options, players, seed in zip(variants, cycle(game.players), cycle(reversed(seeds)))
    ]


@dataclass
class Move:
    """One decision, as it was at a table that had never been saved or loaded."""

    before: str
    seat: Seat
    view: View
    offered: list[Action]
    action: Action
    events: list[Event]
    after: str
    closes_undo: bool

    @cached_property
    def tried(self):
        return some_of_each_verb(self.offered, Random(self.before))


def some_of_each_verb(actions, rng):
    """A short list whole. Of a long one, some neighbours, which differ least, and some others."""
    by_verb = defaultdict(list)
    for action in actions:
        by_verb[action.verb].append(action)
    chosen, half = [], MOST_OF_A_VERB // 2
    for alike in by_verb.values():
        if len(alike) > MOST_OF_A_VERB:
            start = rng.randrange(len(alike) - half + 1)
            alike = dict.fromkeys([*alike[start : start + half], *rng.sample(alike, half)])
        chosen += alike
    return chosen


def random_choice(table, seat, rng):
    """Choose the verb first, or those with many choices would crowd out the rest."""
    actions = table.actions(seat)
    verb = rng.choice(sorted({action.verb for action in actions}))
    return rng.choice([action for action in actions if action.verb == verb])


class Playthrough:
    """An even seed plays at random. An odd one mostly plays well, to reach the late game."""

    def __init__(self, setup):
        self.game, self.seats, self._setup = setup.game, range(setup.players), setup
        self.content = setup.content
        self.rng = Random(str(setup))
        self.key = self.rng.randbytes(32)
        self.table = self.start()
        self.opening_events = self.table.events
        self.moves = []
        while self.table.waiting() and len(self.moves) < MOST_MOVES:
            self.moves.append(self._play_one())
        self.has_secrets = any(move.view.holdings() for move in self.moves)
        self.sample = self._sample()
        spread = self.rng.sample(self.moves, min(MOST_VISITS, len(self.moves)))
        self.visited = [*self.sample, *spread]

    def start(self):
        setup = self._setup
        return Table.start(self.game, setup.players, self.key, setup.options, content=setup.content)

    def load(self, dump):
        return Table.load(dump, self.content)

    def saved(self, dump):
        """The state and the stack of steps in a dump."""
        return self.game.saved_format.validate_json(dump, context=self.content)

    def scrambled(self, dump, viewer, rng):
        """A dump that differs in all that the viewer may not know, the dice to come included."""
        saved = self.saved(dump)
        if self.has_secrets:
            hidden = import_module(f"tests.games.{self.game.name}.hidden")
            hidden.scramble(saved.state, saved.stack, viewer, rng)
        saved.key = rng.randbytes(32).hex()
        return self.game.saved_format.dump_json(saved).decode()

    def attempts(self, move, rng):
        """Well-formed actions, legal or not: some of every verb, and near misses of legal ones."""
        state = self.saved(move.before).state
        attempts = []
        for verb in self.game.verbs:
            meanings = [list(each.values(state)) for each in verb.arguments().values()]
            if not all(meanings):
                continue
            attempts.append(verb(*map(rng.choice, meanings)))
            if legal := [action for action in move.offered if type(action) is verb]:
                for index, meaning in enumerate(meanings):
                    values = list(rng.choice(legal).values)
                    values[index] = rng.choice(meaning)
                    attempts.append(verb(*values))
        return attempts

    def _play_one(self):
        table, rng = self.table, self.rng
        seat = rng.choice(table.waiting())
        before = self.moves[-1].after if self.moves else table.dump()
        view, offered = table.view(seat), table.actions(seat)
        assert offered, f"seat {seat} is waited for and has no action in {before}"
        if self._setup.seed % 2 and rng.random() < 0.9:
            action = self.game.choose(view, offered, rng) if offered[1:] else offered[0]
        else:
            action = random_choice(table, seat, rng)
        turn, events = table.turns, table.apply(seat, action)
        shown = table.draws or any(event.reveals for event in events)
        closes_undo = bool(shown or table.summoned or table.turns != turn or table.result)
        return Move(before, seat, view, offered, action, events, table.dump(), closes_undo)

    def _sample(self):
        """Moves for the costlier checks: the last of each verb, and a few from anywhere."""
        last_of_each = {move.action.verb: move for move in self.moves}
        return [*last_of_each.values(), *self.rng.choices(self.moves, k=SAMPLES)]
