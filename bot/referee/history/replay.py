"""Looking back over a match: turn by turn, and die by die."""

from collections import Counter
from dataclasses import dataclass

from bot.referee.errors import Refusal
from bot.referee.match.loaded import Dossier
from bot.referee.play.snapshot import Outlook, outlook_of
from games.engine import Seat


@dataclass(frozen=True, slots=True)
class Frame:
    """One step of a replay: a turn's events, and the board that they left."""

    outlook: Outlook
    step: int
    steps: int
    viewpoints: list[Seat]
    """The seats through whose eyes the reader may look."""


async def frame_of(dossier: Dossier, user_id: int, step: int, viewer: Seat | None) -> Frame:
    """Steps count from 0, the set-up. Only an ended match can be seen from another's seat."""
    dossier.check_started()
    match = dossier.match
    viewpoints = [
        seat
        for seat, chair in enumerate(match.chairs)
        if not match.live or chair.user_id == user_id
    ]
    if viewer is not None and viewer not in viewpoints:
        raise Refusal("What a seat knew stays hidden until the match is over.")
    async with dossier.database.transaction() as store:
        starts = await store.log.turn_starts(match.id)
        ends = sorted({*(start.number + 1 for start in starts), match.entries})
        step = min(step, len(ends) - 1)
        then = await Dossier.fetch(dossier.database, store, match, dossier.now, ends[step])
    then.people = dossier.people
    news = range(ends[step - 1] if step else 0, ends[step])
    return Frame(await outlook_of(then, viewer, news, user_id), step, len(ends), viewpoints)


async def faces_rolled(dossier: Dossier) -> list[Counter[int]]:
    """How often each seat has rolled each face, in public."""
    dossier.check_started()
    faces = [Counter[int]() for _ in dossier.match.chairs]
    for event in dossier.events_in(await dossier.read_log(), None):
        for seat, rolled in event.dice():
            faces[seat].update(rolled)
    return faces
