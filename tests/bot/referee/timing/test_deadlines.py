"""A player who does not come back."""

import pytest

from tests.games.conquest.position import position


@pytest.fixture
async def question(server):
    """Ana has missed a deadline of 12 hours."""
    await server.arrange(position({"B2": "tank"}, {"F4": "rifles"}), deadline="12h")
    await server.wait(hours=12, seconds=-1)
    assert len(server.lines()) == 1
    await server.wait(seconds=1)
    return server.lines()[1]


async def test_there_is_no_deadline_unless_one_is_set(server, players):
    await server.wait(days=60)
    assert "Deadline: off" in server.posts()[0].text
    assert not any("deadline" in line.text for line in server.lines())


@pytest.mark.parametrize(
    ("typed", "read"),
    [("36", "36 hours"), ("48 Hours", "2 days"), ("1w", "7 days"), ("OFF", "off")],
)
async def test_a_deadline_is_read_as_people_type_it(server, typed, read):
    lobby = await server.ana.slash("match new", game="conquest")
    await server.ana.slash("match set", option="deadline", value=typed)
    assert f"Deadline: {read}" in lobby.text


@pytest.mark.parametrize("typed", ["soon", "31 days", "-1"])
async def test_a_deadline_that_is_none_is_refused(server, typed):
    await server.ana.slash("match new", game="conquest")
    answer = await server.ana.slash("match set", option="deadline", value=typed)
    assert "from 1 hour to 30 days" in answer.text


async def test_a_missed_deadline_asks_the_others_and_decides_nothing(server, question):
    assert "Ana has missed the deadline of 12 hours in CONQUEST (round 4)." in question.text
    assert server.pings()[-1] == [server.bo.id]
    await server.wait(days=90)
    assert (server.actions(), server.table().result) == ([], None)
    assert sum("deadline" in line.text for line in server.lines()) == 1


async def test_only_the_other_players_choose(server, question):
    assert "for the others to choose" in (await server.ana.click(question, "Wait")).text
    assert "for moderators" in (await server.cy.click(question, "Offer the seat")).text


async def test_waiting_settles_it_and_starts_the_deadline_again(server, question):
    await server.bo.click(question, "Wait")
    assert "settled already" in (await server.bo.click(question, "Offer the seat")).text
    await server.wait(hours=12)
    assert "missed the deadline" in server.lines()[-1].text


async def test_the_computer_takes_one_turn_and_then_gives_the_seat_back(server, question):
    await server.restart()
    await server.bo.click(question, "Computer takes this turn")
    assert server.pings()[-1] == [server.bo.id]
    await server.bo.do("end 3")
    assert server.table().waiting() == [0]
    assert server.pings()[-1] == [server.ana.id]


async def test_an_offered_seat_goes_to_a_substitute_who_is_called(server, question):
    await server.bo.click(question, "Offer the seat")
    await server.cy.click(server.posts()[-1], "Take seat P1")
    assert server.pings()[-2:] == [[server.ana.id], [server.cy.id]]
    assert "You have no seat" in (await server.ana.do("end 3")).text


async def test_a_late_player_who_moves_keeps_the_seat_and_ends_the_matter(server, question):
    await server.bo.click(question, "Offer the seat")
    offer = server.posts()[-1]
    await server.ana.do("move B2 C2")
    assert "no seat is on offer" in (await server.cy.click(offer, "Take seat P1")).text
    assert "settled already" in (await server.bo.click(question, "Computer takes this turn")).text


async def test_time_away_stops_the_deadline(server):
    await server.arrange(position({"B2": "tank"}), deadline="1 day")
    await server.ana.slash("me away", until="10 days")
    await server.wait(days=11, seconds=-1)
    assert not any("deadline" in line.text for line in server.lines())
    await server.wait(seconds=1)
    assert "missed the deadline" in server.lines()[-1].text


async def test_a_player_who_has_left_the_server_is_noticed_at_their_reminder(server, players):
    server.guild.remove_member(server.ana.actor)
    await server.wait(days=1)
    assert "Ana has left the server, and is holding up CONQUEST" in server.lines()[-1].text
    await server.bo.click(server.lines()[-1], "Computer takes this turn")
    assert server.table().waiting() == [1]
