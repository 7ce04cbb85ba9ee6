import logging
import socket
from random import Random

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from games import GAMES
from renders import ARTISTS
from storage.maintenance import migrate, use_write_ahead_log
from tests.bot.support.artists import BlankArtist, ThriftyArtist, leave_blank
from tests.bot.support.payloads import check_request
from tests.bot.support.server import running
from tests.bot.support.shortcuts import (
    CompiledStatements,
    compare_commands_by_name,
    run_sqlite_in_the_loop,
    taking_shortcuts,
    wait_in_long_steps,
)
from tests.bot.support.skirmish import Skirmish
from tests.games.conquest.position import position


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """A test that forgot its stand-in could not so much as look up Discord's address."""
    look_up = socket.getaddrinfo

    def locally(host, *args, **kwargs):
        assert host in ("127.0.0.1", "localhost"), f"a test tried to reach {host}"
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", locally)


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    monkeypatch.setattr("bot.referee.seating.lobby.secrets.token_bytes", Random(1).randbytes)


@pytest.fixture(autouse=True)
def artists(request, monkeypatch):
    """Boards, hands and fights are blank but for their alt text, unless a test is `drawn`."""
    artists = dict(ARTISTS)
    if request.node.get_closest_marker("drawn"):
        artists = {name: ThriftyArtist(artist) for name, artist in ARTISTS.items()}
    else:
        leave_blank(monkeypatch)
    monkeypatch.setattr("renders.requests.ARTISTS", artists)
    return artists


@pytest.fixture(scope="session")
def shared_by_every_bot(tmp_path_factory):
    migrate(empty_database := tmp_path_factory.mktemp("empty") / "unjinxed.db")
    use_write_ahead_log(empty_database)
    return CompiledStatements(), empty_database


@pytest.fixture(autouse=True)
def shortcuts(request, monkeypatch, shared_by_every_bot):
    if not request.node.get_closest_marker("threaded"):
        run_sqlite_in_the_loop(monkeypatch)
    if not request.node.get_closest_marker("short_steps"):
        wait_in_long_steps(monkeypatch)
    if not request.node.get_closest_marker("synced"):
        compare_commands_by_name(monkeypatch)
    with taking_shortcuts(*shared_by_every_bot):
        yield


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


@pytest.fixture
async def players(server):
    """Ana, who is up, with a Tank on B2, and Bo with Rifles on B3."""
    return await server.arrange(position({"B2": "tank"}, {"B3": "rifles"}))


@pytest.fixture
def skirmish(monkeypatch, artists):
    """Makes the tests' own game known, and returns a function that starts a match of it."""
    monkeypatch.setitem(GAMES, Skirmish.name, Skirmish())
    artists[Skirmish.name] = BlankArtist()

    async def start(host, *guests):
        server = host.server
        await host.slash("match new", game="conquest")
        server.query("UPDATE matches SET game = ?", Skirmish.name)
        for guest in guests:
            await guest.slash("match join")
        await host.slash("match start")
        return [host, *guests]

    return start


@pytest.fixture
def refuse(server):
    """Has Discord refuse those requests, to any route, that meet a condition."""

    def refuse(condition, *, status, code=0, times=1):
        left = [times]

        def guarded(usual):
            def handle(request):
                if left[0] != 0 and condition(request):
                    left[0] = left[0] and left[0] - 1
                    raise BackendError(status, code, "Refused")
                return usual(request)

            return handle

        for method in ("POST", "PATCH"):
            routes = router._ROUTES[method]
            router._ROUTES[method] = [(template, guarded(usual)) for template, usual in routes]

    return refuse
