import logging
from random import Random

import pytest

from tests.bot.payloads import check_request
from tests.bot.server import running


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    monkeypatch.setattr("bot.referee.lobby.secrets.token_bytes", Random(1).randbytes)


@pytest.fixture
async def server(tmp_path, caplog):
    """Fails the test if the bot broke a limit of Discord's, or logged an error left uncleared."""
    async with running(tmp_path / "unjinxed.db") as server:
        yield server
        for request in server.env.http_requests:
            check_request(request)
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
async def duel(server):
    """Ana and Bo in a match that has just started, the one who is waited for first."""
    return server.up(await server.start())
