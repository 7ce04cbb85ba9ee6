"""Guided games, hints, and what a panel says before a slip."""

import re
from collections import Counter

import discord
import pytest

from games import GAMES
from renders import ARTISTS
from tests.bot.support.artists import BlankArtist
from tests.games.conquest.position import Side, position

ACTIONS_TO_WATCH = 20
"""Few enough that no game is won by then."""


@pytest.fixture(autouse=True)
def blank(artists):
    artists.update(dict.fromkeys(ARTISTS, BlankArtist()))


@pytest.fixture
async def panel(server):
    south = Side({"A2": "tank", "B2": "tank"}, hand=["farmers", "rpg"])
    await server.arrange(position(south, north={"B3": "rifles"}))
    return await server.ana.slash("play")


async def learn(server, game):
    """Returns the learner, in a channel that allows no threads, and their first panel."""
    no_threads = {
        server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)
    }
    ana = server.ana.within(server.guild.create_text_channel("plain", overwrites=no_threads))
    summary = await ana.click(await ana.slash("help"), f"Learn {GAMES[game].title}")
    assert "summary" in summary.pictures
    return ana, await ana.click(summary, "Play")


def explained(panel, game):
    return {verb for verb, each in GAMES[game].guide.lessons.items() if each.text in panel.text}


async def follow_the_hint(member, panel):
    await member.click(panel, "Hint")
    return await member.click(panel, next(iter(panel.buttons)))


@pytest.mark.parametrize("game", GAMES)
async def test_a_guided_game_explains_a_decision_until_it_is_made_and_then_no_more(server, game):
    ana, panel = await learn(server, game)
    shown, over = explained(panel, game), Counter()
    assert shown
    for _ in range(ACTIONS_TO_WATCH):
        ((taught,),) = server.query("SELECT taught FROM seats WHERE user_id NOT NULL")
        assert not [verb for verb in shown if f'"{verb}"' in taught]
        await follow_the_hint(ana, panel)
        over.update(shown - explained(panel, game))
        shown = explained(panel, game)
    taken = server.query("SELECT action FROM log WHERE seat = 0 AND action NOT NULL")
    assert len(taken) == ACTIONS_TO_WATCH
    assert len(over) >= 4
    assert set(over.values()) == {1}


@pytest.mark.parametrize("game", GAMES)
async def test_a_guided_game_opens_with_its_first_briefing_and_tells_it_once(server, game):
    ana, panel = await learn(server, game)
    first = GAMES[game].guide.briefings[0]
    assert first.text in panel.text
    await follow_the_hint(ana, panel)
    assert first.text not in panel.text


async def test_a_guided_game_gets_a_thread_and_leaves_the_channel_free(server):
    summary = await server.ana.click(await server.ana.slash("help"), "Learn Age of Conan")
    ((thread, options),) = server.query("SELECT channel_id, options FROM matches")
    assert thread != server.channel.id
    assert f"Your game is in <#{thread}>" in summary.text
    assert options == '{"ages":"1"}'
    assert "Join" in (await server.bo.slash("match new", game="conquest")).buttons


async def test_an_ordinary_game_has_no_lessons_and_between_people_no_hint(server, panel):
    assert explained(panel, "conquest") == set()
    assert "Hint" not in panel.buttons
    await server.ana.press(panel, panel.buttons["More"].replace("more", "hint"))
    assert "The computer would" not in panel.text


async def test_a_hint_names_the_computers_choice_and_changes_nothing(server):
    await server.start(server.ana, computers=1)
    panel = await server.ana.slash("play")
    before = server.actions()
    await server.ana.click(panel, "Hint")
    choice = re.search(r"The computer would choose: (.+)\.\*\*", panel.text)[1]
    assert list(panel.buttons) == [choice, "Back"]
    assert server.actions() == before


async def test_ending_a_turn_with_a_free_card_unplayed_asks_once(server, panel):
    end = next(each for each in map(str, server.table().actions(0)) if each.startswith("end"))
    await server.ana.select(panel, end)
    assert "You have not played your free Population card." in panel.text
    assert server.actions() == []
    await server.ana.click(panel, "Go on anyway")
    assert server.actions() == [end]


async def test_going_back_from_the_question_loses_nothing(server, panel):
    await server.ana.select(panel, "attack A2 B3", "attack B2 B3")
    await server.ana.click(panel, "Back")
    await server.ana.click(panel, "Play Farmers")
    await server.ana.select(panel, "deploy rpg A1")
    await server.ana.select(panel, "attack A2 B3")
    assert server.actions() == ["play farmers", "deploy rpg A1", "attack A2 B3"]


async def test_going_on_anyway_takes_every_pick(server, panel):
    await server.ana.select(panel, "attack A2 B3", "attack B2 B3")
    await server.ana.click(panel, "Go on anyway")
    assert server.actions() == ["attack A2 B3", "attack B2 B3"]


async def test_the_question_can_be_switched_off_and_typing_is_never_asked(server, panel):
    await server.ana.do("attack A2 B3")
    await server.ana.slash("undo")
    assert "/me warnings: off" in (await server.ana.slash("me warnings", on=False)).text
    await server.ana.select(await server.ana.slash("play"), "attack B2 B3")
    assert server.actions() == ["attack B2 B3"]


async def test_a_turn_cannot_end_with_an_attack_declared_and_not_fired(server, panel):
    await server.ana.do("attack A2 B3")
    assert "End your turn" not in (await server.ana.slash("play")).everything
    assert "Fire them first" in (await server.ana.do("end 3")).text


async def test_choices_that_are_buttons_are_named_by_the_words_that_they_share(server):
    ana, _ = await server.arrange(position(Side({"A1": "tank"}, hand=["tank"] * 5, center=1)))
    panel = await ana.slash("play")
    assert {"End turn: draw 1 Military", "End turn: draw 1 Population"} <= panel.buttons.keys()
    assert "No undo after “End turn: draw 1…”" in panel.text


async def test_a_panel_names_the_choices_that_cannot_be_undone(server, panel):
    assert re.search("No undo after .*“End your turn and draw”", panel.text)
    assert "unseats" not in panel.text
    await server.ana.do("attack A2 B3")
    assert "No undo after “Fire 1 attack”." in (await server.ana.slash("play")).text


async def test_a_decision_that_is_final_whatever_is_chosen_says_so(duel):
    assert "This choice cannot be undone." in (await duel[0].slash("play")).text


async def test_the_rules_button_opens_the_part_for_the_decision_at_hand(server, panel):
    await server.ana.click(panel, "Rules")
    assert panel.text.startswith("-# CONQUEST\n## Prep: Population and tax")
    await server.ana.do("attack A2 B3")
    await server.ana.click(await server.ana.click(panel, "Play"), "Rules")
    assert panel.text.startswith("-# CONQUEST\n## Combat: attacking")
