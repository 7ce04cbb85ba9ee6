"""Taking back a misclick."""

import pytest

from tests.games.conquest.position import Side, position


@pytest.fixture
async def ana(server):
    south = Side({"B2": "tank"}, hand=["farmers", "rpg"])
    ana, _ = await server.arrange(position(south, north={"B3": "rifles"}))
    return ana


async def test_undo_takes_back_one_action_at_a_time_to_the_start_of_the_turn(server, ana):
    dumps = []
    for action in ("play farmers", "deploy rpg A1", "move B2 C2"):
        dumps.append(server.table().dump())
        await ana.do(action)

    assert (await ana.slash("undo")).text == "You took back “move B2 C2”."
    assert server.table().dump() == dumps.pop()
    await server.restart()
    while dumps:
        await ana.slash("undo")
        assert server.table().dump() == dumps.pop()
    assert "nothing to take back" in (await ana.slash("undo")).text


async def test_the_log_and_the_next_post_agree_with_the_board_after_an_undo(server, ana):
    await ana.do("play farmers; move B2 C2")
    await ana.slash("undo")
    await ana.do("move B2 A2; end 3")
    for screen in (await ana.slash("log"), server.posts()[-1]):
        assert "B2 → A2" in screen.text
        assert "C2" not in screen.text
    assert server.actions() == ["play farmers", "move B2 A2", "end 3"]


async def test_the_panel_offers_undo_only_when_it_would_work(server, ana):
    panel = await ana.slash("play")
    assert "Undo" not in panel.buttons
    await ana.click(panel, "Play Farmers")
    await ana.click(panel, "Undo")
    assert "You took back “play farmers”." in panel.text
    assert "Undo" not in panel.buttons
    assert "Play Farmers" in panel.buttons


async def test_a_doubled_undo_takes_back_one_action(server, ana):
    await ana.do("play farmers; deploy rpg A1")
    panel = await ana.slash("play")
    await ana.press(panel, *[panel.buttons["Undo"]] * 2)
    assert server.actions() == ["play farmers"]


async def test_a_button_from_before_an_undo_is_stale(server, ana):
    panel = await ana.slash("play")
    farmers = panel.buttons["Play Farmers"]
    await ana.do("deploy rpg A1")
    await ana.slash("undo")
    assert "earlier decision" in (await ana.press(panel, farmers)).text
    assert server.actions() == []


async def test_undo_stops_at_a_roll(server, ana):
    await ana.do("attack B2 B3; fire")
    await ana.do("move B2 A2")
    await ana.slash("undo")
    assert (await ana.slash("undo")).text == "Undo stops at “fire”, which used the dice."
    assert server.actions() == ["attack B2 B3", "fire"]


async def test_undo_stops_at_a_reveal(server):
    ana, _ = await server.arrange(position(Side({"B2": "tank"}, plots=["embargo"])))
    await ana.do("end 3")
    assert "“end 3”, which revealed something hidden" in (await ana.slash("undo")).text


async def test_undo_stops_at_a_hand_off_and_never_takes_anothers_action(server, ana):
    await ana.do("end 3")
    await server.bo.do("move B3 A3")
    assert "since the game last changed hands" in (await ana.slash("undo")).text
    assert server.actions() == ["end 3", "move B3 A3"]


async def test_undo_reopens_a_sealed_draft_and_leaves_the_others_alone(server, skirmish):
    ana, bo, cy = await skirmish(server.ana, server.bo, server.cy)
    await ana.do("stake; seal")
    await bo.do("stake; stake")
    bos_panel = await bo.slash("play")
    anas_panel = await ana.slash("play")
    assert "Waiting for Bo and Cy." in anas_panel.text

    await ana.click(anas_panel, "Undo")
    assert "You have staked 1." in anas_panel.text
    await bo.click(bos_panel, "Seal")
    await cy.do("seal")
    await ana.do("stake; stake")
    assert "The stakes are 3, 2, 0." in (await cy.slash("log")).text
    assert "nothing to take back" in (await ana.slash("undo")).text


async def test_undo_brings_back_the_news_that_the_move_had_cleared(server, ana):
    await ana.do("move B2 A2; end 3")
    await server.bo.do("move B3 C3; end 3")
    panel = await ana.slash("play")
    await ana.click(panel, "Play Farmers")
    assert "B3 → C3" not in panel.text
    await ana.click(panel, "Undo")
    assert "B3 → C3" in panel.text
    assert "B3 → C3" in (await ana.slash("play")).text


async def test_answers_to_commands_lead_on_to_the_panel(server, ana):
    for command, options in [
        ("do", {"action": "play farmers"}),
        ("undo", {}),
        ("card", {"name": "Tank"}),
        ("card", {"name": "vehicle"}),
        *[(each, {}) for each in ("replay", "dice luck", "dice proof", "log", "board", "hand")],
    ]:
        panel = await ana.click(await ana.slash(command, **options), "Play")
        assert "Prep: you have" in panel.text, command
