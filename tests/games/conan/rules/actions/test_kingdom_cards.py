"""What each kingdom card does."""

import pytest

from tests.games.conan.position import (
    AXE,
    BOX,
    HIT,
    MISS,
    MISSES,
    SHIELD,
    Side,
    loss,
    position,
    win,
)

WAR = ("take military", "attack ophir aquilonia 2")
INTRIGUE = ("take intrigue", "intrigue ophir")


def contest(card, opening, turan=None, *, sorcery=0, **details):
    """Aquilonia is about to roll two dice in Ophir, which is rated 2, with this card to hand."""
    place = "ready" if BOX.cards[card].kind == "table" else "hand"
    side = Side({"Aquilonia": 2}, {"Ophir": 1}, hand=["Tribute"], sorcery=sorcery)
    setattr(side, place, [*getattr(side, place), card])
    game = position(side, turan, **details)
    game.aquilonia.do(*opening)
    return game


def play(card, side=None, **details):
    side = side or Side()
    side.hand = [card]
    game = position(side, fate=["wild"] * 3, **details)
    game.aquilonia.do("take court", f"play {card}")
    return game


@pytest.mark.parametrize(
    ("card", "opening", "dice", "faces"),
    [
        ("Seasoned General", WAR, (3, 2), []),
        ("Heavy Infantry", WAR, (2, 2), [SHIELD]),
        ("Spymaster", INTRIGUE, (3, 2), []),
        ("Court Assassin", INTRIGUE, (2, 2), [AXE]),
        ("Black Dragons", WAR, (3, 2), [AXE]),
        ("Horse Archers", WAR, (4, 2), []),
        ("Black Lotus", WAR, (2, 1), []),
        ("Black Lotus", INTRIGUE, (2, 1), []),
    ],
)
def test_a_card_changes_the_dice_or_the_faces_that_succeed(card, opening, dice, faces):
    game = contest(card, opening, dice=MISSES)
    game.aquilonia.do(f"commit {card}", "roll once")
    attack, defence = game.rolls[0].attack.pool, game.rolls[0].defence.pool
    assert game.pools == [dice]
    assert [face for face in (SHIELD, AXE) if attack.successes(face)] == faces
    assert not any(map(defence.successes, (SHIELD, AXE)))
    assert game.aquilonia.exhausted + game.aquilonia.discards == (card,)


@pytest.mark.parametrize(
    ("card", "opening"),
    [
        *[(card, INTRIGUE) for card in ("Seasoned General", "Heavy Infantry", "Black Dragons")],
        *[(card, INTRIGUE) for card in ("Rally", "Horse Archers")],
        *[(card, WAR) for card in ("Spymaster", "Court Assassin", "Bossonian Archers")],
        ("Baggage Train", WAR),
        ("Horse Archers", ("take military", "attack zingara aquilonia 2")),
    ],
)
def test_a_card_is_refused_in_a_roll_that_it_is_not_for(card, opening):
    assert f"{card} is for one" in contest(card, opening).aquilonia.refusal(f"commit {card}")


def test_horse_archers_are_no_use_in_a_siege_even_on_plains():
    game = contest("Horse Archers", WAR, Side(forts=["Ophir"]))
    assert "campaign roll on plains" in game.aquilonia.refusal("commit horse-archers")


@pytest.mark.parametrize("opening", [WAR, INTRIGUE])
def test_bossonian_archers_add_two_dice_to_any_defence(opening):
    turan = Side(towers=["Ophir"], hand=["Bossonian Archers"])
    game = contest("Tribute", opening, turan, dice=MISSES)
    game.aquilonia.do("roll once")
    game.turan.do("commit bossonian-archers", "roll once")
    assert game.pools == [(2, 4)]


@pytest.mark.parametrize(("dice", "discards"), [(loss(2, 2), ("Rally",)), (win(2, 2), ())])
def test_rally_saves_a_unit_and_is_spent_only_if_it_does(dice, discards):
    game = contest("Rally", WAR, dice=dice)
    game.aquilonia.do("commit rally", "roll once")
    assert (game.aquilonia.armies, game.aquilonia.discards) == ({"Ophir": 2}, discards)


def test_rally_does_not_save_a_marker():
    game = contest("Tribute", WAR, Side(forts=["Ophir"], hand=["Rally"]), dice=win(2, 2))
    game.aquilonia.do("roll once")
    game.turan.do("commit rally", "roll once")
    assert (game.board.holdings, game.turan.hand.kingdom) == ({}, ("Rally",))


def test_baggage_train_makes_a_forced_march_free_even_for_a_last_unit():
    game = contest("Baggage Train", WAR, dice=loss(2, 2) + win(1, 2))
    game.aquilonia.do("roll once")
    assert "Your last unit can, only if" in game.aquilonia.view.prompt
    assert "one must remain" in game.aquilonia.refusal("roll once")
    game.aquilonia.do("commit baggage-train", "roll once")
    assert (game.aquilonia.armies, game.board.progress) == ({"Ophir": 1}, {"Ophir": 1})


def test_the_curse_pays_a_sorcery_to_make_a_winning_side_reroll():
    game = contest("Witchman's Curse", WAR, sorcery=1, dice=[HIT, MISS, HIT, HIT, MISS, MISS])
    game.aquilonia.do("commit witchmans-curse", "roll once")
    assert (game.board.progress, game.aquilonia.sorcery) == ({"Ophir": 1}, 0)
    assert game.aquilonia.discards == ("Witchman's Curse",)


def test_the_curse_works_for_a_defender_too():
    turan = Side(towers=["Ophir"], hand=["Witchman's Curse"], sorcery=1)
    game = contest("Tribute", INTRIGUE, turan, dice=[*win(2, 2), MISS, MISS])
    game.aquilonia.do("roll once")
    game.turan.do("commit witchmans-curse", "roll thrifty")
    assert (game.board.marker("Ophir"), game.turan.sorcery) == ("tower", 0)


@pytest.mark.parametrize(
    ("sorcery", "dice"),
    [(0, [HIT, MISS, HIT, HIT]), (1, win(2, 2)), (1, loss(2, 2))],
    ids=["no sorcery", "winning", "past hope"],
)
def test_the_curse_is_kept_when_it_could_do_nothing(sorcery, dice):
    game = contest("Witchman's Curse", WAR, sorcery=sorcery, dice=dice)
    game.aquilonia.do("commit witchmans-curse", "roll once")
    assert (game.aquilonia.discards, game.aquilonia.sorcery) == ((), sorcery)


def test_call_to_arms_places_three_units_in_any_friendly_provinces():
    game = play("Call to Arms", Side({"Ophir": 3}, towers=["Ophir"]))
    game.aquilonia.do("recruit unit ophir", "recruit unit ophir")
    assert "An army holds 5" in game.aquilonia.refusal("recruit unit ophir")
    game.aquilonia.do("recruit unit aquilonia")
    assert (game.aquilonia.armies, game.waiting) == ({"Ophir": 5, "Aquilonia": 1}, ["turan"])


def test_embassy_places_two_emissaries_in_any_friendly_provinces():
    game = play("Embassy", Side(towers=["Ophir"]))
    assert "not friendly" in game.aquilonia.refusal("recruit emissary koth")
    game.aquilonia.do("recruit emissary ophir", "recruit emissary ophir")
    assert (game.aquilonia.emissaries, game.waiting) == ({"Ophir": 2}, ["turan"])


def test_tribute_brings_four_gold():
    assert play("Tribute").aquilonia.gold == 4


def test_rites_of_set_bring_two_sorcery():
    assert play("Rites of Set").aquilonia.sorcery == 2


@pytest.mark.parametrize(("before", "after"), [(1, 2), (18, 18)])
def test_the_dead_walk_bring_a_sorcery_and_a_unit_at_home_if_one_is_left(before, after):
    game = play("The Dead Walk", Side({"Aquilonia": before}))
    assert (game.aquilonia.sorcery, game.aquilonia.armies) == (1, {"Aquilonia": after})


@pytest.mark.parametrize(
    ("actions", "left"),
    [(["remove koth", "remove turan"], {"Koth": 1}), (["done"], {"Koth": 2, "Turan": 1})],
)
def test_border_patrols_remove_up_to_two_raiders_anywhere_and_draw_a_card(actions, left):
    game = play("Border Patrols", raiders={"Koth": 2, "Turan": 1})
    game.aquilonia.do(*actions)
    assert (game.board.raiders, len(game.aquilonia.hand.strategy)) == (left, 1)


@pytest.mark.parametrize(
    ("actions", "armies"),
    [
        (["march ophir koth 2", "attack khauran koth 2"], {"Khauran": 1}),
        (["recruit unit ophir", "recruit unit koth"], {"Ophir": 3, "Koth": 1}),
    ],
)
def test_lightning_campaign_gives_a_march_and_then_a_whole_military_action(actions, armies):
    game = play("Lightning Campaign", Side({"Aquilonia": 2}, forts=["Ophir", "Koth"]), dice=MISSES)
    game.aquilonia.do("march aquilonia ophir 2", *actions)
    assert (game.aquilonia.armies, game.waiting) == (armies, ["turan"])
