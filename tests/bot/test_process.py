"""The real `unjinxed run`, against a stand-in for Discord on 127.0.0.1."""

import asyncio
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.soak.progress import Progress
from benchmarks.soak.records import Breach, SqliteRecords
from benchmarks.soak.supervisor import Supervisor
from storage import UnusableDatabase, claim
from tests.bot.loopback.host import CHECKOUT, TOKEN, hosting

ANA, BO, CHANNEL = 11, 12, 21

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs signals and prlimit")


async def a_move(host):
    table = host.table(CHANNEL)
    seat = table.waiting()[0]
    action = str(table.actions(seat)[-1])
    return await host.discord.slash((ANA, BO)[seat], CHANNEL, "do", action=action)


async def test_a_process_rides_out_trouble_and_finishes_its_work_when_interrupted(tmp_path):
    """One process serves for all of this, as each takes seconds to start."""
    async with hosting(tmp_path, log_level="DEBUG", workers=1) as host:
        discord = host.discord
        await host.start()
        await discord.slash(ANA, CHANNEL, "match new", game="conquest")

        with pytest.raises(UnusableDatabase, match="Another bot"), claim(host.database):
            pass

        await discord.drop_gateway()
        await host.until(discord.connected.is_set)
        assert (discord.identifies, discord.resumes) == (1, 1)
        await discord.slash(BO, CHANNEL, "match join")
        await discord.slash(ANA, CHANNEL, "match start")

        # With no file allowed to grow, the system refuses each write as a full disk does.
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        await host.until(lambda: not host.query("SELECT * FROM outbox"))
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        assert "Nothing changed, because the disk is full" in (await a_move(host)).text
        assert host.query("SELECT count(*) FROM log") == [(1,)]
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, usual)
        assert "Done: " in (await a_move(host)).text

        discord.latency = 0.3
        ((mover,),) = host.query("SELECT user_id FROM seats WHERE news_from")
        conceding = asyncio.create_task(discord.click(mover, CHANNEL, "concede:1:True"))
        await host.until(lambda: host.query("SELECT * FROM matches WHERE ended_at"))
        host.process.send_signal(signal.SIGINT)
        await host.until(lambda: "Stopping" in host.log)
        latecomer = asyncio.create_task(discord.slash(ANA, CHANNEL, "match rematch"))
        assert await host.exit_code() == 0

    assert "Rematch" in conceding.result().text
    assert "The bot is restarting" in latecomer.result().text
    assert "Rematch" in discord.posts[CHANNEL][-2].text
    assert not host.database.with_name("unjinxed.db-wal").exists(), "it was closed properly"
    assert host.query("SELECT * FROM outbox") == []

    ((seed,),), table = host.query("SELECT seed FROM matches"), host.table(CHANNEL)
    assert f"Match 1, entry 2: P{[ANA, BO].index(mover) + 1} concession" in host.log
    assert "Traceback" not in host.log
    cards = table.game.content.shipped().catalogue()
    secrets = [TOKEN, "interaction-token", seed.hex(), repr(seed), '"key"', *cards]
    assert [secret for secret in secrets if secret in host.log] == []


async def test_a_process_outlasts_an_outage_and_notices_a_removal_during_it(tmp_path):
    async with hosting(tmp_path) as host:
        discord = host.discord
        await host.start()
        await discord.slash(ANA, CHANNEL, "match new", game="conquest")

        discord.troubles = ["503", "hang up"]
        await discord.drop_gateway()
        await host.until(discord.connected.is_set)
        assert "You have seat P2" in (await discord.slash(BO, CHANNEL, "match join")).text

        discord.troubles, discord.guilds = ["503"], []
        await discord.drop_gateway()
        await host.until(lambda: host.query("SELECT * FROM guilds WHERE left_at NOT NULL"))
        assert await host.stop(signal.SIGTERM) == 0


async def test_a_short_soak_loses_nothing_and_would_notice_if_it_did(tmp_path):
    async with hosting(tmp_path, actions_per_second=1000) as host:
        progress = Progress.begin(tables=2, seed=1)
        supervisor = Supervisor([host], SqliteRecords(host.database), progress)
        # How far a life gets depends on the machine, and there has to be a move to lose.
        while progress.tally["kills"] < 2 or not progress.figures()["moves shown as done"]:
            await supervisor.live_and_die()
        await supervisor.finish()
    assert host.discord.syncs == 1

    ledger = max(progress.ledgers, key=lambda each: sum(m.shown for m in each.moves.values()))
    host.discord.posts[ledger.channel].clear()
    with pytest.raises(Breach, match="hand-offs and 0 pings"):
        supervisor.check_posts()
    with closing(sqlite3.connect(host.database)) as database, database:
        database.execute("DELETE FROM log WHERE match_id = ? AND number > 0", [ledger.match_id])
    with pytest.raises(Breach, match="was shown as done, and is lost"):
        await supervisor.audit(in_full=True)


@pytest.mark.parametrize("allowed", [1, 2])
def test_the_launcher_lets_a_process_reach_its_stand_in_and_its_database_alone(allowed):
    script = (
        "import socket, sys; from tests.bot.loopback.launcher import confine_to\n"
        f"confine_to(*map(int, sys.argv[1:][:{allowed}]))\n"
        "for port in sys.argv[1:]:\n"
        "    socket.create_connection(('127.0.0.1', int(port))); print(port)"
    )
    with (
        socket.create_server(("127.0.0.1", 0)) as own,
        socket.create_server(("127.0.0.1", 0)) as database,
        socket.create_server(("127.0.0.1", 0)) as other,
    ):
        ports = [str(each.getsockname()[1]) for each in (own, database, other)]
        words = [sys.executable, "-c", script, *ports]
        ran = subprocess.run(words, cwd=CHECKOUT, capture_output=True, text=True)
    assert ran.stdout.split() == ports[:allowed]
    assert "PermissionError: this process may reach only" in ran.stderr
