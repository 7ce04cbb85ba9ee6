"""Setting up, and what a player may bring."""

import re
from collections import Counter

import pytest

from games import GAMES
from games.adversaries import opening
from games.adversaries.cards import CardSet
from games.adversaries.options import AdversariesOptions
from games.engine import Dice
from tests.games.adversaries.position import CARDS, new_game

PLAIN = CARDS.starters["plain"]
KEYS = [bytes([number]) * 32 for number in range(12)]


def problems(**changes):
    return CARDS.problems_with(PLAIN.model_copy(update=changes))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("length", "each"), [("short", 2), ("standard", 3), ("long", 4)])
def test_each_player_lays_keystones_face_down_and_unowned(players, length, each):
    view = new_game(*["plain"] * players, length=length).view
    sites = view.board.sites.values()
    assert [(site.card, site.holder) for site in sites] == [(None, None)] * players * each
    assert view.goal == players * each


def test_each_player_lays_their_own_keystones_and_the_row_is_shuffled():
    decks = [PLAIN.model_copy(update={"keystones": {name: 4}}) for name in ("Cairn", "Shrine")]
    plays = [opening.lay_out(Dice(key), CARDS, AdversariesOptions(), decks) for key in KEYS]
    rows = [list(play.state.face_down.values()) for play in plays]
    assert all(Counter(row) == {"Cairn": 3, "Shrine": 3} for row in rows)
    assert {row[0] for row in rows} == {"Cairn", "Shrine"}


def test_the_order_of_play_and_the_decks_are_shuffled():
    games = [new_game("plain", "plain", key=key) for key in KEYS]
    assert {game.table.turn_order for game in games} == {(0, 1), (1, 0)}
    assert len({tuple(game.state.piles[0].deck) for game in games}) == len(KEYS)


def test_a_player_starts_with_an_adversary_five_cards_and_resources_set_aside():
    game = new_game("plain", "plain")
    first, second = (game.view.players[seat] for seat in game.table.turn_order)
    assert (first.hand, second.hand, second.deck, second.reserve) == (6, 5, 25, 6)
    assert {(camp.adversary, camp.resources) for camp in game.view.board.camps} == {("Tyrant", ())}


def test_a_hand_without_a_minion_is_dealt_again_once_and_only_its_player_is_told():
    decks = [PLAIN.model_copy(update={"cards": {name: 30}}) for name in ("Doom", "Rat")]
    play = opening.lay_out(Dice(KEYS[0]), CARDS, AdversariesOptions(), decks)
    (redeal,) = (event for event in play.events if event.kind == "redealt")
    assert [viewer for viewer in (0, 1, None) if redeal.seen_by(viewer)] == [0]
    assert play.state.piles[0].hand == ["Doom"] * 5


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_first_has_their_leaders_currency_and_the_others_a_head_start(players):
    game = new_game(*["plain"] * players)
    first, *later = (game.state.board.camps[seat].purse for seat in game.table.turn_order)
    assert first == {"blood": 3, "colourless": CARDS["Tyrant"].income}
    head_starts = CARDS.edition.head_starts[players][1:]
    assert later == [{"colourless": many} for many in head_starts]


def test_the_opening_purse_comes_with_a_players_first_turn_and_only_then():
    game = new_game("plain", "plain")
    first, second = game.table.turn_order
    blood = []
    for seat in (first, second, first):
        blood.append(game.state.board.camps[second].purse["blood"])
        game.table.apply(seat, "end")
    assert [*blood, game.state.board.camps[second].purse["blood"]] == [0, 3, 3, 3]


def test_a_leader_of_two_evils_starts_with_some_of_each_currency():
    deck = {**CardSet.shipped().starters["wrath"].copies, "The Lich Marshal": 1}
    del deck["Baron Cinder"]
    game = new_game(CardSet.shipped().write(deck), "wrath", cards=CardSet.shipped())
    if game.table.waiting() == [1]:
        game.table.apply(1, "end")
    assert (game.south.purse["blood"], game.south.purse["fear"]) == (2, 1)


def test_no_deck_brings_a_token_keystone():
    assert problems(keystones={"Rubble": 4}) == ["Rubble is a token, which no deck can bring"]


def test_the_rulebook_gives_each_head_start():
    (rule,) = re.findall(r"`starting_currency`:.*", GAMES["adversaries"].rulebook)
    head_starts = re.findall(r"\d+", rule)
    amounts = {CARDS.edition.opening_purse}.union(*CARDS.edition.head_starts.values())
    assert set(map(int, head_starts)) == amounts - {0}


def test_a_seat_without_a_pick_gets_a_random_starter():
    games = [new_game(None, "wrath", key=key, cards=CardSet.shipped()) for key in KEYS]
    assert len({game.south.camp.adversary for game in games}) > 1
    assert len({game.north.camp.adversary for game in games}) == 1


def test_two_to_four_can_play():
    assert list(GAMES["adversaries"].players) == [2, 3, 4]


def test_a_deck_has_thirty_cards_six_resources_and_four_keystones():
    assert problems() == []
    assert problems(cards={"Rat": 3}, resources={"Pit": 7}, keystones={"Cairn": 3}) == [
        "it needs 30 cards and has 3",
        "it needs 6 Resources and has 7",
        "it needs 4 Keystones and has 3",
    ]


def test_a_deck_has_at_most_three_copies():
    cards = {**PLAIN.cards, "Rat": 4, "Wolf": 2}
    assert problems(cards=cards) == ["it has 4 of Rat, and the most is 3"]


def test_an_adversarys_evils_restrict_its_resources_and_not_its_deck():
    assert set(problems(adversary="Champion")) == {
        "Pit shares no Evil or Virtue with Champion",
        "Market shares no Evil or Virtue with Champion",
    }


@pytest.mark.parametrize("name", ["Pit", "Cairn", "Tyrant", "Shade"])
def test_only_playable_cards_are_shuffled_into_a_deck(name):
    cards = {**PLAIN.cards, "Rat": 2, name: 1}
    assert problems(cards=cards) == [f"{name} cannot be shuffled into a deck"]
