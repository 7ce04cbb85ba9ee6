"""Settings of a whole process, be it the bot's or a worker's."""

import ctypes
import gc
import platform
from functools import cache
from itertools import cycle

from PIL import Image

from games import GAMES
from renders.kit.sprites import STORE

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_OWN_PAGES_FROM = 1024 * 1024
_IMAGE_BLOCK = 16 * 1024
_SPARE_HEAP = 32 * 2**20
_JOBS_BETWEEN_TRIMS, _JOBS_BETWEEN_TRIMS_ON_A_SMALL_HOST = 16, 2
_SPRITES_ON_A_SMALL_HOST = (28 * 2**20, 12 * 2**20)

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_jobs = cycle(range(_JOBS_BETWEEN_TRIMS))


@cache
def prepare_games() -> None:
    """Otherwise each game's first move would stop the event loop for a tenth of a second."""
    for game in GAMES.values():
        _ = game.content.shipped(), game.saved_format, game.event_format
    # All that exists by now is there for good, and a full collection need not walk it again.
    gc.freeze()


def tune_process() -> None:
    # In small blocks, any picture fits into the gaps that others have left, and needs no new pages.
    Image.core.set_block_size(_IMAGE_BLOCK)  # type: ignore[attr-defined]
    if _glibc:
        mallopt = _glibc.mallopt
        # Otherwise each thread has a heap of its own, and none reuses what another has freed.
        mallopt(_M_ARENA_MAX, 1)
        # Left to itself glibc raises this, and pictures then fragment the heap without end.
        mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES_FROM)
        # Otherwise the pages of each picture are given back, and faulted in again for the next.
        mallopt(_M_TRIM_THRESHOLD, _SPARE_HEAP)


def tune_for_a_small_host() -> None:
    """Spend time to save memory, in a bot that has no workers."""
    global _jobs
    _jobs = cycle(range(_JOBS_BETWEEN_TRIMS_ON_A_SMALL_HOST))
    STORE.set_budgets(*_SPRITES_ON_A_SMALL_HOST)


def trim_heap_now_and_then() -> None:
    """Give back the gaps in the heap. After every job, that would cost a fifth of the time."""
    if _glibc and next(_jobs) == 0:
        _glibc.malloc_trim(0)
