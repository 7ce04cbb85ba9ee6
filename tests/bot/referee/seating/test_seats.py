"""Computer players, and seats that are given up."""

import pytest

from tests.bot.support.panel_player import plan, tap
from tests.games.conquest.position import position

ARMIES = ({"B2": "tank"}, {"B3": "rifles"}, {"B6": "rifles"})


async def concede(member):
    return await member.give_up()


@pytest.fixture
async def trio(server):
    return await server.arrange(position(*ARMIES), server.ana, server.bo, server.cy)


async def test_the_computers_turn_is_told_in_the_post_that_calls_the_next_person(server):
    (ana,) = await server.arrange(position(*ARMIES[:2]), server.ana, computers=1)
    await ana.do("end 3")

    _lobby, _first, post = server.posts()
    assert "Ana draws" in post.text
    assert "Computer draws" in post.text
    assert server.pings()[-1] == [ana.id]


async def test_the_panel_that_ends_a_turn_goes_straight_on_to_the_next(server):
    (ana,) = await server.arrange(position(*ARMIES[:2]), server.ana, computers=1)
    panel = await tap(ana, await ana.slash("play"), ["end 3"])
    assert "Computer draws" in panel.text
    assert "Prep: you have" in panel.text


async def test_a_computers_move_that_is_due_survives_a_restart(server):
    (ana,) = await server.arrange(position(*ARMIES[:2]), server.ana, computers=1)
    await server.bot.referee.computers.close()
    await ana.do("end 3")
    assert server.table().waiting() == [1]
    await server.restart()
    assert server.table().waiting() == [0]
    assert server.pings()[-1] == [ana.id]


async def test_conceding_asks_first(server, duel):
    await duel[0].do(plan(server.table(), server.table().waiting()[0])[0])
    question = await duel[0].slash("match concede")
    assert "You lose, and the match ends." in question.text
    assert server.table().result is None


async def test_conceding_a_duel_ends_it_reveals_the_seed_and_frees_the_channel(server, duel):
    await concede(duel[1])
    ((seed,),) = server.query("SELECT seed FROM matches")
    last = server.posts()[-1]
    assert "wins by concession." in last.text
    assert seed.hex() in last.text
    assert server.pings()[-1] == [duel[0].id]
    assert "That match is over" in (await duel[0].do("draw 3")).text
    assert not (await server.cy.slash("match new", game="conquest")).private


async def test_a_finished_match_stays_exportable_from_its_last_post(server, duel):
    await concede(server.bo)
    last = server.posts()[-1]
    await server.cy.slash("match new", game="conquest")
    answer = await server.di.click(last, "Export")
    assert [each["filename"] for each in answer.message.attachments] == ["conquest-1.json"]


async def test_among_three_a_conceded_seat_goes_to_the_computer_and_is_offered(server, trio):
    ana, bo, _ = trio
    panel = await concede(ana)

    *_, offer, hand_off = server.posts()
    assert "Ana concedes. The computer plays P1" in offer.text
    assert server.table().playing == (0, 1, 2)
    assert "Waiting for a turn: Bo." in hand_off.text
    assert server.pings()[-1] == [bo.id]
    assert "hand" not in panel.pictures


async def test_an_offered_seat_goes_to_the_first_who_has_none(server, trio):
    await concede(server.bo)
    offer = server.posts()[-1]
    assert "already have a seat" in (await server.cy.click(offer, "Take seat P2")).text
    await server.di.click(offer, "Take seat P2")
    assert "no seat is on offer" in (await server.bo.click(offer, "Take seat P2")).text

    await server.ana.do("end 3")
    assert server.pings()[-1] == [server.di.id]


async def test_someone_who_has_seen_one_seats_cards_cannot_take_another(server, trio):
    await concede(server.bo)
    await server.di.slash("match join")
    await concede(server.cy)
    assert "You have seen P2's cards" in (await server.bo.slash("match join")).text
    assert "You have seat P3" in (await server.cy.slash("match join")).text


async def test_a_game_left_to_computers_is_played_out_without_flooding_the_channel(server):
    await server.start(server.ana, computers=2)
    await concede(server.ana)
    *_, offer, last = server.posts()
    assert "concedes" in offer.text
    assert " wins " in last.text
    assert "More happened before this" in last.text
