"""`/workshop test`: its progress, its limits, and its report however long that takes."""

import asyncio
from functools import partial

import pytest

from bot.interactions.workshop import long_work
from games.engine.balance import BalanceTest
from games.engine.balance.duels import Batch
from games.engine.balance.stages import FEWEST_GAMES
from renders.requests import OfBalance, PictureFile
from tests.bot.support.card_sets import cards_with, upload

_PLAYED = {}


@pytest.fixture(autouse=True)
def short_tests(monkeypatch):
    """One batch is really played, and stands for every other."""
    play = Batch.play

    def play_once(batch):
        if not _PLAYED:
            _PLAYED["batch"] = play(batch)
        return _PLAYED["batch"]

    monkeypatch.setattr(Batch, "play", play_once)
    monkeypatch.setattr(OfBalance, "render", lambda _: PictureFile(b"png", "png", "A report"))
    monkeypatch.setattr(
        "bot.interactions.workshop.balance_tests.BalanceTest",
        partial(BalanceTest, games=FEWEST_GAMES),
    )


@pytest.fixture
async def uploaded(server):
    unit = {
        "category": "vehicle",
        "cost": 1,
        "firepower": 9,
        "move": 2,
        "range": 2,
        "resistance": 9,
    }
    return await upload(server.ana, file=cards_with(unit=unit))


@pytest.fixture
def an_hours_work(monkeypatch):
    """A test's first job takes an hour of the stand-in's time."""
    run = long_work.Workers.run

    async def slowly(workers, job):
        if isinstance(job, partial):
            await asyncio.sleep(3600)
        return await run(workers, job)

    monkeypatch.setattr(long_work.Workers, "run", slowly)


async def test_a_test_shows_its_progress_and_then_a_report_that_is_kept(
    server, uploaded, monkeypatch
):
    monkeypatch.setattr(long_work, "BETWEEN_UPDATES", 0)
    report = await server.ana.click(uploaded, "Test it")
    bars = {str(each.json).count("▰") for each in server.env.http_requests if "▱" in str(each.json)}
    assert max(bars) > 0
    assert "computer play, not a playtest" in report.text
    assert report.pictures["report"] == "A report"
    assert b"Dragon" in await server.ana.download(report, ".csv")
    assert server.lines() == []

    await server.restart()
    kept = await server.bo.click(await server.bo.slash("workshop show"), "Test report")
    assert kept.text == report.text
    assert server.lines() == []


async def test_a_long_test_holds_up_no_click_admits_no_second_and_pings_when_it_is_done(
    server, uploaded, an_hours_work
):
    ana = server.ana
    assert "Did you mean Dragon?" in (await ana.slash("workshop test", cards="Dargon")).text
    assert "0%" in (await ana.slash("workshop test", cards="dragon")).text
    assert "still under way" in (await ana.slash("workshop test")).text
    assert "A server may have 1 test" in (await server.bo.slash("workshop test")).text

    await server.wait(hours=1)
    (ping,) = server.lines()
    assert server.pings() == [[ana.id]]
    assert "Dragon:" in (await ana.click(ping, "Show the report")).text


async def test_a_restart_says_once_what_became_of_a_test(server, uploaded, an_hours_work):
    progress = await server.ana.slash("workshop test")
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await server.restart()
    assert "cut short" in progress.text
    await server.wait(seconds=60)
    await server.restart()
    (ping,) = server.lines()
    assert "has no report, as the bot was restarted" in ping.text
    assert "0%" in (await server.ana.click(ping, "Test it again")).text


async def test_a_test_whose_worker_hangs_says_so_and_frees_its_place(server, uploaded, monkeypatch):
    def hang(*_, **__):
        raise TimeoutError

    monkeypatch.setattr("bot.interactions.workshop.balance_tests.BalanceTest", hang)
    for _ in range(2):
        assert "more time or memory" in (await server.ana.slash("workshop test")).text
    assert server.query("SELECT * FROM set_tests") == []
