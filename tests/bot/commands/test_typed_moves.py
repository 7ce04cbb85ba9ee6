"""Acting by /do and by a game's own command."""

import pytest

from tests.games.conquest.position import Side, position


@pytest.fixture
async def ana(server):
    south = Side({"B2": "tank"}, hand=["farmers", "rpg", "scout", "gunship"], center=2)
    ana, _ = await server.arrange(position(south, north={"B3": "rifles"}))
    return ana


async def test_do_applies_at_once_and_says_privately_what_was_done(server, ana):
    answer = await ana.do("  PLAY   Farmers ")
    assert answer.private
    assert "Ana plays Farmers: Population is now 3." in answer.text
    assert "you have 3 tax" in answer.text
    assert server.actions() == ["play farmers"]
    assert len(server.posts()) == 2


async def test_do_takes_several_actions_split_by_semicolons(server, ana):
    answer = await ana.do("play farmers;; deploy RPG a1 ; attack b2 b3;")
    assert server.actions() == ["play farmers", "deploy rpg A1", "attack B2 B3"]
    assert "Tank B2 will attack Rifles B3" in answer.text


async def test_a_chain_stops_at_a_refusal_and_keeps_what_came_before(server, ana):
    answer = await ana.do("play farmers; deploy gunship A1; attack B2 B3")
    assert server.actions() == ["play farmers"]
    assert "Stopped before “deploy gunship A1”. Gunship costs" in answer.text


async def test_a_chain_stops_at_a_roll(server, ana):
    answer = await ana.do("attack B2 B3; fire; move B2 A2")
    assert server.actions() == ["attack B2 B3", "fire"]
    assert "Stopped before “move B2 A2”. Something was rolled or revealed" in answer.text


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("deplyo rpg A1", "no action called “deplyo”. The nearest legal action is “deploy rpg A1”"),
        ("move B2 F8", "The nearest legal action is “move B2"),
        ("move B3 B4", "Rifles B3 belongs to Bo."),
        (";", "No action was given."),
        ("fire;" * 26, "Give at most 25 actions at once, not 26."),
        ("x" * 201, "at most 200 characters"),
    ],
)
async def test_a_refusal_gives_its_reason_and_changes_nothing(server, ana, typed, reason):
    before = server.table().dump()
    answer = await ana.do(typed)
    assert answer.private
    assert reason in answer.text
    assert (server.table().dump(), server.actions()) == (before, [])


async def test_a_move_out_of_turn_is_told_who_is_waited_for(server, ana):
    assert "the game is waiting for Ana" in (await server.bo.do("move B3 B4")).text
    assert "You have no seat in this match" in (await server.cy.do("move B3 B4")).text


async def test_do_suggests_the_callers_legal_actions_with_every_verb_among_them(server, ana):
    suggested = await ana.suggestions("do", "action")
    legal = server.table().actions(0)
    assert len(legal) > len(suggested) == 25
    assert set(suggested) < set(map(str, legal))
    assert {text.split()[0] for text in suggested} == {action.verb for action in legal}


async def test_suggestions_narrow_by_any_word_of_the_action_or_its_label(ana):
    assert list(await ana.suggestions("do", "action", "TANK rifles")) == ["attack B2 B3"]


async def test_nothing_is_suggested_to_someone_who_is_not_waited_for(server, ana):
    assert await server.bo.suggestions("do", "action") == {}
    assert await server.cy.suggestions("do", "action") == {}
    assert await server.bo.suggestions("conquest move", "unit") == {}


async def test_suggestions_follow_a_chain_but_never_past_a_roll(server, ana):
    assert list(await ana.suggestions("do", "action", "attack B2 B3; f")) == ["attack B2 B3; fire"]
    assert await ana.suggestions("do", "action", "attack B2 B3; fire; ") == {}
    assert server.actions() == []


async def test_a_suggestions_label_is_accepted_in_place_of_its_value(server, ana):
    (label,) = (await ana.suggestions("do", "action", "attack")).values()
    await ana.do(label)
    assert server.actions() == ["attack B2 B3"]


async def test_a_games_command_takes_the_verbs_arguments_as_options(server, ana):
    await ana.slash("conquest deploy", card="RPG", square="c1")
    await ana.slash("conquest attack", unit="b2", target="B3")
    await ana.slash("conquest fire")
    assert server.actions() == ["deploy rpg C1", "attack B2 B3", "fire"]


async def test_a_games_command_suggests_only_what_is_legal(ana):
    assert list(await ana.suggestions("conquest attack", "unit")) == ["B2"]
    assert "rpg" in await ana.suggestions("conquest deploy", "card")
    assert "gunship" not in await ana.suggestions("conquest deploy", "card")
