"""Has pictures drawn, each only once however many people want it."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Sequence

from bot.workers.pool import WorkerPool
from renders.requests import PictureFile, PictureRequest

_BUDGET = 8 * 2**20
_BOOKKEEPING = 16 * 1024
"""A generous guess at the bytes of a request, which holds a view."""


class Pictures:
    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._kept: OrderedDict[PictureRequest, PictureFile | None] = OrderedDict()
        """The least recently used first."""
        self._weight = 0
        self._drawing: dict[PictureRequest, asyncio.Future[PictureFile | None]] = {}
        self._waiting = Counter[PictureRequest]()

    def would_be_late(self) -> bool:
        return self._pool.is_behind

    async def draw(
        self, requests: Sequence[PictureRequest], owner: int, *, urgent: bool = True
    ) -> list[PictureFile | None]:
        """Side by side, as far as there are workers."""
        return await asyncio.gather(*(self._one(each, owner, urgent) for each in requests))

    async def _one(self, request: PictureRequest, owner: int, urgent: bool) -> PictureFile | None:
        if request in self._kept:
            self._kept.move_to_end(request)
            return self._kept[request]
        if request not in self._drawing:
            self._drawing[request] = self._pool.run(
                owner, request.render, urgent=urgent, lane=request.lane
            )
        self._waiting[request] += 1
        try:
            file = await asyncio.shield(self._drawing[request])
        finally:
            self._waiting[request] -= 1
            if not self._waiting[request]:
                del self._waiting[request]
                self._drawing.pop(request).cancel()
        self._keep(request, file)
        return file

    def _keep(self, request: PictureRequest, file: PictureFile | None) -> None:
        if request not in self._kept:
            self._kept[request] = file
            self._weight += _weight_of(file)
        while self._weight > _BUDGET:
            self._weight -= _weight_of(self._kept.popitem(last=False)[1])


def _weight_of(file: PictureFile | None) -> int:
    return _BOOKKEEPING + (len(file.data) if file else 0)
