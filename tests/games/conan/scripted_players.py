"""Players with an agenda, so that a short game holds what a test needs whatever the dice do.

An agenda names how the actions that it wants begin, the most wanted first.
"""

from games.conan import computer
from games.conan.expansions.cyclades import Cyclades


def with_agenda(agenda):
    """Chooses as `normal` does, except when the agenda wants one of the actions."""

    def choose(view, actions, rng):
        wanted = (it for start in agenda(view) for it in actions if str(it).startswith(start))
        return next(wanted, None) or computer.choose(view, actions, rng)

    return choose


def quarrel(view):
    """Turan and Stygia court the desert between them, and whoever fails to win it lays siege."""
    board, home = view.board, view.own.home
    if home not in board["Eastern Desert"].adjacent or any(realm.crom for realm in board.realms):
        return []
    holder = board.holder("Eastern Desert")
    if holder is None:
        return ["intrigue eastern-desert", f"send {home.lower()} eastern-desert", "take intrigue"]
    return [] if holder == view.seat else ["attack eastern-desert", "take military"]


def build(view):
    """Everyone saves up until someone has built."""
    return [] if Cyclades.of(view.board).estates else ["build", "token gold", "take court"]
