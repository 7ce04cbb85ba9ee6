"""The health check and the metrics, as a monitor on the same machine reads them."""

import asyncio
import logging
import socket
import threading

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot import Settings
from bot.settings import UnusableSetting
from tests.bot.support.server import running


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def get(port, page):
    url = f"http://127.0.0.1:{port}/{page}"
    async with aiohttp.ClientSession() as session, session.get(url) as response:
        return response.status, await response.text()


async def figures(port):
    """By name, followed by the values of any labels."""
    _, text = await get(port, "metrics")
    return {
        " ".join([sample.name.removeprefix("unjinxed_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


async def test_clicks_matches_and_unsent_posts_are_counted_and_nobody_is_named(location, port):
    async with running(location, metrics_port=port) as server:
        await server.ana.slash("match new", game="conquest")
        assert (await figures(port))["matches conquest lobby"] == 1

        await server.bo.slash("match join")
        server.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
        await server.ana.slash("match start")
        await server.wait(seconds=0.5)
        seen = await figures(port)
        assert (seen["matches conquest lobby"], seen["matches conquest playing"]) == (0, 1)
        assert seen["click_seconds_count"] == 3
        assert seen["click_seconds_sum"] > 0
        assert seen["outbox_backlog"] > 0
        assert seen["outbox_oldest_seconds"] == pytest.approx(0.5)

        await server.wait(seconds=60)
        seen = await figures(port)
        assert seen["outbox_backlog"] == seen["outbox_oldest_seconds"] == 0
        _, text = await get(port, "metrics")
        private = ["Ana", "Bo", server.guild.id, server.channel.id, *server.guild.member_ids()]
        assert [each for each in private if str(each) in text] == []


async def test_errors_and_jobs_that_wait_for_a_worker_are_counted(tmp_path, port):
    async with running(tmp_path / "unjinxed.db", metrics_port=port) as server:
        logging.getLogger("bot.referee").error("A fault")
        logging.getLogger("bot.referee").warning("No fault")
        logging.getLogger("asyncio").critical("A library's fault")
        let_go = threading.Event()
        jobs = [server.bot.workers.run(1, let_go.wait) for _ in range(5)]
        try:
            seen = await figures(port)
        finally:
            let_go.set()
        await asyncio.gather(*jobs)
    assert [seen[f"errors_total {part}"] for part in ("bot", "storage", "other")] == [1, 0, 1]
    assert seen["pool_backlog"] == 3, "two threads have one each"


async def test_the_health_check_names_what_is_wrong(postgres, postgres_url, port):
    async with running(postgres_url, metrics_port=port) as server:
        assert await get(port, "health") == (200, "ok\n")

        await server.dispatch("shard_disconnect", 0)
        assert await get(port, "health") == (503, "a shard is not connected to Discord\n")
        assert (await figures(port))["connected"] == 0
        await server.dispatch("shard_resumed", 0)

        await asyncio.to_thread(postgres.stop)
        try:
            assert await get(port, "health") == (503, "the database server cannot be reached\n")
            assert (await figures(port))["database_up"] == 0
        finally:
            await asyncio.to_thread(postgres.start)
        assert await get(port, "health") == (200, "ok\n")

        await server.bot.wind_down()
        assert await get(port, "health") == (503, "the bot is stopping\n")
    socket.create_server(("127.0.0.1", port)).close()


async def test_a_port_that_is_taken_has_its_setting_named(tmp_path, port):
    with (
        socket.create_server(("127.0.0.1", port)),
        pytest.raises(UnusableSetting, match="UNJINXED_METRICS_PORT"),
    ):
        async with running(tmp_path / "unjinxed.db", metrics_port=port):
            pass


def test_there_is_no_port_unless_it_is_asked_for_and_then_it_is_on_loopback():
    settings = Settings(_env_file=None)
    assert settings.metrics_port is None
    assert settings.metrics_address.is_loopback
