"""Showing a player's panel, and changing the match from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.interactions.request import Request
from bot.referee import PlayerSnapshot
from bot.referee.caller import Decision
from bot.referee.match.change import MatchChange
from bot.referee.play import hints, moves
from bot.referee.play.guidance import LeftUndone
from bot.referee.play.snapshot import snapshot_of
from bot.referee.service import Attempt
from bot.ui.base.message import MessageLayout
from bot.ui.base.text import channel
from bot.ui.panel import USUAL, Focus, panel


class Panel:
    def __init__(self, request: Request) -> None:
        self._request, self._referee, self._reply = request, request.referee, request.reply

    async def show(self) -> None:
        self._reply.expect_pictures()
        await self._draw(await self._once_computers_have_moved())

    async def show_choices(
        self, decision: Decision, *, words: str = "", page: int = 0, rare: bool = False
    ) -> None:
        """Show another part of a decision, if it is still the one at hand."""
        self._reply.expect_pictures()
        snapshot = await self._referee.snapshot(self._request.caller)
        if snapshot.actions and snapshot.decision == decision:
            await self._draw(snapshot, Focus(words, page, rare))
        else:
            await self._draw(snapshot, remark=moves.STALE)

    async def show_hint(self, decision: Decision) -> None:
        self._reply.expect_pictures()
        user_id = self._request.user_id
        async with self._referee.reading(self._request.caller) as loaded:
            snapshot = snapshot_of(loaded, user_id)
            if hints.may_hint(snapshot) and snapshot.decision == decision:
                job = partial(hints.thinking_for(loaded, decision.seat).moves, 1)
                ((_seat, advised),) = await self._request.bot.workers.run(user_id, job)
                focus, remark = Focus(hint=advised), ""
            else:
                focus, remark = USUAL, moves.STALE
        await self._draw(snapshot, focus, remark)

    async def read_from(self, line: int, *, words: str, page: int, rare: bool) -> None:
        self._reply.expect_pictures()
        snapshot = await self._referee.snapshot(self._request.caller)
        await self._draw(snapshot.worded(True), Focus(words, page, rare, line=line))

    async def move(self, decision: Decision, actions: Sequence[str], *, sure: bool) -> None:
        def apply(change: MatchChange) -> str:
            caller = self._request.caller
            return moves.apply_panel_moves(change, caller, actions, decision, sure=sure).stopped

        await self.change(apply)

    async def change(self, apply: Callable[[MatchChange], str | None]) -> None:
        """Commit, and then draw, with any remark that `apply` returns, or with its refusal."""
        caller = self._request.caller
        self._reply.expect_pictures()
        attempt = await self._referee.attempt(
            caller.channel_id, caller.match_id, apply, reader=caller.user_id
        )
        snapshot = await self._after(attempt)
        if isinstance(warning := attempt.outcome, LeftUndone):
            await self._draw(snapshot, Focus(held_back=warning.actions, warning=str(warning)))
        else:
            await self._draw(snapshot, remark=str(attempt.outcome or ""))

    async def _after(self, attempt: Attempt[str | None]) -> PlayerSnapshot:
        if attempt.loaded.match.computer_due and not isinstance(attempt.outcome, LeftUndone):
            return await self._once_computers_have_moved()
        return attempt.snapshot(self._request.user_id)

    async def _once_computers_have_moved(self) -> PlayerSnapshot:
        """Their answer would otherwise make the panel out of date at once."""
        caller = self._request.caller
        await self._referee.wait_for_computers(caller)
        return await self._referee.snapshot(caller)

    async def _draw(self, snapshot: PlayerSnapshot, focus: Focus = USUAL, remark: str = "") -> None:
        request, channel_id = self._request, snapshot.match.channel_id
        snapshot = replace(snapshot, other_turns=request.on_this_server(snapshot.other_turns))

        def build(snapshot: PlayerSnapshot) -> MessageLayout:
            layout = panel(snapshot, focus, remark)
            is_here = channel_id == request.interaction.channel_id
            return (
                layout if is_here else layout.footnote(f"This match is in {channel(channel_id)}.")
            )

        await self._reply.draw_match(snapshot, build)
