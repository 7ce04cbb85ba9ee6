"""The Court + Conan die, and how the three kinds of kingdom card are played."""

import pytest

from tests.games.conan.position import MISSES, Side, position


def spur(**details):
    """Aquilonia leads Conan, and is at its Conan action with him in Aquilonia."""
    game = position(conan_player="aquilonia", **details)
    game.aquilonia.do("ride aquilonia quietly", "token keep", "take court")
    return game


def test_anyone_but_conans_player_takes_the_leftmost_token_before_holding_court():
    game = position(conan_player="turan", track=["Treasure 2", "Monster 1"])
    game.aquilonia.do("take court")
    assert "You gain Treasure 2" in game.aquilonia.refusal("draw both")
    game.aquilonia.do("token keep")
    assert (game.aquilonia.tokens, game.board.quest.track) == (("Treasure 2",), ("Monster 1",))
    assert "draw both" in game.aquilonia.choices()


def test_conans_player_moves_him_one_step_and_may_raid_there_but_takes_no_token():
    game = spur()
    track = game.board.quest.track
    assert "does not border" in game.aquilonia.refusal("ride koth quietly")
    game.aquilonia.do("ride ophir raiding")
    assert (game.board.conan, game.board.raiders) == ("Ophir", {"Ophir": 1})
    assert (game.board.quest.track, "draw both" in game.aquilonia.choices()) == (track, True)


def test_conans_player_may_leave_him_be():
    game = spur()
    game.aquilonia.do("ride aquilonia quietly")
    assert (game.board.conan, game.board.raiders) == ("Aquilonia", {})


def test_the_eleventh_raider_is_moved_from_where_the_player_chooses():
    game = spur(raiders={"Koth": 9, "Argos": 1})
    game.aquilonia.do("ride ophir raiding", "remove argos")
    assert game.board.raiders == {"Koth": 9, "Ophir": 1}


@pytest.mark.parametrize(
    ("mix", "cards"), [("kingdom", (2, 0)), ("both", (1, 1)), ("strategy", (0, 2))]
)
def test_court_draws_two_cards_in_any_mix(mix, cards):
    game = position(fate=["wild"] * 2)
    game.aquilonia.do("take court", f"draw {mix}")
    assert (len(game.aquilonia.hand.kingdom), len(game.aquilonia.hand.strategy)) == cards


def test_an_event_takes_the_whole_court_action_and_is_discarded():
    game = position(Side(hand=["Tribute", "Rally"]), fate=["wild"] * 2)
    assert "not a choice now" in game.aquilonia.refusal("play tribute")
    game.aquilonia.do("take court")
    assert game.aquilonia.refusal("play rally") == "Rally is not an event."
    game.aquilonia.do("play tribute")
    assert (game.aquilonia.discards, game.waiting) == (("Tribute",), ["turan"])


def test_empty_decks_are_made_anew_from_their_discards():
    game = position(fate=["wild"] * 2)
    game.state.kingdom_decks[0], game.board.realms[0].discards = [], ("Rally",)
    game.state.strategy_deck, game.board.discards = [], ["Ambush"]
    game.aquilonia.do("take court", "draw both")
    assert game.aquilonia.hand.cards == ("Rally", "Ambush")
    assert (game.aquilonia.discards, game.board.discards) == ((), [])


def test_any_number_of_table_cards_are_put_down_and_refreshed_at_their_cost():
    game = position(Side(hand=["Spymaster", "Black Dragons"], exhausted=["Heavy Infantry"], gold=4))
    game.aquilonia.do("ready spymaster", "ready heavy-infantry")
    assert (game.aquilonia.ready, game.aquilonia.exhausted) == (("Spymaster", "Heavy Infantry"), ())
    assert game.aquilonia.refusal("ready black-dragons").endswith("gold and you have 1.")


def test_a_table_card_works_only_once_it_is_paid_for():
    side = Side({"Aquilonia": 2}, hand=["Seasoned General"], exhausted=["Heavy Infantry"])
    game = position(side)
    game.aquilonia.do("take military", "attack ophir aquilonia 2")
    assert "must first be paid for" in game.aquilonia.refusal("commit seasoned-general")
    assert "must first be paid for" in game.aquilonia.refusal("commit heavy-infantry")


def test_a_table_card_lasts_one_roll_of_a_fight_and_is_then_exhausted():
    side = Side({"Aquilonia": 3}, ready=["Seasoned General"])
    game = position(side, Side(forts=["Ophir"]), dice=MISSES)
    game.aquilonia.do("take military", "attack ophir aquilonia 3")
    game.aquilonia.do("commit seasoned-general", "roll once", "roll once")
    assert (game.pools, game.aquilonia.exhausted) == ([(4, 2), (2, 2)], ("Seasoned General",))
