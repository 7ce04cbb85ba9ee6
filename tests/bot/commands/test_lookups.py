"""Commands that only look, and what they must not show."""

import pytest

from games import GAMES
from tests.bot.support.panel_player import plan
from tests.games.conquest.position import Side, position

SECRETS = ("Gunship", "Embargo", "Spymaster")


@pytest.fixture
async def ana(server):
    """She holds a Gunship, has cycled a Spymaster and has an Embargo face down."""
    south = Side({"B2": "tank"}, hand=["gunship", "spymaster", "embargo"], center=8)
    ana, _ = await server.arrange(position(south, north={"B3": "rifles"}))
    await ana.do("plot embargo; cycle spymaster; end 5")
    await ana.do("pass")
    return ana


async def test_a_player_sees_their_own_secrets(ana):
    hand = await ana.slash("hand")
    assert "Gunship" in hand.text
    assert "Embargo, face down" in hand.text
    assert "Gunship" in hand.pictures["hand"]
    assert "Only you know that it is Spymaster" in (await ana.slash("log")).text


@pytest.mark.parametrize("who", ["bo", "cy"])
async def test_no_side_door_shows_an_opponent_or_a_spectator_a_hidden_card(server, ana, who):
    other = getattr(server, who)
    seen = [post.everything for post in server.posts()]
    for command in ("play", "board", "hand", "log", "match status", "dice proof"):
        answer = await other.slash(command)
        assert answer.private
        seen.append(answer.everything)
    seen += [await other.export(), await other.suggestions("do", "action")]
    seen.append((await other.do("launch")).everything)

    everything = str(seen).lower()
    assert "ana lays a black op face down" in everything
    assert [secret for secret in SECRETS if secret.lower() in everything] == []
    ((seed,),) = server.query("SELECT seed FROM matches")
    assert seed.hex() not in everything


async def test_a_live_match_exports_only_what_a_spectator_knows_even_to_its_players(server, ana):
    export = await ana.export()
    assert export == await server.cy.export()
    assert set(export["dice"]) == {"commitment", "cuts"}
    assert not {"picks", "actions", "cards", "result"} & set(export)


async def test_the_board_has_alt_text_and_its_key_facts_in_words(server, ana):
    board = await server.cy.slash("board")
    assert "Tank" in board.pictures["board"]
    assert "Ana: no theme, 8 Population, 1 mobile unit" in board.text


async def test_the_log_pages_through_everything(server, duel, monkeypatch):
    monkeypatch.setattr("bot.ui.history._LOG_PAGE", 200)
    players = [server.ana, server.bo]
    while (table := server.table()).round < 3:
        (seat,) = table.waiting()
        await players[seat].do("; ".join(plan(table, seat)))

    log = await server.cy.click(server.posts()[-1], "Log")
    assert "Round 3" in log.text
    await server.cy.click(log, "First")
    read = [log.text]
    while "Later" in log.buttons:
        read.append((await server.cy.click(log, "Later")).text)
    assert len(read) > 2
    sentences = (await server.cy.export())["log"]
    assert [each for each in sentences if each not in "".join(read)] == []


async def test_the_rules_button_reaches_the_whole_rulebook(server):
    lobby = await server.ana.slash("match new", game="conquest")
    rules = await server.cy.click(lobby, "Rules")
    assert rules.private
    read = [rules.text]
    while "Next" in rules.buttons:
        read.append((await server.cy.click(rules, "Next")).text)
    assert all(page.startswith("-# CONQUEST\n") for page in read[1:])
    whole = "\n\n".join(read).replace("-# CONQUEST\n", "")
    assert whole.replace("`", "") == GAMES["conquest"].rulebook.strip().replace("`", "")
    assert (await server.cy.select(rules, "conquest:2")).text == read[2]


async def test_a_card_is_found_in_any_case_and_without_a_match(server):
    answer = await server.cy.slash("card", name="sung  MAE")
    assert answer.private
    assert "### Sung Mae" in answer.text
    assert "Sung Mae" in answer.pictures["card"]
    assert list(await server.cy.suggestions("card", "name", "sung")) == ["Sung Mae"]


async def test_a_misspelt_card_gets_the_nearest(server):
    assert "Did you mean Airfield?" in (await server.cy.slash("card", name="airfeild")).text


async def test_a_match_keeps_the_cards_that_it_began_with(server, ana):
    assert "Radio Van" not in GAMES["conquest"].content.shipped().catalogue()
    assert "### Radio Van" in (await ana.slash("card", name="radio van")).text


async def test_a_game_without_a_map_has_no_place_to_look_at(server, duel):
    assert "CONQUEST has no map" in (await server.cy.slash("board", place="B2")).text
