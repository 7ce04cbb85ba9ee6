"""The review of a finished match, worked out in the workers from its stored positions."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from bot.referee.errors import Refusal
from bot.referee.history.replay import ReplayStep, replay_step
from bot.referee.match.loaded import LoadedMatch
from games import GAMES, IllegalAction
from games.engine.review.curve import Curve, Swing
from games.engine.review.explanation import Explanation, Move, PlayedTurn
from games.engine.search.chances import can_judge
from storage import EntryKind, Match, Status

R = TypeVar("R")

_MOST_KEPT = 128


@dataclass(frozen=True, slots=True)
class TurningPoint:
    number: int
    """From 1."""
    curve: Curve
    explanation: Explanation | None
    """None if today's rules would not play the turn as it was played."""
    shown: ReplayStep
    """The turn with the board that it left, or else the board that it began with."""
    at_its_start: bool

    @property
    def swing(self) -> Swing:
        return self.curve.turning_points[self.number - 1]


def can_review(match: Match) -> bool:
    return match.status is Status.FINISHED and can_judge(GAMES[match.game])


class Reviews:
    """Nothing is stored, since the same match always gives the same review."""

    def __init__(self, think: Callable[[int, Callable[[], Any]], Awaitable[Any]]) -> None:
        """`think` runs a job on behalf of a user or a channel."""
        self._think = think
        self._kept: dict[Hashable, Any] = {}

    async def curve(self, loaded: LoadedMatch, owner: int) -> Curve:
        _check_can_review(loaded)
        match = loaded.match

        async def job() -> Callable[[], Curve]:
            assert loaded.position
            async with loaded.database.transaction() as store:
                starts = [
                    each.number for each in await store.log.turn_starts(match.id) if each.turn
                ]
                dumps = await store.log.dumps(match.id, starts)
            return partial(Curve.of, dumps, loaded.position.dump, loaded.cards)

        return await self._once((match.id, match.seed), owner, job)

    async def turning_point(
        self, loaded: LoadedMatch, user_id: int, number: int, *, at_its_start: bool
    ) -> TurningPoint:
        match, curve = loaded.match, await self.curve(loaded, user_id)
        if not 1 <= number <= len(curve.turning_points):
            raise Refusal("The review has no such turning point. Open it again with /review.")
        swing = curve.turning_points[number - 1]
        async with loaded.database.transaction() as store:
            starts = await store.log.turn_starts(match.id)
        index = [each.turn for each in starts].index(swing.turn)

        async def job() -> Callable[[], Explanation | None]:
            until = starts[index + 1].number + 1 if starts[index + 1 :] else match.entries
            turn = await _played_turn(loaded, starts[index].number, until)
            return partial(_explained, swing, turn, loaded.cards)

        explanation = await self._once((match.id, match.seed, swing.turn), user_id, job)
        if at_its_start:
            mover = next(iter(explanation.advice), None) if explanation else None
            shown = await replay_step(loaded, user_id, index, mover)
        else:
            shown = await replay_step(loaded, user_id, index + 1, None)
        return TurningPoint(number, curve, explanation, shown, at_its_start)

    async def _once(
        self, key: Hashable, owner: int, job: Callable[[], Awaitable[Callable[[], R]]]
    ) -> R:
        if key not in self._kept:
            self._kept[key] = await self._think(owner, await job())
        result: R = self._kept[key]
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return result


def _check_can_review(loaded: LoadedMatch) -> None:
    loaded.check_started()
    if loaded.match.live:
        raise Refusal("A match is reviewed only once it is over, so that nobody in it is advised.")
    if loaded.match.status is not Status.FINISHED:
        raise Refusal("That match was called off, so it has no review. /replay goes through it.")
    if not can_judge(loaded.game):
        raise Refusal(f"The computer cannot judge {loaded.game.title}. /replay goes through it.")


async def _played_turn(loaded: LoadedMatch, start: int, until: int) -> PlayedTurn:
    """After a rewind the dice went on, so the turn is taken from there."""
    entries = [each for each in await loaded.read_log(start + 1, until) if not each.void]
    start = max((each.number for each in entries if each.kind is EntryKind.REWIND), default=start)
    async with loaded.database.transaction() as store:
        (dump,) = await store.log.dumps(loaded.match.id, [start])
    moves = (
        Move(each.seat, each.action)
        for each in entries
        if each.number > start and each.seat is not None
    )
    return PlayedTurn(dump, tuple(moves))


def _explained(swing: Swing, turn: PlayedTurn, cards: str | None) -> Explanation | None:
    try:
        return Explanation.of(swing, turn, cards)
    except IllegalAction:
        return None
