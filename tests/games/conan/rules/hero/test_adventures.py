"""Conan's step, his tokens, and the end of an adventure."""

import pytest

from tests.games.conan.position import BOX, LONG_TRACK, Side, after_adventure, position


@pytest.mark.parametrize(
    ("start", "end", "gained"),
    [
        pytest.param("Aquilonia", "Ophir", True, id="nearer"),
        pytest.param("Ophir", "Koth", True, id="arriving"),
        pytest.param("Koth", "Koth", True, id="staying at the destination"),
        pytest.param("Stygia", "Shem", True, id="nearer through a region out of play"),
        pytest.param("Ophir", "Ophir", False, id="staying elsewhere"),
        pytest.param("Ophir", "Argos", False, id="no nearer"),
        pytest.param("Koth", "Ophir", False, id="leaving the destination"),
    ],
)
def test_conans_step_gains_the_leftmost_token_or_returns_it_to_the_bag(start, end, gained):
    game = position(conan=start, conan_player="aquilonia", destination="Koth")
    bag = list(game.state.bag)
    game.aquilonia.do(f"ride {end} quietly")
    assert game.board.quest.track == LONG_TRACK[1:]
    assert game.board.turn.token == ("Monster 1" if gained else None)
    assert game.state.bag == (bag if gained else [*bag, "Monster 1"])


def test_conans_step_is_one_province_and_leaves_no_raider():
    game = position(conan="Aquilonia", conan_player="aquilonia")
    assert "does not border" in game.aquilonia.refusal("ride koth quietly")
    assert "only with a Court + Conan die" in game.aquilonia.refusal("ride ophir raiding")


def test_at_his_destination_the_prompt_says_that_staying_gains_the_token():
    game = position(conan="Koth", conan_player="aquilonia")
    assert game.aquilonia.view.prompt.endswith("if he stays in Koth.")


def test_only_conans_player_has_the_step():
    assert "take court" in position(conan_player="turan").aquilonia.choices()


@pytest.mark.parametrize(
    ("token", "use", "gold", "sorcery"),
    [
        *[(f"Treasure {value}", "gold", value + 1, 0) for value in (1, 2, 3)],
        *[(f"Monster {value}", "sorcery", 0, gain) for value, gain in [(1, 1), (2, 1), (3, 2)]],
        *[(f"Companion {value}", "gold", value, 0) for value in (1, 2, 3)],
        *[(f"Companion {value}", "sorcery", 0, 1) for value in (1, 2, 3)],
    ],
)
def test_a_token_is_traded_at_once_and_returns_to_the_bag(token, use, gold, sorcery):
    game = position(track=[token])
    game.aquilonia.do("take court", f"token {use}")
    assert (game.aquilonia.gold, game.aquilonia.sorcery) == (gold, sorcery)
    assert (game.aquilonia.tokens, game.state.bag.count(token)) == ((), 4)


@pytest.mark.parametrize(("token", "use"), [("Monster 1", "gold"), ("Treasure 1", "sorcery")])
def test_a_token_trades_only_for_what_its_category_brings(token, use):
    game = position(track=[token])
    game.aquilonia.do("take court")
    assert game.aquilonia.refusal(f"token {use}") == f"{token} cannot be traded for {use}."


def test_a_kept_token_is_seen_by_all_and_cannot_be_traded_later():
    game = position(track=["Treasure 3"])
    game.aquilonia.do("take court", "token keep")
    assert game.turan.view.total(game.aquilonia.seat, BOX.tokens["Treasure 3"].category) == 3
    assert "not a choice now" in game.aquilonia.refusal("token gold")


def test_with_conan_at_his_destination_his_player_draws_a_bonus_token():
    game = after_adventure(conan="Koth", conan_player="turan")
    bonus = game.turan.hand.bonus
    game.turan.do("token keep")
    assert (game.turan.hand.tokens, game.turan.tokens) == ((bonus,), ())


def test_conan_is_put_on_a_destination_that_he_missed_and_there_is_no_bonus():
    game = after_adventure(conan="Ophir", conan_player="turan")
    assert (game.board.conan, game.turan.hand.bonus) == ("Koth", None)


def test_the_next_adventure_is_laid_out_before_its_bid():
    game = after_adventure()
    card = BOX.adventures[game.board.quest.card]
    assert (game.board.quest.number, len(game.board.quest.track)) == (2, card.tokens)
    assert (card.destination != "Koth", game.board.auction.prize) == (True, "Conan")


def test_an_empty_bag_shortens_the_track():
    game = position(track=())
    game.state.bag[:] = ["Monster 2"]
    game.aquilonia.end_turn()
    assert game.board.quest.track == ("Monster 2",)


@pytest.mark.parametrize(
    ("ages", "adventure", "heading"),
    [
        (3, 3, None),
        (3, 4, "The end of age 1"),
        (3, 8, "The end of age 2"),
        (3, 12, "Final scoring"),
        (2, 4, "The end of age 1"),
        (2, 8, "Final scoring"),
        (1, 4, "Final scoring"),
    ],
)
def test_four_adventures_make_an_age_and_the_last_age_ends_the_game(ages, adventure, heading):
    game = after_adventure(Side(), ages=ages, adventure=adventure)
    assert next((str(it) for it in game.events if it.kind == "age-ended"), None) == heading
    assert (game.table.result is not None) == (heading == "Final scoring")
