"""The computer's moves."""

from collections.abc import Callable
from random import Random

from bot.referee.match.change import MatchChange
from bot.referee.play import standing_orders
from games.engine.computer import Level, computer_choice

_MOST_ACTIONS_IN_A_CHANGE = 200
"""So that a game left to computers does not hold its channel's lock to the very end."""


def move(change: MatchChange, give_way: Callable[[], None]) -> None:
    """Play for the computer's seats until only people are waited for.

    Thinking holds the interpreter, so before each action it gives way to other people's answers.
    """
    match = change.match
    for _ in range(_MOST_ACTIONS_IN_A_CHANGE):
        due = change.computers_due()
        if not due:
            return
        give_way()
        seat = due[0]
        # The secret seed keeps the choice from being foreseen, and a restart from changing it.
        rng = Random(match.seed + match.entries.to_bytes(8, "big"))
        level = Level(match.holders[seat].level or Level.NORMAL)
        action = computer_choice(change.table, seat, level, rng)
        change.apply(seat, action)
        standing_orders.follow(change)
