"""Drawing less, and answering in words when the pictures would be late."""

import asyncio
import os
import subprocess
import sys

import pytest

from bot.workers.pool import WorkerPool
from renders.requests import OfView
from tests.bot.loopback.host import CHECKOUT

UNGUARDED_SCRIPT = """
import asyncio, os, pathlib, signal, sys
from tests.bot.support.server import running

async def play():
    async with running(pathlib.Path(sys.argv[1]), workers=1) as server:
        server.env.settle_timeout = 100
        await server.start(server.ana, computers=1)
        print(list((await server.ana.slash("play")).pictures)[0], flush=True)
        os.kill(os.getpid(), signal.SIGKILL)

print("started", flush=True)
asyncio.run(play())
"""


@pytest.fixture
def drawn(monkeypatch):
    drawn, draw = [], OfView.draw
    monkeypatch.setattr(OfView, "draw", lambda self: drawn.append(self.method) or draw(self))
    return drawn


@pytest.fixture
def behind(monkeypatch):
    monkeypatch.setattr(WorkerPool, "is_behind", True)


async def test_a_position_is_drawn_once_for_its_post_its_spectators_and_its_replay(server, drawn):
    await server.start()
    answers = [await server.cy.slash("board"), await server.di.slash("board")]
    answers.append(await server.cy.slash("replay"))
    assert all("board" in answer.pictures for answer in answers)
    assert drawn.count("board") == 1


async def test_when_the_pool_is_behind_the_choices_come_in_words_and_then_the_pictures(
    server, players, behind
):
    before = len(server.env.http_requests)
    panel = await server.ana.slash("play")
    words, pictures = (each for each in server.env.http_requests[before:] if each.method == "PATCH")
    assert "end 3" in str(words.json) and "Tank" in str(words.json)
    assert "attachment://" not in str(words.json) and "attachment://" in str(pictures.json)
    assert "board" in panel.pictures and "will follow" not in panel.text


async def test_a_late_picture_never_replaces_a_newer_panel(server, players, behind, monkeypatch):
    panel = await server.ana.slash("play")
    draw = server.bot.pictures.draw

    async def first_takes_for_ever(*args, **kwargs):
        del server.bot.pictures.draw
        server.ana.send_click(panel, panel.buttons["Log"])
        await asyncio.sleep(5)
        return await draw(*args, **kwargs)

    server.bot.pictures.draw = first_takes_for_ever
    await server.ana.click(panel, "More")
    assert "Log, page" in panel.text


def test_workers_need_no_main_guard_and_do_not_outlive_a_killed_bot(tmp_path):
    """They share the script's output, so it would not end while one of them lived."""
    (script := tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    words = [sys.executable, script, tmp_path / "unjinxed.db"]
    environment = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    ran = subprocess.run(words, env=environment, capture_output=True, text=True, timeout=60)
    assert ran.stdout.split() == ["started", "board"], ran.stderr
