"""A check of files that starts no process and plays no trial games."""

import json

import pytest

from bot.workers.pool import WorkerPool
from bot.workshop.checking import CheckedSet
from bot.workshop.sample_decks import sample_decks
from games import GAMES
from games.engine.sheets.changes import compare
from games.engine.sheets.problems import BadSet, Problem
from renders.requests import PictureFile
from tests.bot.support.card_sets import upload
from tests.bot.support.server import Member


def check_json(game, data, _file_name):
    """A file here is a set's own source, or a list of what is wrong with one."""
    if isinstance(problems := json.loads(data), list):
        raise BadSet(
            [Problem(each, sheet="Units", row=row) for row, each in enumerate(problems, 2)]
        )
    shipped = GAMES[game].content.shipped()
    changes = compare(shipped, cards := shipped.parse(data.decode()))
    pictures = (PictureFile(b"png", "png", "New and changed"),)
    return CheckedSet(game, data.decode(), False, changes, (), pictures, sample_decks(game, cards))


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    monkeypatch.setattr("bot.interactions.workshop.uploading.check_file", check_json)


@pytest.fixture(autouse=True)
def blank_decks(monkeypatch):
    monkeypatch.setattr(
        "renders.requests.OfDeck.render", lambda _: PictureFile(b"png", "png", "A deck")
    )


@pytest.fixture(autouse=True)
def workers_in_threads(monkeypatch):
    monkeypatch.setattr("bot.workers.background.WorkerPool", lambda *_, **__: WorkerPool(0))


@pytest.fixture
async def dragons(server):
    """The answer to Ana's upload of a set with a card called Dragon, in a starter called wyrms."""
    return await upload(server.ana)


@pytest.fixture
def stranger(server):
    """Ana, on another server."""
    guild = server.env.create_guild()
    return Member(server, guild.add_member(server.ana.actor.user), guild.create_text_channel("far"))
