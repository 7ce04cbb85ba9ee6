"""The computer thinks with no lock held."""

import pytest

from bot.referee import Caller
from bot.referee.moderation.actions import ModeratorAction
from bot.referee.moderation.requests import Moderation
from bot.referee.seating import limits
from tests.games.conquest.position import position


@pytest.fixture
async def meanwhile(server, monkeypatch):
    """Ana against the computer. Something can be done while it next thinks."""
    await server.arrange(position({"B2": "tank"}, {"F4": "rifles"}), server.ana, computers=1)
    server.query("DELETE FROM log WHERE action NOT NULL")
    referee, think = server.bot.referee, server.bot.referee._think

    def meanwhile(interruption):
        async def interrupted(channel_id, job):
            referee._think = think
            await interruption()
            return await think(channel_id, job)

        referee._think = interrupted

    return meanwhile


async def test_its_moves_are_dropped_if_the_match_has_changed_meanwhile(server, meanwhile):
    caller = Caller(1, "Mod", server.guild.id, server.channel.id, request_id=1, manages=True)
    meanwhile(lambda: Moderation(server.bot.referee, caller).do(ModeratorAction.PAUSE, ""))
    await server.ana.do("end 3")
    assert server.actions() == ["end 3"]
    await server.moderator().slash("mod resume")
    assert server.table().waiting() == [0]


async def test_one_person_has_only_so_many_matches_against_computers(server, monkeypatch):
    monkeypatch.setattr(limits, "MATCHES_AGAINST_COMPUTERS", 1)
    await server.start(server.ana, computers=1)
    ana = server.ana.within(server.guild.create_text_channel("more"))
    await server.start(ana, computers=1)
    assert "matches with a computer, which is the most" in (await ana.slash("match start")).text
    await server.ana.give_up()
    assert "has started" in (await ana.slash("match start")).text
