"""The launcher, with a fault planted in the bot.

python faults.py FAULT PORT run
"""

import asyncio
import sys
from contextlib import asynccontextmanager

from bot.referee.match.outbox import Mail
from bot.referee.play import moves
from bot.referee.service import Referee
from tests.bot.loopback.launcher import launch

_LATE_BY = 0.05


def answer_before_the_commit() -> None:
    honest, background = Referee.sitting, set()

    async def commit_late(holding) -> None:
        await asyncio.sleep(_LATE_BY)
        await holding.__aexit__(None, None, None)

    @asynccontextmanager
    async def sitting(*args):
        holding = honest(*args)
        try:
            yield await holding.__aenter__()
        except BaseException:
            await holding.__aexit__(*sys.exc_info())
            raise
        background.add(asyncio.create_task(commit_late(holding)))

    Referee.sitting = sitting


def forget_a_letter_before_it_is_sent() -> None:
    honest = Mail.next_for

    async def next_for(mail, channel_id):
        if delivery := await honest(mail, channel_id):
            await mail.done_with(delivery)
        return delivery

    Mail.next_for = next_for


def take_stale_clicks() -> None:
    honest = moves.seat_in_play
    moves.seat_in_play = lambda sitting, caller, _decision: honest(sitting, caller, None)


FAULTS = {
    "early-answer": answer_before_the_commit,
    "lost-letter": forget_a_letter_before_it_is_sent,
    "stale-click": take_stale_clicks,
}

if __name__ == "__main__":
    FAULTS[sys.argv.pop(1)]()
    launch()
