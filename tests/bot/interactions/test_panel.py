"""The private panel."""

import pytest

from tests.bot.support.panel_player import tap
from tests.games.conquest.position import Side, position

FRONT = {f"{column}2": "tank" for column in "ABCDEF"}
BACK = {f"{column}1": "artillery" for column in "ABCDEF"}
ENEMY = {f"{column}{row}": "rifles" for column in "ABCDEF" for row in "34"}


@pytest.fixture
async def panel(server):
    south = Side({"A2": "tank", "B2": "tank"}, hand=["farmers", "rpg", "scout"])
    await server.arrange(position(south, north={"B3": "rifles", "F4": "rifles"}))
    return await server.ana.click(server.posts()[-1], "Play")


async def test_play_opens_a_private_panel_with_board_hand_prompt_and_choices(panel):
    assert panel.private
    assert list(panel.pictures) == ["board", "hand"]
    assert "Prep: you have 5 tax" in panel.text
    assert "Play Farmers" in panel.buttons


async def test_a_click_redraws_the_same_panel_and_posts_nothing(server, panel):
    after = await server.ana.click(panel, "Play Farmers")
    assert after.id == panel.id
    assert "Ana plays Farmers" in panel.text
    assert "Play Farmers" not in panel.buttons
    assert len(server.posts()) == 2


async def test_an_option_carries_its_cards_text_and_an_attack_its_odds(panel):
    def shown(value):
        return next(each for each in panel.select_with(value)["options"] if each["value"] == value)

    assert "Cost 2" in shown("deploy rpg A1")["description"]
    assert "4 dice against 3: 74% to kill" in shown("attack B2 B3")["description"]


async def test_several_attacks_are_picked_at_once_and_their_dice_are_shown(server, panel):
    await server.ana.slash("me warnings", on=False)
    await server.ana.select(panel, "attack A2 B3", "attack B2 B3")
    assert "Tank A2 will attack Rifles B3" in panel.text
    await server.ana.click(panel, "Fire 2 attacks")
    assert server.actions() == ["attack A2 B3", "attack B2 B3", "fire"]
    assert "combat" in panel.pictures


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        (
            ["deploy rpg A1", "deploy scout A1"],
            "mean “Deploy Scout at A1, replacing RPG”",
        ),
        (["move A2 A1", "move A2 B1"], "Had they been taken: There is nothing on A2."),
        (["cycle farmers", "cycle rpg", "cycle scout"], "You may cycle only 2 cards a turn."),
    ],
)
async def test_picks_that_cannot_go_together_do_nothing_and_are_told_in_plain_words(
    server, panel, picks, reason
):
    await server.ana.slash("me warnings", on=False)
    options = panel.select_with(picks[0])
    (label,) = (each["label"] for each in options["options"] if each["value"] == picks[-1])
    await server.ana.press(panel, options["custom_id"], values=picks)
    assert server.actions() == []
    _, _, why = panel.text.partition(f"Nothing was done, as “{label}” cannot go with your other")
    assert reason in why.splitlines()[0]
    assert picks[-1] not in panel.text
    assert "nearest legal action" not in panel.text


async def test_a_list_takes_no_more_picks_than_there_are_units(panel):
    assert panel.select_with("move A2 A1")["max_values"] == 2


async def test_a_doubled_click_acts_once(server, panel):
    await server.ana.slash("me warnings", on=False)
    await server.ana.select(panel, "attack B2 B3")
    (end,) = (each for label, each in panel.buttons.items() if label.startswith("Fire"))
    await server.ana.press(panel, end, end)
    assert server.actions() == ["attack B2 B3", "fire"]


async def test_a_stale_click_changes_nothing_and_brings_the_current_panel(server, panel):
    farmers, more = panel.buttons["Play Farmers"], panel.buttons["More"]
    await server.ana.do("deploy rpg A1")
    for stale in (farmers, more):
        await server.ana.press(panel, stale)
        assert "That was for an earlier decision, so nothing changed." in panel.text
        assert "you have 3 tax" in panel.text
    assert server.actions() == ["deploy rpg A1"]


async def test_one_players_button_does_nothing_for_another(server, panel):
    answer = await server.bo.press(server.posts()[-1], panel.buttons["Play Farmers"])
    assert answer.private
    assert server.actions() == []


async def test_a_panel_from_before_a_restart_still_works(server, panel):
    await server.restart()
    await server.ana.click(panel, "Play Farmers")
    await server.ana.select(panel, "deploy rpg A1")
    assert server.actions() == ["play farmers", "deploy rpg A1"]


async def test_seldom_used_verbs_wait_behind_more(server, panel):
    assert "fortify" not in panel.everything
    await server.ana.click(panel, "More")
    assert "fortify" in panel.everything
    assert "Concede" in panel.buttons


async def test_someone_without_a_seat_gets_the_public_board(server, panel):
    theirs = await server.cy.click(server.posts()[-1], "Play")
    assert list(theirs.pictures) == ["board"]
    assert "Waiting for a turn: Ana." in theirs.text
    assert list(theirs.buttons) == ["Refresh", "Log", "Rules"]


async def test_the_next_player_is_told_their_losses_first(server):
    duel = position({"A2": "tank", "B2": "tank", "C2": "tank"}, {"B3": "rpg", "F4": "rifles"})
    ana, bo = await server.arrange(duel)
    await ana.do("attack A2 B3; attack B2 B3; attack C2 B3; fire")
    await ana.do("end 3")

    text = (await bo.slash("play")).text
    assert text.splitlines()[1] == "> **Your losses**"
    assert "RPG B3" in text.splitlines()[2]
    assert "Ana draws 3 from the Population stack" in text


async def test_every_one_of_hundreds_of_actions_is_within_three_interactions(server):
    hand = ["rifles", "rpg", "sappers", "marines", "scout", "tank", "flak", "bombing", "clerk"]
    crowd = position(Side(FRONT | BACK, hand=hand * 3, center=20), north=ENEMY)
    ana, _ = await server.arrange(crowd)
    legal = {str(action) for action in server.table().actions(0)}
    assert len(legal) > 200

    async def reachable(screen, taps_left):
        found = {
            each.split(":", 4)[4] for each in screen.buttons.values() if each.startswith("act")
        }
        paths = [each for each in screen.buttons.values() if each.startswith(("narrow", "more"))]
        for select in screen.selects:
            values = [option["value"] for option in select["options"]]
            if select["custom_id"].startswith("act"):
                found.update(values)
            else:
                paths += [f"{select['custom_id'].rpartition(':')[0]}:{each}" for each in values]
        for path in paths if taps_left > 1 else []:
            found |= await reachable(await ana.press(screen, path), taps_left - 1)
        return found

    assert await reachable(await ana.slash("play"), 3) == legal


async def test_a_list_that_takes_several_steps_says_what_is_picked_and_what_is_next(server):
    south = Side(hand=["rifles", "rpg", "sappers", "marines", "scout", "tank"], center=20)
    ana, _ = await server.arrange(position(south))
    panel = await ana.slash("play")
    assert "Deploy a unit: which card?" in [each["placeholder"] for each in panel.selects]
    (squares,) = (await ana.select(panel, "deploy tank")).selects
    assert squares["placeholder"].startswith("Deploy a unit: Tank")


async def test_a_turn_of_twelve_attacks_between_long_names_is_posted_whole(server):
    first, second = server.member("W" * 32), server.member("_" * 32)
    await server.arrange(position(FRONT | BACK, north=ENEMY), first, second)
    panel = await first.slash("play")
    for unit in FRONT | BACK:
        panel = await tap(first, panel, [f"attack {unit} {unit[0]}{5 - int(unit[1])}"])
    await first.do("fire")
    await first.do("end 3")

    post = server.posts()[-1]
    assert post.text.count(" attacks Rifles ") == 12
    assert list(post.pictures) == ["combat", "board"]


async def test_a_list_takes_no_more_picks_than_the_rules_would(server, panel):
    assert panel.select_with("cycle rpg")["max_values"] == 2
    assert panel.select_with("deploy rpg A1")["placeholder"] == "Deploy a unit (up to 2)"
    await server.ana.do("cycle rpg")
    assert (await server.ana.slash("play")).select_with("cycle scout")["max_values"] == 1
