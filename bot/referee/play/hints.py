"""The computer's advice to a player."""

from bot.referee.match.loaded import LoadedMatch
from bot.referee.play.snapshot import PlayerSnapshot
from games.engine import Seat
from games.engine.computer import Level, Thinking


def may_hint(snapshot: PlayerSnapshot) -> bool:
    """Only against the computer, where no person is the worse for it."""
    people = [holder for holder in snapshot.match.holders if holder.level is None]
    return bool(snapshot.actions) and len(people) == 1


def thinking_for(loaded: LoadedMatch, seat: Seat) -> Thinking:
    """`hard` in the player's place, knowing only what they know. Asking again changes nothing."""
    assert loaded.position
    match = loaded.match
    number = match.holders[seat].decision
    return Thinking(loaded.position.dump, loaded.cards, {seat: Level.HARD}, {}, match.seed, number)
