"""The Military action."""

from tests.games.conan.position import MISSES, Side, position, win


def command(armies, **details):
    game = position(Side(armies, forts=["Ophir"], towers=["Argos"]), **details)
    game.aquilonia.do("take military")
    return game


def test_two_armies_or_parts_of_them_march_and_that_ends_the_action():
    game = command({"Aquilonia": 5})
    game.aquilonia.do("march aquilonia ophir 2", "march aquilonia argos 1")
    assert game.aquilonia.armies == {"Aquilonia": 2, "Ophir": 2, "Argos": 1}
    assert game.waiting == ["turan"]


def test_a_march_goes_only_to_a_friendly_neighbour():
    game = command({"Aquilonia": 2, "Khauran": 1})
    assert "not friendly" in game.aquilonia.refusal("march aquilonia nemedia 1")
    assert "does not border" in game.aquilonia.refusal("march khauran ophir 1")
    assert game.aquilonia.refusal("march aquilonia ophir 3") == "You have 2 units in Aquilonia."


def test_no_unit_marches_twice():
    game = command({"Aquilonia": 2, "Ophir": 1})
    game.aquilonia.do("march aquilonia ophir 2")
    assert "No unit marches twice" in game.aquilonia.refusal("march ophir argos 2")
    assert "march ophir argos 1" in game.aquilonia.choices()


def test_units_that_have_just_marched_may_attack():
    game = command({"Aquilonia": 2, "Ophir": 1}, dice=win(3, 3))
    game.aquilonia.do("march aquilonia ophir 2", "attack koth ophir 3")
    assert (game.aquilonia.armies, game.board.progress) == ({"Koth": 3}, {"Koth": 1})


def test_an_attack_is_on_a_neighbour_that_is_not_friendly():
    game = command({"Aquilonia": 2})
    assert "does not border" in game.aquilonia.refusal("attack koth aquilonia 2")
    assert "already yours" in game.aquilonia.refusal("attack ophir aquilonia 2")


def test_an_army_on_campaign_fights_on_with_all_its_units():
    game = command({"Koth": 3}, dice=MISSES)
    assert "fight together" in game.aquilonia.refusal("attack koth koth 2")
    game.aquilonia.do("attack koth koth")
    assert game.pools == [(3, 3)]


def test_reinforcements_merge_with_a_campaign_at_its_step_up_to_five_units():
    game = command({"Koth": 2, "Ophir": 4}, progress={"Koth": 1}, dice=win(5, 3))
    assert "An army holds 5" in game.aquilonia.refusal("attack koth ophir 4")
    game.aquilonia.do("attack koth ophir 3")
    assert (game.pools, game.board.progress) == ([(5, 3)], {"Koth": 2})


def test_a_unit_is_recruited_in_each_of_two_different_friendly_provinces():
    game = command({"Koth": 1})
    assert "not friendly" in game.aquilonia.refusal("recruit unit koth")
    game.aquilonia.do("recruit unit ophir")
    assert "different province" in game.aquilonia.refusal("recruit unit ophir")
    game.aquilonia.do("recruit unit argos")
    assert (game.aquilonia.armies, game.waiting) == ({"Koth": 1, "Ophir": 1, "Argos": 1}, ["turan"])


def test_recruits_stop_at_a_full_army_and_at_eighteen_units():
    game = command({"Aquilonia": 12, "Ophir": 5})
    assert "An army holds 5" in game.aquilonia.refusal("recruit unit ophir")
    game.aquilonia.do("recruit unit argos")
    assert (sum(game.aquilonia.armies.values()), game.waiting) == (18, ["turan"])


def test_an_action_that_recruits_neither_marches_nor_attacks():
    game = command({"Aquilonia": 2})
    game.aquilonia.do("recruit unit ophir")
    assert "to recruit" in game.aquilonia.refusal("march aquilonia ophir 1")
    assert "to recruit" in game.aquilonia.refusal("attack nemedia aquilonia 1")


def test_an_action_that_marches_does_not_recruit():
    game = command({"Aquilonia": 2})
    game.aquilonia.do("march aquilonia ophir 1")
    assert "cannot also recruit" in game.aquilonia.refusal("recruit unit ophir")


def test_a_campaign_may_withdraw_and_loses_its_progress_with_its_last_unit():
    game = command({"Koth": 2}, progress={"Koth": 2})
    game.aquilonia.do("march koth ophir 1")
    assert game.board.progress == {"Koth": 2}
    assert game.aquilonia.caption("march koth argos 1").detail == "Gives up the campaign in Koth."
    game.aquilonia.do("march koth argos 1")
    assert game.board.progress == {}


def test_a_campaign_cannot_attack_onward():
    game = command({"Koth": 2})
    assert "cannot attack onward" in game.aquilonia.refusal("attack khauran koth 2")
