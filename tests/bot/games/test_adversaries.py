"""What is peculiar to Conquest: Adversaries, through the real bot."""

import pytest

from games.adversaries.cards import CardSet
from tests.bot.support.panel_player import tap
from tests.games.adversaries.position import RELEASED, Side, Stone, position


@pytest.fixture
async def table_of_three(server):
    """Ana's Ogre M1 has attacked K1. Bo may intercept with M2, and Cy with M3."""
    start = position(["ogre"], ["titan"], ["rat"])
    players = await server.arrange(start, server.ana, server.bo, server.cy, game="adversaries")
    await players[0].do("attack K1 M1; end")
    return players


async def test_one_post_calls_every_opponent_who_may_intercept(server, table_of_three):
    _ana, bo, cy = table_of_three
    assert sorted(server.pings()[-1]) == sorted([bo.id, cy.id])


async def test_a_drafted_interception_and_its_panel_outlast_a_restart(server, table_of_three):
    _ana, bo, cy = table_of_three
    panel = await tap(bo, await bo.slash("play"), ["intercept M1 M2"])
    await cy.do("stand")
    await server.restart()

    await bo.click(panel, "Confirm 1 interception")
    board = server.table().view(None).board
    assert list(board.minions) == ["M2", "M3"]
    assert board.sites["K1"].card is None


async def test_a_draft_shows_in_no_post_and_on_no_other_panel(server, table_of_three):
    ana, bo, cy = table_of_three

    async def seen_by_the_others():
        panels = [await each.slash("play") for each in (ana, cy)]
        return [(each.text, each.buttons, each.pictures) for each in (*panels, *server.posts())]

    before = await seen_by_the_others()
    await bo.do("intercept M1 M2")
    assert await seen_by_the_others() == before


async def test_with_an_order_the_attacker_goes_on_to_rally_without_a_wait(server):
    duel = position(Side(["ogre"], hand=1, purse=1), ["titan"])
    ana, bo = await server.arrange(duel, game="adversaries")
    await bo.select(await bo.slash("orders"), "survive")
    posts = len(server.posts())

    await ana.do("attack K1 M1; fight")
    table = server.table()
    assert (table.waiting(), list(table.view(None).board.minions)) == ([0], ["M2"])
    assert len(server.posts()) == posts


async def test_an_unaffordable_fusion_is_refused_with_its_price_and_costs_nothing(server):
    duel = position(Side(["ogre"], hand=["titan"], purse=1))
    ana, _bo = await server.arrange(duel, game="adversaries")
    before = server.table().dump()
    answer = await ana.slash("adversaries fuse", donor="titan", base="M1", parts="arms")
    assert answer.private
    assert "Fusing the arms of Titan costs" in answer.text
    assert server.table().dump() == before


async def test_interceptors_picked_together_are_all_placed_and_forecast_together(server):
    duel = position(["red howler"], ["patron", "field nurse"], cards=RELEASED)
    ana, bo = await server.arrange(duel, game="adversaries")
    await ana.do("attack K1 M1; fight")
    panel = await bo.select(await bo.slash("play"), "intercept M1 M2", "intercept M1 M3")
    assert server.actions()[-2:] == ["intercept M1 M2", "intercept M1 M3"]
    assert "by Patron M2 (3) and Field Nurse M3 (3): M1 and M2 die." in panel.text


async def test_an_order_says_what_it_does_and_its_one_answer_is_logged_once(server):
    ana, bo = await server.arrange(position(["ogre"], ["titan"]), game="adversaries")
    orders = await bo.slash("orders")
    assert all(each["description"] for select in orders.selects for each in select["options"])
    await bo.select(orders, "survive")
    await ana.do("attack K1 M1; fight")
    assert server.actions()[-2:] == ["intercept M1 M2", "stand"]
    assert (await bo.slash("log")).text.count("Your standing order answers") == 1


async def test_a_monster_is_fused_crushes_through_and_a_keystone_is_destroyed_by_panel(server):
    south = Side(["slag brute"], hand=["maze reaver", "earthquake"], purse={"blood": 9})
    lairs = {place: Stone("toll bridge", holder="north") for place in ("K1", "K2")}
    duel = position(south, ["paladin"], keystones=lairs, cards=CardSet.shipped())
    ana, bo = await server.arrange(duel, game="adversaries")
    panel = await ana.slash("play")
    for action in (
        "use earthquake K2",
        "fuse maze-reaver M1 head-arms-legs",
        "attack K1 M1",
        "end",
    ):
        panel = await tap(ana, panel, [action])

    panel = await tap(bo, await bo.slash("play"), ["intercept M1 M2"])
    assert "damage hits K1" in panel.text
    await bo.click(panel, "Confirm 1 interception")
    sites = server.table().view(None).board.sites
    assert (sites["K1"].holder, sites["K2"].holder, sites["K2"].card) == (0, None, "Ruins")


async def test_a_defender_who_goes_straight_into_their_turn_gets_a_post_and_no_ping(server):
    ana, bo = await server.arrange(position(["ogre"], ["titan"]), game="adversaries")
    await ana.do("attack K1 M1; end")
    turn, posts, pings = server.table().turns, len(server.posts()), server.pings()

    await bo.do("stand")
    assert (server.table().waiting(), server.table().turns) == ([1], turn + 1)
    assert (len(server.posts()), server.pings()) == (posts + 1, pings)
    assert "interceptors" not in server.posts()[-1].text
