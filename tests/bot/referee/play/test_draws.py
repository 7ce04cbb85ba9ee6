"""Stopping together, and stopping before it has begun."""

from tests.bot.support.panel_player import pass_the_move, plan


def status(server):
    return server.query("SELECT status FROM matches")[0][0]


async def move(server, player):
    await player.do(plan(server.table(), server.table().waiting()[0])[0])


async def test_a_draw_takes_everyone_and_ranks_them_level(server):
    ana, bo, cy = await server.start(server.ana, server.bo, server.cy)
    assert "from Bo and Cy" in (await ana.slash("match draw")).text
    offer = server.lines()[-1]
    assert server.pings()[-1] == [bo.id, cy.id]
    assert "no seat" in (await server.di.click(offer, "Agree to a draw")).text
    await ana.slash("match draw")
    await bo.click(offer, "Agree to a draw")
    assert status(server) == "playing"
    await cy.slash("match draw")
    assert "It is a draw" in server.posts()[-1].text
    assert server.query("SELECT place, outcome FROM placings") == [(1, "drew")] * 3
    assert server.pings()[-1] == [ana.id, bo.id]


async def test_a_move_declines_it_and_the_panel_says_so_first(server, duel):
    up, other = duel
    await other.slash("match draw")
    offer = server.lines()[-1]
    assert "a move declines" in (await up.slash("play")).text
    await move(server, up)
    assert "has lapsed" in (await up.click(offer, "Agree to a draw")).text


async def test_it_stands_while_the_one_who_offered_plays_on(server):
    players = await server.start()
    up, other = server.up(players)
    await up.slash("match draw")
    await pass_the_move(server, players)
    await other.slash("match draw")
    assert status(server) == "finished"


async def test_one_that_is_declined_cannot_be_offered_again_in_that_turn(server, duel):
    await server.ana.slash("match draw")
    await server.bo.click(server.lines()[-1], "Play on")
    assert "Bo declines the draw" in server.posts()[-1].text
    assert "in this turn already" in (await server.ana.slash("match draw")).text


async def test_a_substitute_has_not_agreed_to_what_their_seat_did(server, duel):
    await server.ana.slash("match draw")
    await server.moderator().confirm("mod replace", seat="Ana", member=server.cy.actor)
    await server.bo.slash("match draw")
    assert status(server) == "playing"


async def test_the_computer_agrees_to_none(server):
    await server.start(server.ana, computers=1)
    assert "agrees to no draws" in (await server.ana.slash("match draw")).text


async def test_conceding_a_duel_before_your_first_move_calls_it_off(server):
    up, other = server.up(await server.start(rated="on"))
    await move(server, up)
    assert "You lose" in (await up.slash("match concede")).text
    assert "called off with no result" in (await other.slash("match concede")).text
    await other.confirm("match concede")
    assert status(server) == "called-off"
    assert server.pings()[-1] == [up.id]
    assert server.query("SELECT * FROM results") == server.query("SELECT * FROM ratings") == []


async def test_someone_who_has_moved_since_being_told_that_is_asked_again(server, duel):
    question = await duel[0].slash("match concede")
    await move(server, duel[0])
    assert "You lose" in (await duel[0].click(question, "Confirm")).text
    assert status(server) == "playing"
