"""Looking back over a match: turn by turn, and die by die."""

from collections import Counter
from dataclasses import dataclass

from bot.referee.errors import Refusal
from bot.referee.match.loaded import LoadedMatch
from bot.referee.play.snapshot import PlayerSnapshot, earlier_snapshot
from games.engine import Seat


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """One step of a replay: a turn's events, and the board that they left."""

    snapshot: PlayerSnapshot
    step: int
    steps: int
    viewpoints: list[Seat]
    """The seats through whose eyes the reader may look."""


async def replay_step(
    loaded: LoadedMatch, user_id: int, step: int, viewer: Seat | None
) -> ReplayStep:
    """Steps count from 0, the set-up. Only an ended match can be seen from another's seat."""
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
    return ReplayStep(
        await earlier_snapshot(then, viewer, news, user_id), step, len(ends), viewpoints
    )


async def faces_rolled(loaded: LoadedMatch) -> list[Counter[int]]:
    """How often each seat has rolled each face, in public."""
    loaded.check_started()
    faces = [Counter[int]() for _ in loaded.match.holders]
    for event in loaded.events_in(await loaded.read_log(), None):
        for seat, rolled in event.dice():
            faces[seat].update(rolled)
    return faces
