"""What only a game with kingdoms, a map and expansions asks of the bot."""

import pytest

from games.engine.state import with_names
from tests.games.conan.position import Side, loss, position


@pytest.fixture
async def lobby(server):
    lobby = await server.ana.slash("match new", game="conan")
    await server.bo.click(lobby, "Join")
    return lobby


@pytest.fixture
async def players(server):
    return await server.start(game="conan")


async def test_a_kingdom_is_picked_openly_and_by_one_seat_only(server, lobby):
    await server.ana.select(lobby, "turan")
    await server.ana.slash("match pick", choice="Turan")
    assert "**Ana** · host · Turan" in lobby.text
    assert "Ana has already picked Turan." in (await server.bo.select(lobby, "turan")).text


async def test_a_kingdom_that_does_not_fit_the_table_is_refused_with_the_reason(server, lobby):
    await server.bo.select(lobby, "hyperborea")
    assert "Hyperborea needs 4 players." in (await server.ana.click(lobby, "Start")).text
    assert "Start" in lobby.buttons


async def test_the_lobby_offers_each_expansion_as_a_switch_with_a_line_on_it(server, lobby):
    offered = {each["value"]: each for each in lobby.select_with("ages=3")["options"]}
    for name in ("ravenloft", "cyclades", "creatures"):
        assert not offered[f"{name}=on"]["description"].endswith("…")
    await server.ana.select(lobby, "cyclades=on")
    assert "Cyclades: on" in lobby.text


async def test_the_lobby_says_that_classic_ravenloft_is_not_balanced(server, lobby):
    await server.ana.select(lobby, "ravenloft=on")
    assert "not balanced" not in lobby.text
    await server.ana.select(lobby, "rules=classic")
    assert "not balanced" in lobby.text


@pytest.mark.drawn
async def test_board_answers_about_one_province(server, players):
    assert list(await server.cy.suggestions("board", "place", "kot")) == ["Koth"]
    answer = await server.cy.slash("board", place="border  KINGDOM")
    assert "Border Kingdom" in answer.pictures["place"]
    assert "Borders " in answer.text
    assert "Did you mean Zingara?" in (await server.cy.slash("board", place="zingra")).text


async def test_the_panel_shows_part_of_the_map_with_the_whole_a_tap_away(server, players):
    panel = await server.ana.slash("play")
    assert panel.pictures["board"].startswith("Part of the map, around Cimmeria.")
    whole = await server.ana.click(panel, "Whole board")
    assert whole.pictures["board"].startswith("Age of Conan, age 1")
    assert "Whole board" in (await server.ana.click(whole, "Play")).buttons


async def test_the_text_board_pages_through_every_line(server, players):
    await server.cy.slash("me text", on=True)
    board = await server.cy.slash("board")
    parts = int(next(iter(board.buttons)).removesuffix(": next").split()[-1])
    read = "".join(
        [(await server.cy.click(board, next(iter(board.buttons)))).text for _ in range(parts)]
    )
    lines = server.table().view(None).description()
    assert [line for line in lines if with_names(line, ["Ana", "Bo"]) not in read] == []


async def test_two_bids_at_the_same_moment_both_count_and_neither_shows_early(server):
    ana, bo, cy = await server.start(server.ana, server.bo, server.cy, game="conan")
    table = server.table()
    for seat, member in enumerate((ana, bo)):
        panel, bid = await member.slash("play"), str(table.actions(seat)[-1])
        member.send_click(panel, panel.select_with(bid)["custom_id"], [bid])
    await server.env.settle()

    assert server.table().waiting() == [2]
    assert " bids " not in (await cy.slash("log")).text
    await cy.do(table.actions(2)[0])
    assert (await server.di.slash("log")).text.count(" bids ") == 3


async def test_the_last_two_bids_at_the_same_moment_open_the_bid_once(server, players):
    table, panels = server.table(), [await member.slash("play") for member in players]
    for seat, (member, panel) in enumerate(zip(players, panels, strict=True)):
        bid = str(table.actions(seat)[-1])
        member.send_click(panel, panel.select_with(bid)["custom_id"], [bid])
    await server.env.settle()

    assert server.table().turns == 1
    assert (await server.di.slash("log")).text.count(" bids ") == 2


async def test_a_verbs_command_completes_provinces_and_a_refusal_names_its_rule(server, players):
    for seat, member in enumerate(players):
        await member.do(server.table().actions(seat)[0])
    leader = players[server.table().waiting()[0]]
    assert list(await leader.suggestions("conan ride", "province", "vana")) == ["vanaheim"]
    answer = await leader.slash("conan ride", province="koth", manner="quietly")
    assert "Cimmeria does not border Koth." in answer.text


async def test_an_expansions_command_says_when_it_is_off(server, players):
    answers = [
        await server.ana.slash("cyclades build", building="academy"),
        await server.ana.slash("ravenloft rout"),
        await server.ana.slash("conan fight", foe="medusa"),
    ]
    assert all(" off in this match" in answer.text for answer in answers)


async def test_another_games_command_names_the_right_one(server, players):
    assert (
        "This match is Age of Conan. Use /conan" in (await server.ana.slash("conquest fire")).text
    )


async def test_a_post_in_which_only_fate_was_drawn_shows_no_earlier_contest(server):
    game = position(Side({"Aquilonia": 1}), fate=["military", "intrigue"], dice=loss(1, 3))
    game.aquilonia.do("take military", "attack ophir aquilonia 1")
    _ana, bo = await server.arrange(game, game="conan")
    await bo.do("done")
    assert "fate" in server.posts()[-1].text
    assert server.table().view(None).contests
    assert list(server.posts()[-1].pictures) == ["board"]


async def test_cards_picked_together_for_a_roll_are_all_committed(server):
    game = position(Side({"Aquilonia": 2}, hand=["Master Stroke"], ready=["Seasoned General"]))
    game.aquilonia.do("take military", "attack ophir aquilonia 2")
    ana, _bo = await server.arrange(game, game="conan")
    picks = ["commit master-stroke", "commit seasoned-general"]
    await ana.select(await ana.slash("play"), *picks)
    assert server.actions() == picks


async def test_a_list_of_recruits_stops_at_the_levy(server):
    game = position(Side({"Aquilonia": 1}, forts=["Ophir", "Argos"]))
    game.aquilonia.do("take military")
    ana, _bo = await server.arrange(game, game="conan")
    recruits = (await ana.slash("play")).select_with("recruit unit aquilonia")
    assert (len(recruits["options"]), recruits["max_values"]) == (3, 2)
