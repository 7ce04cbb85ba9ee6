"""What every game's `position` is built on: dictated dice, and a handle for each seat.

A game's own `position.py` turns names into a state, and adds the shorthand that its tests need.
"""

from functools import cache

import pytest

from games import IllegalAction, Table
from games.engine import Dice
from games.engine.wording import lookup

COMPASS = ("south", "north", "east", "west")
"""Names for seats 0 to 3, in a game that has none of its own."""


class LoadedDice(Dice):
    """Rolls the faces that it is given, and no more. Every other draw is fair."""

    def __init__(self, faces):
        super().__init__(bytes(32))
        self.faces = list(faces)

    def roll(self, dice):
        assert dice <= len(self.faces), f"{dice} dice are rolled, and {self.faces} are left"
        rolled, self.faces = self.faces[:dice], self.faces[dice:]
        return tuple(rolled)


def seated(given, players):
    """What was given for each seat in the game: `players` of them, or up to the last described."""
    described = [seat for seat, side in enumerate(given) if side is not None]
    return given[: max(players, max(described, default=0) + 1)]


_lookup = cache(lookup)


def card_named(cards, typed):
    name = _lookup(typed, tuple(cards.cards))
    assert name, f"there is no card called {typed}"
    return name


class Position:
    """A table, with a player as an attribute for each of `names`."""

    def __init__(self, game, play, names, player_class):
        self.state, self.dice, self.names = play.state, play.dice, names
        self.table = Table(game, play)
        self.events = list(self.table.events)
        self.waits = 0
        """How many actions have called on somebody new."""
        for seat, name in enumerate(names):
            setattr(self, name, player_class(self, seat))

    @property
    def cards(self):
        return self.state.cards

    @property
    def view(self):
        """What a spectator sees."""
        return self.table.view(None)

    @property
    def log(self):
        """Every public sentence so far."""
        return self.log_for(None)

    @property
    def result(self):
        return self.table.result

    @property
    def waiting(self):
        """The names of those who owe a decision."""
        return [self.names[seat] for seat in self.table.waiting()]

    @property
    def up(self):
        """The one player who is waited for."""
        (name,) = self.waiting
        return getattr(self, name)

    def log_for(self, viewer):
        return [str(event) for event in self.events if event.seen_by(viewer)]

    def skip_turns(self, turns):
        for _ in range(turns):
            self.up.end_turn()


class Player:
    """One seat's handle on a position."""

    def __init__(self, position, seat):
        self._position, self._table = position, position.table
        self.seat = seat

    def __repr__(self):
        return self._position.names[self.seat]

    @property
    def view(self):
        return self._table.view(self.seat)

    @property
    def log(self):
        return self._position.log_for(self.seat)

    @property
    def unavailable(self):
        return self._table.unavailable(self.seat)

    def choices(self, start=""):
        """The text of every legal action that starts with these words."""
        words = start.split()
        legal = map(str, self._table.actions(self.seat))
        return [text for text in legal if text.split()[: len(words)] == words]

    def caption(self, action):
        return self._table.check(self.seat, action).caption(self.view)

    def do(self, *actions):
        for action in actions:
            self._position.events += self._table.apply(self.seat, action)
            self._position.waits += bool(self._table.summoned)

    def end_turn(self):
        """Let a turn go by, as idly as the game allows."""
        raise NotImplementedError

    def obey(self, order):
        """Let a standing order answer for as long as its question is asked. Return what it did."""
        question, done = self._table.question(self.seat), []
        assert question, f"{self} is asked nothing that an order can answer"
        while self._table.question(self.seat) == question:
            action = question.policy(order).answer(self.view, self._table.actions(self.seat))
            self.do(action)
            done.append(str(action))
        return done

    def concede(self):
        self._position.events += self._table.concede(self.seat)

    def refusal(self, action):
        """Why an action is refused. It must change nothing, and offer a legal one of its verb."""
        before = self._table.dump()
        with pytest.raises(IllegalAction) as refused:
            self._table.apply(self.seat, action)
        assert self._table.dump() == before
        if same_verb := self.choices(action.split()[0]):
            assert refused.value.nearest in same_verb
        return refused.value.reason
