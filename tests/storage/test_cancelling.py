"""A bot that stops cancels its background work, wherever that has got to."""

import asyncio
import logging
from itertools import count

import pytest


class CancelledAt:
    """Runs a coroutine, and cancels its task during one of its waits, counted from 0."""

    def __init__(self, wait, coroutine):
        self._wait, self._coroutine = wait, coroutine

    def __await__(self):
        cancellation = None
        for wait in count():
            try:
                if cancellation:
                    awaited = self._coroutine.throw(cancellation)
                else:
                    awaited = self._coroutine.send(None)
            except StopIteration:
                return
            if wait == self._wait:
                asyncio.current_task().cancel()
            try:
                cancellation = yield awaited
            except asyncio.CancelledError as error:
                cancellation = error


@pytest.mark.parametrize("lock", [None, "a count"])
@pytest.mark.parametrize("is_refused", [False, True])
async def test_a_cancelled_transaction_is_all_or_nothing_and_no_error(
    database, caplog, lock, is_refused
):
    async def write(text):
        async with database.transaction(lock) as store:
            await store.key_values.put("memo 1", text)
            await store.key_values.put("memo 2", text)
            if is_refused:
                raise LookupError

    for wait in count():
        writing = asyncio.ensure_future(CancelledAt(wait, write(str(wait))))
        await asyncio.gather(writing, return_exceptions=True)
        async with database.transaction(lock) as store:
            stored = await store.key_values.starting_with("memo")
        assert stored == ([] if is_refused else stored[:1] * 2)
        if not writing.cancelled():
            break
    assert wait > 2
    assert stored == ([] if is_refused else [str(wait)] * 2)
    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == []
