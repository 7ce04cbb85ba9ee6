"""The course of a turn, and the fate dice."""

import pytest

from tests.games.conan.position import BOX, Side, position


def test_turns_go_clockwise():
    game = position(players=3, turn="turan")
    game.turan.end_turn()
    assert game.waiting == ["stygia"]
    game.stygia.end_turn()
    assert game.waiting == ["aquilonia"]


def test_conan_moves_first_then_table_cards_are_paid_for_and_then_a_die_is_taken():
    game = position(Side(hand=["Spymaster"] * 2, gold=2), conan_player="aquilonia")
    assert "Move Conan" in game.aquilonia.refusal("ready spymaster")
    game.aquilonia.do("ride aquilonia quietly", "token sorcery", "ready spymaster", "take military")
    assert "not a choice now" in game.aquilonia.refusal("ready spymaster")


def test_a_die_that_is_taken_leaves_the_pool_even_if_its_action_is_waived():
    game = position(fate=["military", "military", "court"])
    game.aquilonia.do("take military", "done")
    assert (game.board.fate, game.waiting) == (["military", "court"], ["turan"])


def test_an_empty_pool_is_rolled_afresh_and_seen_before_table_cards_are_paid_for():
    game = position(turan=Side(hand=["Spymaster"], gold=2), fate=["military"])
    game.aquilonia.do("done")
    assert len(game.turan.view.board.fate) == 7
    assert "ready spymaster" in game.turan.choices()


def test_the_fate_die_shows_court_twice():
    faces = ["court", "court", "intrigue", "military", "military-or-intrigue", "wild"]
    assert sorted(BOX.fate.faces) == faces


@pytest.mark.parametrize(
    ("pool", "action", "taken"),
    [
        (["wild", "military-or-intrigue", "military"], "military", "military"),
        (["wild", "military-or-intrigue", "military"], "intrigue", "military-or-intrigue"),
        (["wild", "intrigue"], "military", "wild"),
        (["wild", "court"], "court", "court"),
        (["wild", "military-or-intrigue"], "court", "wild"),
    ],
)
def test_an_action_takes_the_plainest_die_that_allows_it(pool, action, taken):
    game = position(fate=pool)
    game.aquilonia.do(f"take {action}")
    assert game.board.fate_spent == [taken]


def test_an_action_that_no_die_allows_is_refused():
    game = position(fate=["military-or-intrigue"])
    assert game.aquilonia.refusal("take court") == "No fate die that is left allows Court."


def test_a_wild_spent_on_court_gives_no_conan_action():
    game = position(fate=["wild"], track=["Monster 1"])
    game.aquilonia.do("take court")
    assert game.board.quest.track == ("Monster 1",)
    assert "draw both" in game.aquilonia.choices()


def test_an_adventure_ends_only_with_the_turn_that_emptied_its_track():
    game = position(track=["Monster 1"])
    game.aquilonia.do("take court", "token keep")
    assert game.board.quest.number == 1
    game.aquilonia.do("draw both")
    assert game.board.quest.number == 2


def test_a_hand_is_cut_to_ten_cards_at_the_end_of_its_owners_turn():
    full = Side(hand=list(BOX.strategy)[:10])
    game = position(full, Side(hand=list(BOX.strategy)[10:22]), fate=["wild"] * 3)
    game.aquilonia.do("take court", "draw kingdom")
    assert game.aquilonia.view.prompt == "A hand holds 10 cards. Discard 2 cards."
    game.aquilonia.do("discard ambush", f"discard {game.aquilonia.hand.kingdom[0]}")
    assert (len(game.aquilonia.hand.cards), game.board.discards) == (10, ["Ambush"])
    assert "take court" in game.turan.choices()
