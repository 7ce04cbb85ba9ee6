"""Looking back over a match: turn by turn, and die by die."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.referee.errors import Refusal
from bot.referee.match.loaded import LoadedMatch
from bot.referee.play.narration import whose_turn
from bot.referee.play.snapshot import PlayerSnapshot, earlier_snapshot
from bot.referee.seating.tenures import names_at
from games.engine import Seat
from storage import TurnStart


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """One step of a replay: a turn's events, and the board that they left."""

    snapshot: PlayerSnapshot
    step: int
    steps: int
    viewpoints: list[Seat]
    """The seats through whose eyes the reader may look."""
    start: TurnStart | None
    """Of the step's turn. The set-up has none."""
    player: str
    """Whose turn it was, if the game tells that."""
    rounds: dict[int, int]
    """The first step of each round."""


async def replay_step(
    loaded: LoadedMatch, user_id: int, step: int, viewer: Seat | None
) -> ReplayStep:
    """The set-up is step 0, and then each turn is one. Others' seats open when the match ends."""
    loaded.check_started()
    match = loaded.match
    viewpoints = [
        seat
        for seat, holder in enumerate(match.holders)
        if not match.live or holder.user_id == user_id
    ]
    if viewer is not None and viewer not in viewpoints:
        raise Refusal("What a seat knew stays hidden until the match is over.")
    async with loaded.database.transaction() as store:
        starts = await store.log.turn_starts(match.id)
        ends = sorted({*(start.number + 1 for start in starts), match.entries})
        step = min(step, len(ends) - 1)
        then = await LoadedMatch.fetch(
            loaded.database, store, match, loaded.now, reader=user_id, before=ends[step]
        )
    news = range(ends[step - 1] if step else 0, ends[step])
    snapshot = await earlier_snapshot(then, viewer, news, user_id)
    snapshot = replace(snapshot, names=names_at(match, news.stop - 1))
    turns = starts[: len(ends) - 1]
    rounds: dict[int, int] = {}
    for at, each in enumerate(turns, start=1):
        if each.turn:
            rounds.setdefault(each.round, at)
    # What is decided before the first turn, such as a bid, is a second step of the set-up.
    start = turns[step - 1] if step and turns[step - 1].turn else None
    player = await _player_of(loaded, start) if start else ""
    return ReplayStep(snapshot, step, len(ends), viewpoints, start, player, rounds)


async def _player_of(loaded: LoadedMatch, start: TurnStart) -> str:
    (opening,) = await loaded.read_log(start.number, start.number + 1)
    seat = whose_turn(loaded, opening)
    return "" if seat is None else names_at(loaded.match, start.number + 1)[seat]


async def faces_rolled(loaded: LoadedMatch) -> list[Counter[int]]:
    """How often each seat has rolled each face, in public."""
    loaded.check_started()
    faces = [Counter[int]() for _ in loaded.match.holders]
    for event in loaded.events_in(await loaded.read_log(), None):
        for seat, rolled in event.dice():
            faces[seat].update(rolled)
    return faces
