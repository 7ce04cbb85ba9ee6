"""What a moderator is told before they confirm a ruling."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.referee.match.loaded import LoadedMatch
from bot.referee.moderation.actions import ModeratorAction
from bot.referee.play.narration import whose_turn
from bot.referee.seating import seats
from storage import DamagedRow, Match, Ruling, TurnStart


class RewindLoss(NamedTuple):
    start: TurnStart
    player: str = ""
    """Whose turn that is. This and the counts are left out if the log is damaged."""
    turns: int = 0
    actions: int = 0


@dataclass(slots=True)
class Proposal:
    ruling: Ruling
    seen: str = ""
    """The match's `fingerprint` when it was asked for, if the match could be loaded."""
    holder: str = ""
    """Who would lose their seat, or be awarded the match."""
    leaves_nobody: bool = False
    """Whether the computer would be left to play every seat."""
    loss: RewindLoss | None = None

    @property
    def id(self) -> int:
        return self.ruling.id


def fingerprint(match: Match) -> str:
    """Changes with any move, undo or change of seats, and not with a reminder or a setting."""
    seated = [(holder.user_id, holder.decision) for holder in match.holders]
    return f"{zlib.crc32(repr((match.entries, seated)).encode()):x}"


async def describe(loaded: LoadedMatch, proposal: Proposal) -> None:
    """Fill in what a ruling that has passed its rehearsal would cost."""
    ruling, target = proposal.ruling, proposal.ruling.target
    if ruling.deed == ModeratorAction.REPLACE and target is not None:
        proposal.holder = loaded.names[target]
        proposal.leaves_nobody = not ruling.subject_id and seats.is_last_person(loaded, target)
    elif ruling.deed == ModeratorAction.AWARD and target is not None:
        proposal.holder = loaded.names[target]
    elif ruling.deed == ModeratorAction.REWIND and target is not None:
        proposal.loss = await _loss(loaded, target)


async def _loss(loaded: LoadedMatch, number: int) -> RewindLoss:
    async with loaded.database.transaction() as store:
        starts = await store.log.turn_starts(loaded.match.id)
    wiped = [start for start in starts if start.number >= number]
    with suppress(DamagedRow, ValueError):
        opening, *later = await loaded.read_log(number)
        moves = [entry.number for entry in later if entry.action and not entry.void]
        turns = sum(start.number < max(moves, default=0) for start in wiped)
        seat = whose_turn(loaded, opening)
        return RewindLoss(wiped[0], "" if seat is None else loaded.names[seat], turns, len(moves))
    return RewindLoss(wiped[0])
