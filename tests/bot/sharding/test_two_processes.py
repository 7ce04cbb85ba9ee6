"""Two real `unjinxed run`s, each with one of two shards, on a real PostgreSQL."""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import pairwise

import pytest

from bot.controls.panel import Act
from games import Table
from storage.column_types import decompress
from tests.bot.loopback import launcher, wire
from tests.bot.loopback.host import CHECKOUT, Host
from tests.bot.loopback.stand_in import serving

ANA, BO = 11, 12
HERE, THERE, AGAINST_A_COMPUTER = 20, 21, 22
"""Channels. The first is on shard 0, where DMs arrive, and the others are on shard 1."""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs signals")


@asynccontextmanager
async def two_hosts(folder, postgres):
    async with serving() as discord, AsyncExitStack() as stack:
        discord.shard_count, discord.guilds = 2, [wire.guild_on(0), wire.guild_on(1)]
        discord.guild_of = dict.fromkeys((THERE, AGAINST_A_COMPUTER), wire.guild_on(1))
        discord.guild_of[ANA] = None
        hosts = []
        for shard in "01":
            settings = {"shard_count": 2, "shards": shard}
            hosts.append(Host(discord, folder, CHECKOUT, [launcher.__file__], settings, postgres))
            stack.push_async_callback(hosts[-1].stop)
        await asyncio.gather(*(host.start() for host in hosts))
        yield discord, *hosts


def said(discord, channel, words):
    return sum(words in post.text for post in discord.posts[channel])


def a_button(postgres, match):
    """For the first seat's last legal move."""
    latest = f"SELECT dump FROM positions WHERE match_id = {match} ORDER BY number DESC LIMIT 1"
    table = Table.load(decompress(bytes.fromhex(postgres.query(latest).removeprefix(r"\x"))))
    decision = postgres.query(f"SELECT decision FROM seats WHERE match_id = {match} AND number = 0")
    return str(Act(match=match, seat=0, decision=decision, action=str(table.actions(0)[0])))


@pytest.mark.usefixtures("postgres_url")
async def test_each_process_serves_its_own_servers_whichever_hears_of_a_change(tmp_path, postgres):
    """One pair serves for all of this, as each takes seconds to start."""
    async with two_hosts(tmp_path, postgres) as (discord, first, second):
        assert discord.syncs == 1
        assert all(b[-1] - a[-1] >= 5 for a, b in pairwise(discord.identified)), "Discord's limit"

        await discord.slash(ANA, AGAINST_A_COMPUTER, "match new", game="conquest")
        await discord.slash(ANA, AGAINST_A_COMPUTER, "match add-computer")
        await discord.slash(ANA, AGAINST_A_COMPUTER, "match start")
        for channel in (HERE, THERE):
            await discord.slash(ANA, channel, "match new", game="conquest")
            await discord.slash(BO, channel, "match join")
            await discord.slash(ANA, channel, "match start")

        # A turn that is played in a DM, on the first process, is answered by the second's computer.
        def turns():
            return sum(ANA in post.pings for post in discord.posts[AGAINST_A_COMPUTER])

        await second.until(turns)
        while "Match 1, " not in first.log or turns() < 2:
            if postgres.query("SELECT clock FROM seats WHERE match_id = 1 AND number = 0"):
                await discord.click(ANA, ANA, a_button(postgres, 1))
            await second.until(lambda: not postgres.query("TABLE outbox"))
        assert "Match 1, " in first.log
        assert not any("Match 1, " in line and "P2" in line for line in first.log.splitlines())

        await discord.slash(ANA, HERE, "me away", until="tomorrow")
        await second.until(lambda: said(discord, THERE, "is away"))
        await first.until(lambda: said(discord, HERE, "is away"))

        # Nobody is told of this change, as if the notification had been lost with the server.
        postgres.query("UPDATE people SET away_until = NULL; UPDATE matches SET due_at = 0")
        await asyncio.to_thread(postgres.stop)
        await asyncio.to_thread(postgres.start)
        await second.until(lambda: said(discord, THERE, "is back"))
        await first.until(lambda: said(discord, HERE, "is back"))

        await discord.click(ANA, ANA, "forget:0")
        await second.until(lambda: said(discord, THERE, "has left"))
        await first.until(lambda: not postgres.query("TABLE outbox"))
        assert [await host.stop(signal.SIGTERM) for host in (first, second)] == [0, 0]

    for channel, owner in ((HERE, first), (THERE, second), (AGAINST_A_COMPUTER, second)):
        assert discord.senders[channel] == {owner.token}
        assert said(discord, channel, "is away") == said(discord, channel, "is back") == 1
    assert postgres.query("SELECT * FROM guilds WHERE left_at IS NOT NULL") == ""
    assert "Traceback" not in first.log + second.log
