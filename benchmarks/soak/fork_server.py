"""Imports the bot once, and forks an `unjinxed run` for each line that it reads.

python fork_server.py FAULT PORTS run

It prints each one's process id, and then its exit code. Their logs go to standard error. For the
line "afresh" the child starts a new interpreter, and so has none of the short cuts below.
"""

import os
import stat
import sys
import threading
import time
import traceback
import warnings
from contextlib import suppress
from multiprocessing import parent_process, popen_fork
from pathlib import Path

import asyncpg  # noqa: F401
import rustworkx  # noqa: F401
from loky.backend.context import set_start_method

import storage.backends.postgres  # noqa: F401
from benchmarks.soak.faults import FAULTS
from bot.cli.game_data import check_every_game
from bot.club import league_progress
from bot.sharding import identify
from bot.startup.process_tuning import prepare_games, tune_process
from bot.workers import process
from games import GAMES, Table
from renders import Picture, warm_up
from renders.requests import OfRanking, OfView
from tests.bot.loopback import launcher
from tests.bot.support.artists import BlankArtist

_TIME_TO_DRAW = 0.05


def take_short_cuts() -> None:
    """Otherwise nearly all of a short life would be spent on starting."""
    tune_process()
    check_every_game()
    for game in GAMES.values():
        BlankArtist().board(Table.start(game, players=2, key=bytes(32)).view(0)).encode()
    prepare_games()
    identify.GAP = league_progress.BETWEEN_BATCHES = 0
    OfRanking.draw = lambda _request: None
    OfView.draw, warm_up.steps = draw_a_blank, lambda *_: ()
    fork_workers()


def draw_a_blank(request: OfView) -> Picture:
    """It keeps a worker waiting. Real ones, with no sprites yet, would take most of the CPU."""
    time.sleep(_TIME_TO_DRAW)
    return BlankArtist().board(request.view.unpack())


def fork_workers() -> None:
    """A host's import everything again. Two forked at once would hold each other's pipes open."""
    launch, one_at_a_time = popen_fork.Popen._launch, threading.Lock()

    def launch_in_turn(*arguments) -> None:
        with one_at_a_time:
            launch(*arguments)

    def exit_with_the_parent(_bot: object) -> None:
        """A forked worker holds both ends of the pipe by which it would learn of that."""
        parent_process().join()
        os._exit(0)

    popen_fork.Popen._launch, process._exit_with = launch_in_turn, exit_with_the_parent
    warnings.filterwarnings("ignore", "`fork` start method")
    set_start_method("fork")


def close_sockets() -> None:
    """A worker that was not forked would have none of the bot's."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (int(each.name) for each in Path("/proc/self/fd").iterdir()):
        with suppress(OSError):
            if stat.S_ISSOCK(os.fstat(descriptor).st_mode):
                os.dup2(nothing, descriptor)


def live(*, afresh: bool) -> int:
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if afresh:
        os.execv(sys.executable, [sys.executable, launcher.__file__, *sys.argv[1:]])
    os.register_at_fork(after_in_child=close_sockets)
    try:
        launcher.launch()
    except SystemExit as ending:
        return int(ending.code or 0)
    except BaseException:
        traceback.print_exc()
    return 1


def serve() -> None:
    if plant := FAULTS.get(sys.argv.pop(1)):
        plant()
    take_short_cuts()
    for line in sys.stdin:
        if not (child := os.fork()):
            os._exit(live(afresh=line.strip() == "afresh"))
        print(child, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    serve()
