"""The computer's advice to a player."""

from random import Random
from typing import Any

from bot.referee.play.snapshot import PlayerSnapshot
from games.engine import Action


def may_hint(snapshot: PlayerSnapshot) -> bool:
    """Only against the computer, where no person is the worse for it."""
    people = [holder for holder in snapshot.match.holders if holder.level is None]
    return bool(snapshot.actions) and len(people) == 1


def hint(snapshot: PlayerSnapshot) -> Action[Any, Any]:
    """What `normal` would do, knowing only what the player knows."""
    first, *others = snapshot.actions
    rng = Random(snapshot.decision.number)
    return snapshot.game.choose(snapshot.view, snapshot.actions, rng) if others else first
