"""A person's own data: getting it, deleting it, and how long matches are kept."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.referee.history.export_reader import read_export
from bot.referee.history.verify import verify
from tests.bot.support.panel_player import plan
from tests.bot.support.server import running


def everything_stored(server):
    with closing(sqlite3.connect(server.database)) as connection:
        return "\n".join(connection.iterdump())


@pytest.fixture
async def zed(server):
    """Has hosted a finished match, holds a seat in a live one, and has done much else."""
    zed = server.member("Zebedee", roles=server.moderator_roles())
    past, lobby, watched = (server.guild.create_text_channel(name) for name in "abc")
    await server.start(zed.within(past), server.bo.within(past))
    await zed.within(past).give_up()
    await zed.within(lobby).slash("match new", game="conquest")
    await server.cy.within(lobby).slash("match join")
    await server.cy.within(watched).slash("match new", game="conquest")
    await zed.within(watched).slash("watch")
    await zed.slash("me timezone", zone="Lisbon")
    players = await server.start(zed, server.bo)
    while (table := server.table()).turns < 3:
        (seat,) = table.waiting()
        await players[seat].do("; ".join(plan(table, seat)))
    await zed.slash("mod pause", reason="Zebedee's holiday")
    await zed.slash("mod resume")
    return zed


async def test_me_export_gives_a_persons_own_data_and_nobody_elses(server, zed):
    data = await zed.export("me export")
    assert data["settings"][0]["time_zone"] == "Europe/Lisbon"
    assert [seat["status"] for seat in data["seats"]] == ["finished", "lobby", "playing"]
    assert [len(data[each]) for each in ("watching", "times_to_move", "rulings_made")] == [1, 1, 2]
    assert str(server.bo.id) not in json.dumps(data)
    assert not any(
        seed.hex() in json.dumps(data) for (seed,) in server.query("SELECT seed FROM matches")
    )


async def test_me_forget_leaves_no_trace_of_the_name_or_the_id(server, zed):
    question = await zed.slash("me forget")
    assert "Zebedee" in everything_stored(server)
    assert "forgotten" in (await zed.click(question, "Confirm")).text
    stored = everything_stored(server)
    assert "Zebedee" not in stored
    assert str(zed.id) not in stored
    assert not any(b"Zebedee" in file.read_bytes() for file in server.database.parent.iterdir())


async def test_me_forget_takes_a_person_out_of_what_moderators_wrote(server, players):
    moderator = server.moderator()
    await moderator.slash("mod pause", reason=f"BO's away, says <@{server.bo.id}>. Both agree")
    await moderator.slash("mod resume")
    await moderator.confirm("mod replace", seat="P2", reason="Robert has gone")
    server.query("UPDATE former_holders SET name = 'Robert'")
    elsewhere = server.guild.create_text_channel("other")
    await server.start(server.cy.within(elsewhere), server.di.within(elsewhere))
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await moderator.within(elsewhere).slash("mod pause", reason="Ask Bo")

    await server.bo.confirm("me forget")
    assert [reason for (reason,) in server.query("SELECT reason FROM rulings")] == [
        "Former player's away, says Former player. Both agree",
        "",
        "Former player has gone",
        "Ask Former player",
    ]
    await server.wait(seconds=60)
    assert server.posts(elsewhere)[-1].text.endswith("Reason: Ask Former player")


async def test_the_name_of_someone_who_loses_a_seat_is_kept_for_their_export(server, players):
    await server.moderator().confirm("mod replace", seat="P2")
    data = await server.bo.export("me export")
    assert data["former_seats"] == [{"match_id": 1, "seat": 1, "name": "Bo"}]


async def test_forgetting_someone_leaves_the_others_matches_playable_and_verifiable(server, zed):
    await zed.confirm("me forget")
    past, lobby = (server.guild.channels[name] for name in "ab")
    assert "`P1` **Cy** · host" in server.posts(lobby)[0].text
    assert server.table().waiting() == [1]
    await server.bo.do("; ".join(plan(server.table(), 1)))
    await server.bo.give_up()

    for channel, first in ((past, "Former player"), (server.channel, "Computer")):
        export = await server.bo.within(channel).export()
        assert export["players"] == [first, "Bo"]
        assert "replay by the rules" in list(verify(read_export(json.dumps(export).encode())))[-1]


async def test_me_works_in_a_dm(server):
    result = await server.env.create_user("someone").slash("me reminders", hours=6)
    assert "after 6 hours" in result.response.content


@pytest.mark.parametrize(("days", "left"), [(None, 2), (90, 1)])
async def test_a_finished_match_is_kept_as_long_as_the_host_says(tmp_path, days, left):
    async with running(tmp_path / "unjinxed.db", keep_finished_days=days) as server:
        await server.start()
        await server.ana.give_up()
        await server.ana.slash("match rematch")
        await server.wait(days=90, seconds=-1)
        assert server.query("SELECT count(*) FROM matches") == [(2,)]
        await server.wait(seconds=1)
        assert server.query("SELECT count(*) FROM matches") == [(left,)]
