"""Settings of the whole process that suit a few threads drawing beside an event loop."""

import ctypes
import gc
import platform
import sys
from functools import cache

from PIL import Image

from games import GAMES

_SWITCH_INTERVAL = 0.0005
"""Seconds that a thread may keep the interpreter from another. A click asks for it hundreds of
times, after every query and every stroke of a picture, so Python's usual 0.005 adds up."""
_PICTURE_BLOCK = 2**20
"""Pictures made of small blocks fit the gaps that other pictures have left."""
_M_ARENA_MAX = -8


@cache
def prepare_games() -> None:
    """Otherwise each game's first move would stop the event loop for a tenth of a second."""
    for game in GAMES.values():
        _ = game.content.shipped(), game.saved_format, game.event_format
    # All that exists by now is there for good, and a full collection need not walk it again.
    gc.freeze()


def tune_process() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    Image.core.set_block_size(_PICTURE_BLOCK)  # type: ignore[attr-defined]
    if platform.libc_ver()[0] == "glibc":
        # Otherwise each thread has a heap of its own, and none reuses what another has freed.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
