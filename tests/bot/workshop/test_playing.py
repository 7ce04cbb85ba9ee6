"""Lobbies, decks, matches and leagues with a server's own cards."""

import json

import pytest

from bot.referee.history.export_reader import read_export
from bot.referee.history.verify import verify
from tests.bot.support.card_sets import cards_with, upload
from tests.bot.support.panel_player import plan

FIRST = "Dragons (version 1)"


async def test_only_a_lobby_whose_game_has_a_set_offers_one(server):
    lobby = await server.ana.slash("match new", game="conquest")
    plain = lobby.everything
    await upload(server.bo, "Villains", cards_with(game="adversaries"), game="adversaries")
    assert lobby.everything == plain
    assert "cards" not in await server.ana.suggestions("match set", "option")
    refusal = await server.ana.slash("match set", option="cards", value="Villains")
    assert "Villains is a set for Conquest: Adversaries" in refusal.text

    await upload(server.bo)
    assert "Only the match's host" in (await server.bo.select(lobby, FIRST)).text
    await server.ana.select(lobby, FIRST)
    assert f"Cards: **{FIRST}**, this server's own. Not rated." in lobby.text
    assert lobby.select_with("wyrms")
    assert "Dragon" in (await server.cy.click(lobby, "Read the cards")).text


async def test_a_match_keeps_its_version_is_unrated_and_verifies(server, dragons):
    ana, bo = players = server.ana, server.bo
    await ana.slash("match new", game="conquest")
    await ana.slash("match set", option="rated", value="on")
    assert "so the match is not rated" in (await ana.click(dragons, "Play it")).text
    assert "never rated" in (await ana.slash("match set", option="rated", value="on")).text
    await bo.slash("match join")
    await bo.slash("match pick", choice="wyrms")
    await upload(ana, file=cards_with("Drake"))
    await ana.slash("match start")
    await ana.confirm("workshop delete")
    await server.restart()
    while (table := server.table()).turns < 3:
        (seat,) = table.waiting()
        await players[seat].do("; ".join(plan(table, seat)))
    assert "Dragon" in table.dump()
    assert FIRST in (await bo.slash("card", name="Dragon")).text
    await bo.give_up()

    assert server.query("SELECT rated FROM results") == [(0,)]
    export = json.dumps(await bo.export()).encode()
    assert "replay by the rules" in list(verify(read_export(export)))[-1]
    await ana.slash("match rematch")
    assert "Cards:" not in server.posts()[-1].text, "a deleted set came back"


@pytest.mark.parametrize("how", ["match rematch", "mod reset"])
async def test_a_rematch_or_a_reset_has_the_same_version_and_picks(server, dragons, how):
    ana = server.ana
    await ana.click(dragons, "Play it")
    await ana.slash("match pick", choice="wyrms")
    await server.bo.slash("match join")
    await ana.slash("match start")
    await upload(ana, file=cards_with("Drake"))
    if how == "mod reset":
        await server.moderator().confirm(how)
    else:
        await ana.give_up()
        await ana.slash(how)
    lobby = next(each for each in reversed(server.posts()) if "Join" in each.buttons)
    assert FIRST in lobby.text
    assert lobby.select_with("Dragons (version 2)")
    assert server.query("SELECT pick FROM seats WHERE match_id = 2 AND number = 0") == [("wyrms",)]


async def test_changing_the_cards_leaves_nobody_with_a_deck_that_no_longer_holds(server, dragons):
    ana, bo, cy = server.ana, server.bo, server.cy
    lobby = await ana.click(dragons, "Play it")
    await cy.slash("deck new", game="conquest", name="Mine", starter="wyrms")
    for player, choice in ((ana, "red"), (bo, "wyrms"), (cy, "Mine")):
        await player.slash("match join")
        await player.slash("match pick", choice=choice)
    await ana.select(lobby, "standard")

    assert "P2 and P3 must pick another deck" in server.lines()[-1].text
    assert server.pings()[-1] == [bo.id, cy.id]
    assert server.query("SELECT pick FROM seats") == [("red",), (None,), (None,)]
    assert "no longer legal" in (await ana.slash("match start")).text
    await ana.select(lobby, FIRST)
    await ana.slash("match start")
    assert "Dragon" in server.query("SELECT pick FROM seats WHERE number = 2")[0][0]


async def test_changing_a_challenges_cards_takes_back_its_opponents_consent(server, dragons):
    ana, bo = server.ana, server.bo
    await bo.click(await ana.slash("challenge", member=bo.actor, game="conquest"), "Accept")
    (thread,) = server.channel.threads
    await bo.within(thread).slash("match start")
    await ana.within(thread).slash("match set", option="cards", value="Dragons")
    assert "so the match is not rated. Press Ready to agree" in server.lines(thread)[-1].text
    assert "when your opponent is too" in (await ana.within(thread).slash("match start")).text


async def test_a_deck_is_built_from_whichever_set_has_its_cards(server, dragons, stranger):
    ana = server.ana
    await upload(server.bo, "Wolves", cards_with("Wolf"))
    await ana.slash("deck new", game="conquest", name="Mine")
    assert (
        "From Dragons" in (await ana.suggestions("deck add", "card", "drag", deck="Mine"))["Dragon"]
    )
    assert FIRST in (await ana.slash("deck add", deck="Mine", card="dragon")).text
    assert "only on that server" in (await stranger.slash("deck show", deck="Mine")).text
    await ana.slash("deck remove", deck="Mine", card="Dragon")
    assert "0 cards" in (await stranger.slash("deck show", deck="Mine")).text

    listed = await ana.download(await ana.slash("deck export", deck="wyrms"), ".txt")
    imported = await ana.slash("deck import", game="conquest", name="Again", file=("a.txt", listed))
    assert f"It is legal. Pick it in a lobby of CONQUEST with {FIRST}." in imported.text
    misspelt = await ana.slash(
        "deck import", game="conquest", name="B", file=("b.txt", b"2 Wolf\n1 Tnak")
    )
    assert "Tank" in misspelt.text
    assert "Wolf" not in misspelt.text


async def test_a_league_keeps_the_version_that_it_began_with(server, dragons):
    organiser, terms = server.moderator(), {"name": "Winter", "game": "conquest", "format": "swiss"}
    assert (
        "no card set called"
        in (await organiser.slash("league new", **terms, options="cards=Elves")).text
    )
    await organiser.slash("league new", **terms, options="cards=Dragons; decks=starters")
    sign_up = server.posts()[-1]
    assert f"Cards: **{FIRST}**, this server's own, so no match is rated." in sign_up.text
    await server.ana.confirm("workshop delete")
    assert "Dragon" in (await server.bo.click(sign_up, "Read the cards")).text
    for player in (server.ana, server.bo, server.cy, server.di):
        await player.slash("league join")
    await organiser.slash("league start")

    thread = server.channel.threads[0]
    assert FIRST in server.posts(thread)[0].text
    await server.wait(days=1)
    (began_with,) = server.query("SELECT DISTINCT card_set FROM matches")
    assert server.query("SELECT digest FROM set_versions") == [began_with]


async def test_new_cards_that_no_starter_holds_can_be_played_at_once_and_in_a_rematch(server):
    ana, bo, sample = server.ana, server.bo, "red + new cards"
    lobby = await ana.click(await upload(ana, file=cards_with()), "Play it")
    assert f"To play with the new cards, pick “{sample}”" in lobby.text
    assert "Dragon" in (await bo.slash("deck show", deck=sample)).text
    await bo.slash("match join")
    await bo.select(lobby, sample)
    await ana.slash("match set", option="cards", value="Dragons")
    await ana.slash("match start")
    await ana.give_up()

    await ana.slash("match rematch")
    await bo.slash("match rematch")
    assert server.query("SELECT pick LIKE '% Dragon%' FROM seats") == [(1,)] * 4


async def test_a_rematch_with_other_cards_gives_no_deck_of_the_earlier_ones(server):
    ana, bo = server.ana, server.bo
    await ana.click(await upload(ana, file=cards_with()), "Play it")
    await bo.slash("match join")
    await ana.slash("match start")
    await ana.give_up()
    await upload(ana, file=cards_with("Drake"))
    await bo.slash("match rematch")
    await bo.slash("match set", option="cards", value="Dragons")
    assert "with Dragons (version 2)" in (await ana.slash("match rematch")).text
    assert "has started" in (await bo.slash("match start")).text


async def test_a_standing_order_answers_in_a_match_with_a_servers_cards(server):
    players = server.ana, server.bo
    await upload(server.ana, "Villains", cards_with(game="adversaries"), game="adversaries")
    await server.start(*players, game="adversaries", cards="Villains")
    for each in players:
        await each.select(await each.slash("orders"), "survive")
    while not server.query("SELECT * FROM log WHERE by_order NOT NULL"):
        seat = (table := server.table()).waiting()[0]
        await players[seat].do("; ".join(plan(table, seat)))
    assert "Villains" in server.posts()[0].text
