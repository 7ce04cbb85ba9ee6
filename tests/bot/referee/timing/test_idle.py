"""Nothing blocks its channel for ever."""

import pytest


def status(server):
    return server.query("SELECT status FROM matches")[0][0]


def warnings(server):
    return [each for each in server.lines() if "has been idle" in each.text]


@pytest.fixture
async def lobby(server):
    lobby = await server.ana.slash("match new", game="conquest")
    await server.bo.click(lobby, "Join")
    return lobby


async def test_an_idle_lobby_is_reminded_and_can_then_be_started_by_anyone_in_it(server, lobby):
    assert "Only the match's host" in (await server.bo.slash("match start")).text
    await server.wait(days=2)
    assert server.pings()[-1] == [server.ana.id, server.bo.id]
    assert "no seat" in (await server.cy.slash("match start")).text
    await server.bo.slash("match pick", choice="red")
    await server.bo.click(warnings(server)[0], "Start")
    assert status(server) == "playing"


async def test_a_host_who_comes_back_has_their_lobby_again(server, lobby):
    await server.wait(days=6)
    await server.ana.slash("match pick", choice="red")
    assert "Only the match's host" in (await server.bo.slash("match start")).text
    await server.wait(days=6)
    assert status(server) == "lobby"


async def test_it_closes_after_a_week_and_frees_the_channel(server, lobby):
    await server.wait(days=6, hours=23)
    assert status(server) == "lobby"
    await server.wait(hours=1)
    assert "This lobby is closed" in lobby.text
    assert "nobody has touched it for 7 days" in server.lines()[-1].text
    assert "Start" in (await server.cy.slash("match new", game="conquest")).buttons


async def test_a_match_is_warned_at_sixty_days_and_closed_with_no_result_a_week_on(server, duel):
    await server.wait(days=59)
    assert not warnings(server)
    await server.wait(days=7)
    assert (len(warnings(server)), status(server)) == (1, "playing")
    await server.wait(days=1)
    assert status(server) == "called-off"
    assert "Dice seed" in server.posts()[-1].text
    assert server.query("SELECT * FROM results") == []


async def test_a_nudge_keeps_it_open(server, duel):
    await server.wait(days=61)
    await duel[1].slash("nudge")
    await server.wait(days=59)
    assert (len(warnings(server)), status(server)) == (1, "playing")


async def test_pauses_days_away_and_downtime_do_not_count(server, duel):
    moderator = server.moderator()
    await server.wait(days=30)
    await moderator.slash("mod pause")
    await server.wait(days=100)
    await moderator.slash("mod resume")
    await duel[0].slash("me away", until="100 days")
    await server.wait(days=100)
    await server.restart(down_for_days=100)
    await server.wait(days=29)
    assert not warnings(server)
    await server.wait(days=2)
    assert warnings(server)


@pytest.mark.parametrize(("started", "days"), [(False, 2), (True, 60)])
async def test_what_an_earlier_release_stored_counts_from_the_upgrade(server, lobby, started, days):
    if started:
        await server.ana.slash("match start")
    server.query("UPDATE matches SET idle = 'null', due_at = NULL, opened_at = 1")
    await server.wait(days=1)
    await server.restart()
    await server.wait(days=days - 1, hours=23)
    assert not warnings(server)
    await server.wait(hours=1)
    assert warnings(server)
