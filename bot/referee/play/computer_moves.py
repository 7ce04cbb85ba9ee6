"""The computer's moves. It thinks with no lock held, and its moves are checked afterwards."""

from collections.abc import Sequence

from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from bot.referee.play import standing_orders
from games.engine import Seat
from games.engine.computer import Level, Thinking

MOST_AT_ONCE = 60
"""So that a game left to computers does not keep a worker to the very end."""


class Overtaken(Refusal):
    """The match changed while the computer was thinking."""


def thinking_for(loaded: LoadedMatch) -> Thinking:
    """The secret seed keeps its choices from being foreseen."""
    match, seats = loaded.match, list(enumerate(loaded.match.holders))
    assert loaded.position
    return Thinking(
        dump=loaded.position.dump,
        cards=loaded.cards,
        levels={seat: Level(each.level) for seat, each in seats if each.level},
        covered_turns={
            seat: turn for seat, each in seats if (turn := each.covered_turn) is not None
        },
        covering_level=Level(match.terms.computer),
        seed=match.seed,
        number=match.entries,
    )


def apply(change: MatchChange, thought: Thinking, moves: Sequence[tuple[Seat, str]]) -> None:
    """Take the moves, up to any answer by a standing order, which they did not foresee."""
    if thinking_for(change) != thought or (moves and not change.computers_due()):
        raise Overtaken("The computer must think again.")
    for seat, action in moves:
        entry = change.apply(seat, change.table.check(seat, action))
        standing_orders.follow(change)
        if change.entries[-1] is not entry:
            return
