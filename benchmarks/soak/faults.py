"""Faults to plant in the bot, each of which must fail the soak."""

import asyncio

from bot.delivery.league_worker import LeagueWorker
from bot.referee.match.change import MatchChange
from bot.referee.match.outbox import OutboxReader
from bot.referee.play import moves
from storage.outbox import Outbox

_LATE_BY = 0.05


def answer_before_the_commit() -> None:
    honest, background = MatchChange.commit, set()

    async def commit_late(change: MatchChange) -> None:
        await asyncio.sleep(_LATE_BY)
        await honest(change)

    async def commit(change: MatchChange) -> None:
        if any(entry.action for entry in change.entries):
            background.add(asyncio.create_task(commit_late(change)))
        else:
            await honest(change)

    MatchChange.commit = commit


def forget_a_post_before_it_is_sent() -> None:
    honest = OutboxReader.next_for

    async def next_for(outbox, channel_id):
        if pending := await honest(outbox, channel_id):
            await outbox.remove(pending)
        return pending

    OutboxReader.next_for = next_for


def take_stale_clicks() -> None:
    honest = moves.seat_in_play
    moves.seat_in_play = lambda change, caller, _decision: honest(change, caller, None)


def send_every_shards_posts() -> None:
    """It takes two processes to show this one."""
    Outbox._ours = lambda _outbox, _guild_id: []


def forget_the_threads_made() -> None:
    async def none(_worker) -> dict[int, int]:
        return {}

    LeagueWorker._threads_made = none


FAULTS = {
    "early-answer": answer_before_the_commit,
    "lost-post": forget_a_post_before_it_is_sent,
    "stale-click": take_stale_clicks,
    "doubled-thread": forget_the_threads_made,
    "shared-outbox": send_every_shards_posts,
}
