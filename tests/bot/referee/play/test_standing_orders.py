"""Standing orders, and other things that only a game with questions out of turn can show."""

import pytest

ALWAYS, FOR_THE_FIGHT = "Always, without asking me…", "For the rest of this fight…"


@pytest.fixture
async def players(server, skirmish):
    """Ana may strike Bo."""
    players = await skirmish(server.ana, server.bo)
    for each in reversed(players):
        await each.do("seal")
    return players


async def order(member, panel, placeholder, policy):
    (select,) = (each for each in panel.selects if each["placeholder"] == placeholder)
    return await member.select(panel, policy, custom_id=select["custom_id"])


async def test_without_an_order_the_defender_is_called_and_asked(server, players):
    ana, bo = players
    await ana.do("strike")
    assert server.pings()[-1] == [bo.id]
    await bo.do("block")
    assert "Block or dodge: 2 to come." in (await bo.slash("play")).text


async def test_an_order_answers_at_once_with_no_post_and_no_ping(server, players):
    ana, bo = players
    page = await bo.select(await bo.slash("orders"), "block")
    assert "When you are struck: Block every blow" in page.text
    posts = len(server.posts())

    answer = await ana.do("strike; rest")
    assert "Bo blocks and takes 1 (3 times)." in answer.text
    assert "Stopped before “rest”" in answer.text
    assert len(server.posts()) == posts
    assert server.table().waiting() == [0]


async def test_an_order_shows_on_its_owners_panel_and_log_and_nowhere_else(server, players):
    ana, bo = players
    await bo.select(await bo.slash("orders"), "dodge")
    await ana.do("strike")
    await ana.do("rest")

    assert "When you are struck: Dodge every blow" in (await bo.slash("play")).text
    assert (await bo.slash("log")).text.count("Your standing order answers: Dodge every blow.") == 3
    elsewhere = [post.everything for post in server.posts()] + [await ana.export()]
    for other in (ana, server.cy):
        for command in ("play", "log", "replay", "match status", "orders"):
            elsewhere.append((await other.slash(command)).text)
    assert "Dodge every blow" not in str(elsewhere)
    assert "standing order answers" not in str(elsewhere)


async def test_a_question_offers_to_always_do_this(server, players):
    ana, bo = players
    await ana.do("strike")
    await order(bo, await bo.slash("play"), ALWAYS, "block")
    assert server.pings()[-1] == [ana.id]
    await server.restart()
    await ana.do("strike")
    assert server.actions().count("block") == 6


async def test_an_order_for_a_fight_ends_with_that_fight(server, players):
    ana, bo = players
    await ana.do("strike")
    panel = await bo.slash("play")
    (late,) = (each for each in panel.selects if each["placeholder"] == FOR_THE_FIGHT)
    await order(bo, panel, FOR_THE_FIGHT, "dodge")
    assert server.actions().count("dodge") == 3
    assert "Dodge every blow" not in panel.text.partition("Your standing order")[0]

    await ana.do("strike")
    assert server.table().waiting() == [1]
    answer = await bo.press(panel, late["custom_id"], values=["dodge"])
    assert "That fight is over" in answer.text


async def test_an_order_can_be_withdrawn(server, players):
    ana, bo = players
    page = await bo.select(await bo.slash("orders"), "block")
    await bo.select(page, "ask")
    await ana.do("strike")
    assert server.table().waiting() == [1]


async def test_a_strike_that_an_order_answered_cannot_be_undone(server, players):
    ana, bo = players
    await bo.select(await bo.slash("orders"), "block")
    await ana.do("strike")
    assert "nothing to take back" in (await ana.slash("undo")).text


async def test_orders_do_not_pass_to_the_next_holder_of_a_seat(server, players):
    ana, bo = players
    await bo.select(await bo.slash("orders"), "block")
    await server.moderator().confirm("mod replace", seat="P2", member=server.cy.actor)
    await ana.do("strike")
    assert server.pings()[-1] == [server.cy.id]


async def test_a_game_without_questions_says_that_it_needs_no_orders(server, duel):
    assert "so it needs none" in (await server.ana.slash("orders")).text


async def test_sealed_answers_sent_at_the_same_moment_all_count(server, skirmish):
    trio = await skirmish(server.ana, server.bo, server.cy)
    assert sorted(server.pings()[-1]) == sorted(each.id for each in trio)
    panels = [await each.slash("play") for each in trio]
    for each, panel in zip(trio, panels, strict=True):
        each.send_click(panel, panel.buttons["Seal"])
    await server.env.settle()
    assert server.actions() == ["seal"] * 3
