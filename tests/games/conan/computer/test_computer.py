"""What the `normal` player does in positions that have one sensible answer."""

from random import Random

import pytest

from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment
from tests.games.conan.position import BOX, Side, loss, position, win

LAST_ADVENTURE = 12
MONSTERS = ("Monster 3", "Monster 3", "Monster 2")
PLAINS_CARD = "Shield Wall"


def choice(game, seed=0):
    return str(computer_choice(game.table, game.table.waiting()[0], Level.NORMAL, Random(seed)))


def choices(game):
    """All that it does over several moods."""
    return {choice(game, seed) for seed in range(12)}


def draft_decrees(game):
    """Let Aquilonia make its decrees, and return them."""
    decrees = []
    while (decree := choice(game)) != "done":
        game.aquilonia.do(decree)
        decrees.append(decree)
    return decrees


def ending_adventure(aquilonia, turan=None, *, number, **rest):
    """Aquilonia takes the last token of an adventure, and the turn ends."""
    game = position(aquilonia, turan, adventure=number, track=["Treasure 1"], **rest)
    game.aquilonia.do("take court", "token keep", "draw strategy")
    return game


def conan_at_home(aquilonia, turan):
    """The eleventh adventure ends with Conan in Aquilonia, whose player leads him."""
    game = position(
        aquilonia,
        turan,
        conan="Aquilonia",
        conan_player="aquilonia",
        adventure=LAST_ADVENTURE - 1,
        track=["Treasure 1"],
    )
    game.aquilonia.do("ride aquilonia quietly", "take intrigue", "done")
    return game


@pytest.mark.parametrize("wanted", [True, False])
def test_it_takes_a_poor_province_only_to_complete_an_objective(wanted):
    objectives = ["Tamers of the Wild"] if wanted else []
    turan = Side(armies={"Turan": 5}, towers=["Pictish Wilderness"])
    game = position(turan=turan, turn="turan", objectives=objectives, adventure=LAST_ADVENTURE)
    game.turan.do("take military")
    assert choice(game).startswith("attack eastern-desert") is wanted


def test_it_recruits_when_its_army_is_too_small_to_win():
    game = position(Side(armies={"Aquilonia": 1}, forts=["Ophir"]))
    game.aquilonia.do("take military")
    assert choice(game).startswith("recruit unit")


def test_it_joins_two_armies_before_attacking():
    game = position(Side(armies={"Aquilonia": 3, "Ophir": 2}, towers=["Ophir"]))
    game.aquilonia.do("take military")
    march = choice(game)
    game.aquilonia.do(march)
    assert march.startswith("march")
    assert choice(game).startswith("attack") and choice(game).endswith("5")


def test_it_falls_on_a_weak_army_that_is_about_to_conquer():
    game = position(Side(armies={"Aquilonia": 5}), Side(armies={"Argos": 1}), progress={"Argos": 1})
    game.aquilonia.do("take military")
    assert choice(game) == "attack argos aquilonia 5"


@pytest.mark.parametrize(("garrison", "besieges"), [(0, True), (5, False)])
def test_it_besieges_a_rivals_objective_only_at_good_odds(garrison, besieges):
    turan = Side(armies={"Ophir": garrison} if garrison else {}, forts=["Ophir"])
    game = position(Side(armies={"Aquilonia": 4}), turan, objectives=["Knocking at the Gates"])
    game.aquilonia.do("take military")
    assert choice(game).startswith("attack ophir") is besieges


def test_it_reinforces_the_province_that_an_objective_hangs_on():
    game = position(
        Side(armies={"Khauran": 2}, forts=["Khauran", "Argos", "Zingara"]),
        Side(armies={"Turan": 4}),
        objectives=["Knocking at the Gates"],
        adventure=4,
    )
    game.aquilonia.do("take military", "recruit unit aquilonia")
    assert choice(game) == "recruit unit khauran"


def test_it_forces_a_march_with_a_strong_army():
    game = position(Side(armies={"Aquilonia": 5}), dice=win(5, 2))
    game.aquilonia.do("take military", "attack ophir aquilonia 5")
    assert choice(game) == "roll all-out"


def test_it_halts_a_weak_army():
    game = position(Side(armies={"Aquilonia": 3}), dice=loss(3, 4))
    game.aquilonia.do("take military", "attack nemedia aquilonia 3")
    assert choice(game) == "done"


def test_its_last_unit_marches_on_when_a_card_makes_that_free():
    game = position(Side(armies={"Aquilonia": 1}, hand=["Baggage Train"]), dice=win(1, 2))
    game.aquilonia.do("take military", "attack ophir aquilonia 1", "roll all-out")
    assert choice(game) == "commit baggage-train"


def test_it_defends_with_a_plan_that_spends_its_cards():
    turan = Side(armies={"Ophir": 2}, forts=["Ophir"], hand=[PLAINS_CARD])
    game = position(Side(armies={"Aquilonia": 3}), turan)
    game.aquilonia.do("take military", "attack ophir aquilonia 3", "roll all-out")
    assert choice(game) == "roll all-out"


def test_it_seeks_an_alliance_that_its_neighbours_support():
    game = position(Side(emissaries={"Ophir": 1}, towers=["Argos", "Nemedia", "Koth"]))
    game.aquilonia.do("take intrigue")
    assert choice(game) == "intrigue ophir"


def test_it_collects_gold_when_that_wins_the_bonus():
    game = position(
        Side(emissaries={"Hyrkania": 1}, gold=3),
        Side(forts=["Hyrkania", "Steppes"], gold=4),
        adventure=LAST_ADVENTURE,
        track=["Monster 1"],
    )
    game.aquilonia.do("take intrigue")
    assert choice(game) == "collect hyrkania"


def test_it_pays_for_a_table_card_before_taking_a_die():
    game = position(Side(armies={"Aquilonia": 5}, hand=["Heavy Infantry"], gold=3))
    assert choice(game) == "ready heavy-infantry"


def test_it_plays_an_event_that_is_worth_more_than_two_cards():
    game = position(Side(hand=["Call to Arms"]))
    game.aquilonia.do("take court", "token keep")
    assert choice(game) == "play call-to-arms"


@pytest.mark.parametrize(("rivals", "use"), [(["Monster 2"], "keep"), (MONSTERS * 2, "sorcery")])
def test_it_keeps_a_token_only_in_a_race_that_it_can_win(rivals, use):
    game = position(Side(tokens=["Monster 2"]), Side(tokens=rivals), adventure=LAST_ADVENTURE - 1)
    game.aquilonia.do("take court")
    assert choice(game) == f"token {use}"


def test_its_sealed_bid_cannot_be_foreseen():
    game = ending_adventure(Side(), number=1, players=4)
    assert len({bid.split()[1] for bid in choices(game)}) > 1


def test_hard_bids_more_than_normal_for_the_first_turn():
    def first_bids(level):
        for seed in range(12):
            table, rng = Experiment("conan", [level] * 2, {}, [], seed=1).start(seed)
            bid = computer_choice(table, 0, level, rng)
            yield bid.token + BOX.strategy[bid.card].bid

    hard, normal = list(first_bids(Level.HARD)), list(first_bids(Level.NORMAL))
    assert hard != normal
    assert all(map(int.__ge__, hard, normal))


def test_it_recalls_its_bid_tokens_once_they_are_spent():
    game = ending_adventure(Side(bid_tokens=[0, 3]), number=1, players=4)
    assert {bid.split()[1] for bid in choices(game)} == {"0"}


def test_it_holds_nothing_back_in_the_last_bid():
    game = ending_adventure(Side(), number=LAST_ADVENTURE - 1)
    assert {bid.split()[1] for bid in choices(game)} == {str(max(BOX.bidding.tokens))}


def test_it_leaves_a_raider_with_a_rival():
    game = position(turan=Side(forts=["Koth"]), conan="Ophir", conan_player="aquilonia")
    game.aquilonia.do("ride koth quietly", "token keep", "take court")
    assert choice(game) == "ride koth raiding"


def test_at_an_age_change_it_repels_raiders_founds_cities_and_buys_units():
    aquilonia = Side(armies={"Aquilonia": 2, "Ophir": 2}, forts=["Ophir"], gold=4)
    game = ending_adventure(aquilonia, number=4, raiders={"Aquilonia": 2})
    decrees = draft_decrees(game)
    assert decrees[:2] == ["decree repel aquilonia", "decree city ophir"]
    assert any(decree.startswith("decree unit") for decree in decrees)


def test_it_gives_up_a_token_to_bring_conan_home_for_the_crown():
    game = position(
        Side(tokens=MONSTERS, points=10),
        Side(tokens=["Treasure 3", "Companion 3"] * 2, points=12),
        conan="Ophir",
        conan_player="aquilonia",
        adventure=LAST_ADVENTURE,
        track=["Monster 1"],
    )
    assert choices(game) == {"ride aquilonia quietly"}


def test_it_crowns_conan_when_that_wins():
    game = conan_at_home(Side(tokens=MONSTERS, points=10), Side(points=12))
    assert choices(game) == {"crown monster"}


@pytest.mark.parametrize(
    "turan",
    [
        pytest.param(Side(tokens=MONSTERS), id="level on tokens"),
        pytest.param(Side(points=30), id="too far ahead"),
        pytest.param(
            Side(tokens=["Monster 3", "Monster 3", "Monster 1"], bonus_tokens=["Treasure 1"] * 3),
            id="too many face-down tokens",
        ),
    ],
)
def test_it_declines_a_crown_that_would_not_win(turan):
    assert choices(conan_at_home(Side(tokens=MONSTERS, points=10), turan)) == {"done"}


@pytest.mark.parametrize("seat", [0, 1])
def test_it_beats_a_random_player(seat):
    levels = [Level.NORMAL if each == seat else Level.RANDOM for each in range(2)]
    duel = Experiment("conan", levels, {"ages": 2}, [], seed=1)
    assert duel.play(seat).result.winners == (seat,)
