"""What a worker process does as it starts."""

import os
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from bot.startup.process_tuning import prepare_games, tune_process

_NICENESS = 10


def start(bot: Connection) -> None:
    """`bot` is a pipe that nothing is written to. It closes however the bot's process ends."""
    # A terminal or systemd signals every process of the bot, which has work to finish first.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_exit_with, args=[bot], daemon=True).start()
    if hasattr(os, "nice"):
        # Storing a move and acknowledging it come before any picture.
        os.nice(_NICENESS)
    tune_process()
    prepare_games()
    import renders.requests  # noqa: F401


def _exit_with(bot: Connection) -> None:
    with suppress(EOFError, OSError):
        bot.recv_bytes()
    os._exit(0)
