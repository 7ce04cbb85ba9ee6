"""Settings of a whole process, be it the bot's or a worker's."""

import ctypes
import gc
import platform
from functools import cache

from games import GAMES

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_OWN_PAGES_FROM = 128 * 1024


@cache
def prepare_games() -> None:
    """Otherwise each game's first move would stop the event loop for a tenth of a second."""
    for game in GAMES.values():
        _ = game.content.shipped(), game.saved_format, game.event_format
    # All that exists by now is there for good, and a full collection need not walk it again.
    gc.freeze()


def tune_process() -> None:
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        # Otherwise each thread has a heap of its own, and none reuses what another has freed.
        mallopt(_M_ARENA_MAX, 1)
        # Left to itself glibc raises this, and pictures then fragment the heap without end.
        mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES_FROM)
