"""The bot, started on a database that an earlier release left."""

import shutil

import pytest

from tests.bot.support.server import running
from tools.fixtures import FIXTURES
from tools.fixtures.callers import NAMES

LATE_MATCH = 11
DATABASES = sorted(FIXTURES.glob("*/histories.sqlite"))


@pytest.mark.parametrize("file", DATABASES, ids=lambda file: file.parent.name)
async def test_an_old_match_gets_its_unsent_posts_and_is_played_by_an_old_button(file, tmp_path):
    async with running(tmp_path / "unjinxed.db") as server:
        people = dict(zip(NAMES, (server.ana, server.bo, server.cy, server.di), strict=True))
        await server.bot.referee.close()
        shutil.copy(file, server.database)
        for table in ("outbox", "positions", "seats", "log"):
            server.query(f"DELETE FROM {table} WHERE match_id != ?", LATE_MATCH)
        server.query("DELETE FROM matches WHERE id != ?", LATE_MATCH)
        server.query("UPDATE matches SET guild_id = ?", server.guild.id)
        for table in ("matches", "outbox"):
            server.query(f"UPDATE {table} SET channel_id = ?", server.channel.id)
        for old_id, member in people.items():
            server.query("UPDATE seats SET user_id = ? WHERE user_id = ?", member.id, old_id)
        await server.restart()

        assert server.query("SELECT * FROM outbox") == []
        assert any("board" in post.pictures for post in server.posts())
        assert "has missed the deadline" in server.lines()[-1].text
        table = server.table()
        (seat,) = table.waiting()
        ((decision,),) = server.query("SELECT decision FROM seats WHERE number = ?", seat)
        action = str(table.actions(seat)[0])
        old_button = f"insist:{LATE_MATCH}:{seat}:{decision}:{action}"
        await people[seat + 1].press(server.posts()[-1], old_button)
        assert server.actions() == [action]
