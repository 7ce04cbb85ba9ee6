"""In every game, a panel asks before something worthwhile is given up, and only then."""

from random import Random

import pytest

from bot.referee.play.guidance import worth_doing_before
from games import GAMES, Table
from games.engine.computer import Level, computer_choice
from renders import ARTISTS
from tests.bot.support.artists import BlankArtist
from tests.games.adversaries import position as adversaries
from tests.games.conan import position as conan
from tests.games.conquest import position as conquest

MOVES = 250


@pytest.fixture(autouse=True)
def blank(artists):
    artists.update(dict.fromkeys(ARTISTS, BlankArtist()))


async def panel_for(server, position):
    await server.arrange(position, game=position.table.game.name)
    return await server.ana.slash("play")


async def test_ending_a_turn_names_the_unspent_tax_and_the_attack(server):
    south = conquest.Side({"B2": "tank"}, hand=["rpg", "scout"])
    panel = await panel_for(server, conquest.position(south, {"B3": "rifles"}))
    await server.ana.select(panel, "end 2")
    assert "You have the tax for a unit" in panel.text
    assert "You still have an attack to make." in panel.text
    assert (server.actions(), panel.bright) == ([], ["Back"])


async def test_firing_is_dull_and_asks_while_another_unit_has_a_good_shot(server):
    duel = conquest.position({"A2": "tank", "E2": "tank"}, {"A3": "rifles", "E3": "rifles"})
    duel.south.do("attack A2 A3")
    panel = await panel_for(server, duel)
    assert panel.bright == []
    await server.ana.click(panel, "Fire 1 attack")
    assert "You still have an attack to make." in panel.text
    assert server.actions() == []


def test_a_fight_asks_while_another_minion_has_a_good_attack():
    duel = adversaries.position(adversaries.Side(["titan", "titan"]))
    duel.south.do("attack K1 M1")
    assert worth_doing_before(duel.table, duel.south.seat, "fight") == {"attack"}


def test_tax_for_a_black_op_is_not_given_up_unasked():
    duel = conquest.position(conquest.Side({"A1": "rifles"}, hand=["bombing"]), {"F4": "rifles"})
    assert worth_doing_before(duel.table, duel.south.seat, "end") == {"plot"}


async def test_with_nothing_left_a_turn_ends_at_once(server):
    panel = await panel_for(server, conquest.position({"A1": "rifles"}, {"F4": "rifles"}))
    await server.ana.select(panel, "end 2")
    assert server.actions() == ["end 2"]


async def test_going_on_takes_more_picks_than_a_button_could_spell(server):
    front = {f"{column}2": "tank" for column in "ABCDEF"}
    enemy = {f"{column}3": "rifles" for column in "ABCDEF"}
    army = conquest.Side(front, hand=["farmers"])
    panel = await panel_for(server, conquest.position(army, enemy))
    picks = [f"attack {column}2 {column}3" for column in "ABCDEF"]
    await server.ana.press(
        panel, panel.buttons["More"].replace("more", "act") + ":#1", values=picks
    )
    assert "After these 6 picks it will be too late." in panel.text
    await server.ana.click(panel, "Go on anyway")
    assert server.actions() == picks


async def test_a_card_asks_before_it_forfeits_the_resource_which_is_the_bright_button(server):
    side = adversaries.Side(hand=["rat"], purse=9, reserve=["market"])
    panel = await panel_for(server, adversaries.position(side))
    (buy,) = panel.bright
    assert buy.startswith("Buy")
    await server.ana.click(panel, next(each for each in panel.buttons if each.startswith("Play")))
    assert "You have not bought a Resource" in panel.text
    assert server.actions() == []


async def test_end_turn_is_dull_and_asks_while_a_card_can_be_played(server):
    panel = await panel_for(server, adversaries.position(adversaries.Side(hand=["rat"], purse=1)))
    (play,) = panel.bright
    await server.ana.click(panel, "End turn")
    assert "You can still pay for a card." in panel.text
    assert play.startswith("Play Rat")


async def test_with_nothing_to_do_end_turn_is_the_bright_button(server):
    panel = await panel_for(server, adversaries.position(adversaries.Side(hand=["titan"])))
    assert panel.bright == ["End turn"]


async def test_a_military_action_is_not_thrown_away_unasked(server):
    game = conan.position(conan.Side({"Aquilonia": 4}))
    game.aquilonia.do("take military")
    panel = await panel_for(server, game)
    assert "End my turn" not in panel.bright
    await server.ana.click(panel, "End my turn")
    assert "You still have an attack to make." in panel.text
    assert server.actions() == []


@pytest.mark.parametrize("game", GAMES)
def test_someone_who_plays_as_the_computer_does_is_never_asked(game):
    table, rng = Table.start(GAMES[game], 2, bytes(32)), Random(1)
    for _ in range(MOVES):
        if table.result:
            break
        seat = table.waiting()[0]
        action = computer_choice(table, seat, Level.NORMAL, rng)
        assert worth_doing_before(table, seat, action.verb) == set()
        table.apply(seat, action)
