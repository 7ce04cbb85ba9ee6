"""Plays matches through the real bot, kills it at random, and checks that nothing is lost."""

import asyncio
import signal
import sys
from argparse import ArgumentParser, Namespace
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.soak.faults import FAULTS
from benchmarks.soak.forked_host import ForkedHost
from benchmarks.soak.progress import Progress
from benchmarks.soak.records import Breach, PostgresRecords, SqliteRecords
from benchmarks.soak.supervisor import Supervisor
from tests.bot.loopback.stand_in import serving
from tests.storage.postgres import PostgresServer, find_programs

_PROCESSES_ON_POSTGRES = 2


async def soak(folder: Path, progress: Progress, given: Namespace) -> None:
    """Ctrl-C or SIGTERM ends it early, with the same last checks."""
    told_to_stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, told_to_stop.set)
    async with AsyncExitStack() as stack:
        supervisor = await _set_up(stack, folder, progress, given)
        while progress.tally["kills"] < given.kills and not told_to_stop.is_set():
            await supervisor.live_and_die()
            print(f"Kill {progress.tally['kills']} of {given.kills}", file=sys.stderr)
        await supervisor.finish()


async def _set_up(
    stack: AsyncExitStack, folder: Path, progress: Progress, given: Namespace
) -> Supervisor:
    discord = await stack.enter_async_context(serving())
    # The script moves far faster than a person can.
    common = {"actions_per_second": 1000, "workers": given.workers}
    postgres, records, each = None, SqliteRecords(folder / "unjinxed.db"), [common]
    if given.postgres:
        import asyncpg

        (folder / "postgres").mkdir(exist_ok=True)
        postgres = PostgresServer(find_programs(), folder / "postgres")
        postgres.start()
        stack.callback(postgres.stop)
        pool = asyncpg.create_pool(postgres.url, min_size=0, max_size=1)
        records = PostgresRecords(await stack.enter_async_context(pool))
        count = _PROCESSES_ON_POSTGRES
        each = [common | {"shard_count": count, "shards": str(n)} for n in range(count)]
    hosts = [ForkedHost(discord, folder, own, postgres, progress, given.plant) for own in each]
    for host in hosts:
        stack.callback(_keep_log, host, folder)
        await stack.enter_async_context(host)
    return Supervisor(hosts, records, progress, postgres)


def _keep_log(host: ForkedHost, folder: Path) -> None:
    with (folder / "log").open("a") as file:
        file.write(host.log)


def _run_in(folder: Path, given: Namespace) -> None:
    file = folder / ("postgres.pickle" if given.postgres else "sqlite.pickle")
    folder.mkdir(parents=True, exist_ok=True)
    if file.exists():
        progress = Progress.take_from(file)
    elif any(folder.iterdir()):
        sys.exit(f"{folder} holds no run of this kind that was stopped cleanly. Give a new folder.")
    else:
        progress = Progress.begin(given.tables, given.seed)
    breach = None
    try:
        asyncio.run(soak(folder, progress, given))
    except* Breach as breaches:
        breach = breaches.exceptions[0]
    for name, figure in progress.figures().items():
        print(f"{name}: {figure:,}")
    if breach:
        sys.exit(f"FAILED. {breach}")
    progress.save(file)
    print("Nothing was lost, applied twice or left unposted.")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=500, help="with those already in the folder")
    parser.add_argument("--postgres", action="store_true", help="two processes, on a new server")
    parser.add_argument("--workers", type=int, default=2, help="for each process")
    parser.add_argument("--folder", type=Path, help="keeps the run, so that it can be continued")
    parser.add_argument("--tables", type=int, default=6, help="how many matches run at once")
    parser.add_argument("--seed", type=int, default=1, help="for the players and the kills")
    parser.add_argument("--plant", choices=FAULTS, help="a fault that must be caught")
    given = parser.parse_args()
    if given.postgres and not find_programs():
        parser.error("PostgreSQL's initdb was not found")
    with TemporaryDirectory() as scratch:
        # If this is root, the server runs as another user.
        Path(scratch).chmod(0o711)
        _run_in((given.folder or Path(scratch)).resolve(), given)


main()
