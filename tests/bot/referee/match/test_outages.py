"""A database that cannot be written for a while. test_process.py has the full disk."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

POSTING = ("POST", "/channels/*/messages")


@pytest.fixture
def locked(server, caplog, monkeypatch):
    @contextmanager
    def locked():
        with closing(sqlite3.connect(server.database)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            yield
        assert "another program has locked the database" in caplog.text
        assert not any(record.exc_info for record in caplog.records)
        caplog.clear()

    return locked


async def test_a_locked_database_refuses_the_move_and_takes_it_later(server, players, locked):
    with locked():
        refusal = await server.ana.do("end 3")
        assert "Tank" in (await server.cy.slash("board")).pictures["board"], "reading goes on"
    assert refusal.text.startswith("Nothing changed, because another program has locked")
    assert (server.actions(), len(server.posts())) == ([], 2)

    await server.ana.do("end 3")
    assert (server.actions(), len(server.posts())) == (["end 3"], 3)


async def test_a_button_that_was_refused_is_not_stale_afterwards(server, players, locked):
    await server.ana.slash("me warnings", on=False)
    panel = await server.ana.slash("play")
    with locked():
        assert "Nothing changed" in (await server.ana.select(panel, "end 3")).text
    await server.ana.select(panel, "end 3")
    assert server.actions() == ["end 3"]


async def test_a_post_that_cannot_be_struck_off_is_not_sent_again(server, players, locked):
    server.env.inject_error(*POSTING, status=503)
    await server.ana.do("end 3")
    with locked():
        await server.wait(seconds=40)
    await server.wait(hours=1)
    assert len(server.posts()) == 3
    assert server.query("SELECT * FROM outbox") == []


async def test_a_computer_moves_by_itself_once_the_outage_is_over(server, players, locked):
    server.query("UPDATE seats SET level = 'normal', user_id = NULL WHERE number = 0")
    server.query("UPDATE matches SET computer_due = TRUE")
    with locked():
        await server.cy.slash("match status")
    assert server.actions() == []
    await server.wait(seconds=30)
    assert server.pings()[-1] == [server.bo.id]


async def test_a_reminder_comes_a_minute_after_the_outage(server, players, locked):
    ((due,),) = server.query("SELECT due_at FROM matches")
    with locked():
        await server.wait(seconds=due - server.env.now().timestamp())
    assert len(server.posts()) == 2
    await server.wait(seconds=60)
    assert "it is still your move" in server.lines()[-1].text
