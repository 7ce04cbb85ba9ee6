"""Sharing the workers, and replacing those that die or hang."""

import asyncio
import os
import signal
import threading
import time
from functools import partial

import pytest
from loky import BrokenProcessPool

from bot.workers import pool, worker
from bot.workers.lanes import Lanes
from bot.workers.pool import WorkerPool

ANA, BO, CHANNEL = 1, 2, 3


@pytest.fixture
async def one_thread(monkeypatch):
    monkeypatch.setattr(pool, "_THREADS", 1)
    workers = WorkerPool(0)
    yield workers
    await workers.close()


async def test_a_flood_from_one_person_lets_another_in_after_one_job(one_thread):
    done = []
    flood = [one_thread.run(ANA, partial(done.append, "ana")) for _ in range(39)]
    await flood[4]
    late = [one_thread.run(BO, partial(done.append, "bo")) for _ in range(2)]
    await asyncio.gather(*flood, *late)
    assert [at for at, name in enumerate(done) if name == "bo"] == [7, 9]


async def test_a_post_yields_to_answers_but_not_for_ever(one_thread):
    done = []
    post = one_thread.run(CHANNEL, partial(done.append, "post"), urgent=False)
    await asyncio.gather(
        post, *(one_thread.run(ANA, partial(done.append, "ana")) for _ in range(20))
    )
    assert done.index("post") == pool._HEAD_START


async def test_a_worker_takes_its_own_lane_first_but_leaves_no_job_for_long(one_thread):
    one_thread._workers[0].lanes, done = Lanes(0, 2), []
    other = one_thread.run(ANA, partial(done.append, "other"), lane=1)
    own = [one_thread.run(BO, partial(done.append, "own"), lane=0) for _ in range(20)]
    await asyncio.gather(other, *own)
    assert done.index("other") == pool._LOOKAHEAD + 1


async def test_a_job_that_is_cancelled_while_it_waits_is_not_done(one_thread):
    done, go = [], threading.Event()
    first, unwanted = one_thread.run(ANA, go.wait), one_thread.run(ANA, partial(done.append, 1))
    unwanted.cancel()
    go.set()
    await asyncio.gather(first, one_thread.run(ANA, partial(done.append, 2)))
    assert done == [2]


async def test_slow_jobs_leave_a_worker_for_pictures_and_are_no_backlog():
    workers, go = WorkerPool(0), threading.Event()
    thinking = [workers.run(channel, go.wait, slow=True) for channel in range(30)]
    try:
        assert await asyncio.wait_for(workers.run(ANA, os.getpid), 60) == os.getpid()
        assert workers.backlog == 0
    finally:
        go.set()
    assert all(await asyncio.gather(*thinking))
    await workers.close()


async def test_a_process_that_dies_or_hangs_is_replaced_and_none_is_left(monkeypatch):
    """One test serves for all of this, as each process takes a second to start."""
    workers = WorkerPool(1)
    pids = [await workers.run(ANA, os.getpid)]
    with pytest.raises(ZeroDivisionError):
        await workers.run(ANA, partial(divmod, 1, 0))
    assert await workers.run(ANA, os.getpid) == pids[0] != os.getpid()

    os.kill(pids[0], signal.SIGKILL)
    pids.append(await workers.run(ANA, os.getpid))
    with pytest.raises(BrokenProcessPool):
        await workers.run(ANA, partial(os._exit, 1))

    pids.append(await workers.run(ANA, os.getpid))
    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr(worker, "LONGEST_JOB", 0.1)
        await workers.run(ANA, partial(time.sleep, 600))

    pids.append(await workers.run(ANA, os.getpid))
    await workers.close()
    assert len(set(pids)) == len(pids)
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
