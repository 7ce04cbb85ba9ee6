"""The greeting, /help and /rules."""

import discord
import pytest

from games import GAMES


async def greeted(server):
    await server.env.settle()
    await server.bot.on_guild_join(server.bot.get_guild(server.guild.id))
    return server.posts()


async def test_a_new_server_gets_one_message_that_opens_a_lobby(server):
    (greeting,) = await greeted(server)
    assert list(greeting.buttons) == [f"Learn {game.title}" for game in GAMES.values()]
    lobby = await server.ana.select(greeting, "adversaries")
    assert not lobby.private
    assert "`P1` **Ana** · host" in lobby.text


async def test_the_greeting_goes_where_the_bot_may_post(server):
    await server.env.settle()
    closed = server.bot.get_channel(server.channel.id)
    await closed.set_permissions(closed.guild.me, send_messages=False)
    assert await greeted(server) == []
    other = server.guild.create_text_channel("other")
    await greeted(server)
    assert len(server.posts(other)) == 1


async def test_help_leads_from_an_empty_channel_to_a_first_move(server):
    lobby = await server.ana.select(await server.ana.slash("help"), "conquest")
    layout = await server.ana.slash("help")
    await server.ana.click(layout, "Add computer")
    await server.ana.click(layout, "Start")
    await server.env.settle()
    assert "The match has started" in lobby.text
    panel = await server.ana.click(await server.ana.slash("help"), "Play")
    assert panel.select_with("draw 3")


async def test_help_offers_a_seat_to_someone_outside_the_lobby(server):
    await server.ana.slash("match new", game="conan")
    layout = await server.bo.click(await server.bo.slash("help"), "Join")
    assert "Choose your kingdom" in layout.text
    assert "The host starts the match" in layout.text


async def test_help_tells_each_person_their_own_part_in_a_match(server, players):
    assert "It is your move in CONQUEST" in (await server.ana.slash("help")).text
    assert "is waiting for Ana. You are pinged" in (await server.bo.slash("help")).text
    spectator = await server.cy.slash("help")
    assert "/mod" not in spectator.text
    assert "board" in (await server.cy.click(spectator, "Board")).pictures
    moderator = server.moderator()
    await moderator.slash("mod pause")
    assert "repair matches with `/mod`" in (await moderator.slash("help")).text
    assert "has paused this match" in (await server.ana.slash("help")).text


async def test_help_points_to_a_move_that_is_owed_elsewhere(server, players):
    elsewhere = server.guild.create_text_channel("chat")
    owed = f"It is your move in <#{server.channel.id}>"
    assert owed in (await server.ana.within(elsewhere).slash("help")).text
    assert owed not in (await server.bo.within(elsewhere).slash("help")).text


async def test_help_lists_every_command(server):
    layout = await server.ana.click(await server.ana.slash("help"), "Every command")
    read = layout.text
    for group in layout.selects[0]["options"]:
        read += (await server.ana.select(layout, group["value"])).text
    commands = server.bot.tree.walk_commands()
    leaves = [each for each in commands if isinstance(each, discord.app_commands.Command)]
    assert [each for each in leaves if f"- /{each.qualified_name} " not in read] == []


@pytest.mark.parametrize("command", ["board", "undo", "match start", "mod pause", "dice luck"])
async def test_a_refusal_has_a_button_that_leads_on(server, command):
    refusal = await server.cy.slash(command)
    assert "Learn CONQUEST" in (await server.cy.click(refusal, "What can I do?")).buttons


async def test_rules_asks_for_the_game_only_where_there_is_no_match(server):
    page = await server.ana.click(await server.ana.slash("rules"), "Age of Conan")
    assert page.text.startswith("# Age of Conan")
    await server.start(game="adversaries")
    page = await server.ana.slash("rules")
    assert page.text.startswith("# Conquest: Adversaries")
    assert "Play" in page.buttons


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("FUSING", "Fusing"),
        ("how do I get turrets?", "Prep: forts and turrets"),
        ("counter strike", "Combat: attacking"),
        ("metropolis", "Cyclades: Development"),
    ],
)
async def test_a_search_opens_the_part_that_says_most(server, typed, heading):
    assert (await server.ana.slash("rules", search=typed)).text.splitlines()[1] == f"## {heading}"


QUESTIONS = {
    "conquest": {
        "discard": "Resolve",
        "how do forts work": "Prep: forts and turrets",
        "end turn": "Resolve",
        "cards": "Cards and decks",
        "how do I get more money?": "Prep: Population and tax",
        "who goes first": "Setting up",
        "what happens when my leader dies": "Defeat",
    },
    "adversaries": {
        "end turn": "Your turn",
        "block": "Intercepting",
        "how does fusion work": "Fusing",
        "what is a lair": "Keystones",
        "hand limit": "Setting up",
    },
    "conan": {
        "discard": "The Court action and kingdom cards",
        "end turn": "The fate dice",
        "cities": "The age change",
        "scoring": "Crowning Conan, and the end",
        "retreating": "Sieges and battles",
    },
}


@pytest.mark.parametrize("game", QUESTIONS)
async def test_a_question_opens_its_page_in_the_matchs_game_headed_with_that_game(server, game):
    await server.ana.slash("match new", game=game)
    for typed, heading in QUESTIONS[game].items():
        page = await server.ana.slash("rules", search=typed)
        assert page.markdown.splitlines()[:2] == [f"-# {GAMES[game].title}", f"## {heading}"], typed


async def test_a_suggested_heading_of_another_game_opens_in_that_game(server):
    await server.ana.slash("match new", game="conquest")
    *_, other = await server.ana.suggestions("rules", "search", "attacking")
    page = await server.ana.slash("rules", search=other)
    assert page.markdown.splitlines()[:2] == ["-# Conquest: Adversaries", "## Attacking"]


async def test_a_question_about_the_bot_is_answered_with_its_command(server):
    await server.ana.slash("match new", game="conquest")
    questions = {
        "undo": "undo",
        "can I take back a move?": "undo",
        "how do I resign": "match concede",
        "reminders": "me reminders",
        "are the dice fair": "dice proof",
    }
    for typed, command in questions.items():
        assert f"</{command}:" in (await server.ana.slash("rules", search=typed)).markdown, typed


async def test_a_search_begins_with_the_channels_game_and_offers_the_rest(server):
    await server.ana.slash("match new", game="conan")
    page = await server.ana.slash("rules", search="how to win")
    assert "empire points" in page.text
    assert "Hold every Keystone" in (await server.ana.select(page, "adversaries:1")).text
    assert next(iter(await server.ana.suggestions("rules", "search", "siege"))).startswith("Sieges")


async def test_a_search_that_finds_nothing_suggests_a_word(server):
    assert "Did you mean “emissary”?" in (await server.ana.slash("rules", search="emisary")).text


async def test_the_summary_is_a_picture_or_for_a_text_board_words(server):
    page = await server.ana.slash("rules", game="conquest")
    assert "Occupation" in (await server.ana.click(page, "Summary")).pictures["summary"]
    await server.ana.slash("me text", on=True)
    await server.ana.click(await server.ana.click(page, "Rules"), "Summary")
    assert not page.pictures
    assert "Occupation: Start your turn" in page.text
