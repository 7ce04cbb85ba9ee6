"""Laying and launching Black Ops."""

from itertools import chain

import pytest

from tests.games.conquest.position import FIRST_EDITION, Side, position


def resolving(*sides, **others):
    """A position in which south has just refilled."""
    game = position(*sides, **others)
    game.south.do("end 3")
    return game


def populations(game):
    return [len(nation.center) for nation in game.view.nations]


def test_a_black_op_is_paid_for_in_prep_and_takes_no_square():
    duel = position(Side(hand=["bombing"], center=5))
    duel.south.do("plot bombing")
    assert (duel.south.nation.plots, duel.south.tax, duel.units) == (["Bombing"], 2, {})
    assert duel.south.nation.hand == []
    assert duel.south.log == [
        "Player 1 lays a Black Op face down.",
        "Only you know that it is Bombing.",
    ]


def test_a_black_op_must_be_afforded():
    south = position(Side(hand=["assassination"], center=5)).south
    assert south.refusal("plot assassination") == "Assassination costs 6 and you have 5 tax."


def test_black_ops_are_unlimited_and_need_no_military_play():
    duel = position(Side(hand=["scandal"] * 3 + ["rifles"] * 2))
    duel.south.do("plot scandal", "deploy rifles A2", "deploy rifles B2")
    duel.south.do("plot scandal", "plot scandal")
    assert duel.south.view.own.plots == 3


def test_others_see_only_a_card_back_whatever_it_cost():
    def seen_by_north(card):
        duel = position(Side(hand=[card, "rifles"], center=7))
        duel.south.do(f"plot {card}", "deploy rifles A2")
        in_prep = duel.north.view
        duel.south.end_turn()
        return in_prep, duel.north.view, duel.north.log

    assert seen_by_north("assassination") == seen_by_north("scandal")


def test_a_black_op_may_be_launched_in_the_turn_it_is_laid():
    duel = position(Side(hand=["bombing"]))
    duel.south.do("plot bombing", "end 3")
    assert duel.south.choices("launch") == ["launch bombing P2"]


def test_a_black_op_waits_face_down_for_any_later_resolve():
    duel = position(Side(plots=["bombing"]))
    duel.skip_turns(2)
    duel.south.do("end")
    assert duel.south.choices("launch") == ["launch bombing P2"]


def test_its_owner_is_asked_even_when_it_is_not_ready_so_as_not_to_give_it_away():
    ready, unready = (resolving(Side(plots=[card])) for card in ("bombing", "assassination"))
    assert unready.south.choices() == ["pass"]
    assert ready.north.view == unready.north.view


def test_launching_reveals_rolls_harms_both_sides_and_uses_the_card_up():
    duel = resolving(Side(plots=["bombing"]), dice=[3])
    duel.south.do("launch bombing")
    assert duel.log[1:] == [
        "Player 1 launches Bombing at Player 2, needs 3 and rolls 3: it succeeds.",
        "Player 2 loses Farmers ×2: Population is now 3.",
        "Player 1 loses Farmers: Population is now 4.",
        "Round 4: Player 2",
    ]
    nation = duel.south.nation
    assert "Bombing" not in chain(
        nation.plots, nation.hand, nation.recovery, *nation.stacks.values()
    )


def test_the_penalty_is_paid_even_when_the_roll_fails():
    duel = resolving(Side(plots=["bombing"]), dice=[2])
    duel.south.do("launch bombing")
    assert populations(duel) == [4, 5]


@pytest.mark.parametrize(("roll", "left", "dead"), [(4, 5, True), (3, 3, False)])
def test_a_failure_falls_on_the_owner_only_when_the_roll_fails(roll, left, dead):
    duel = resolving(Side({"A3": "rifles"}, plots=["assassination"]), round=6, dice=[roll])
    duel.south.do("launch assassination")
    assert (len(duel.south.nation.center), duel.north.nation.leaderless) == (left, dead)


def test_several_may_be_launched_in_one_resolve():
    duel = resolving(Side(plots=["bombing", "bombing"]), dice=[6, 6])
    duel.south.do("launch bombing", "launch bombing")
    assert populations(duel) == [3, 1]


@pytest.mark.parametrize(
    ("card", "units", "center", "round", "need"),
    [
        ("Assassination", {"A3": "rifles"}, 5, 5, "round 6 or later"),
        ("Assassination", {"A2": "rifles"}, 5, 6, "an invader"),
        ("Air Raid", {"A1": "tank"}, 5, 4, "one of your aircraft in play"),
        ("Embargo", {}, 3, 4, "4 Population"),
    ],
)
def test_every_criterion_must_hold(card, units, center, round, need):
    duel = resolving(Side(units, plots=[card], center=center), round=round)
    assert duel.south.refusal(f"launch {card} P2") == f"{card} needs {need}."
    assert duel.south.view.held(card).obstacle == f"Needs {need}"


def test_an_invader_counts_only_against_the_nation_that_it_stands_in():
    game = resolving(Side({"A6": "rifles"}, plots=["assassination"]), players=4, round=6)
    assert game.south.choices("launch") == ["launch assassination P3"]


def test_the_victim_is_one_opponent_who_is_still_in_the_game():
    game = resolving(Side(plots=["bombing"]), players=4, dice=[6])
    game.north.concede()
    for victim in ["P1", "P2"]:
        assert "an opponent who is still in" in game.south.refusal(f"launch bombing {victim}")
    game.south.do("launch bombing P4")
    assert populations(game) == [4, 5, 5, 3]


def test_a_black_op_in_hand_cannot_be_launched():
    duel = resolving(Side(hand=["scandal"], plots=["bombing"]))
    assert duel.south.refusal("launch scandal P2") == "You have no Scandal lying face down."


@pytest.mark.parametrize(
    ("card", "ours", "theirs", "needed", "chance"),
    [
        ("Scandal", [], [], 4, "50%"),
        ("Scandal", ["spymaster"], [], 2, "83%"),
        ("Scandal", ["spymaster"], ["bodyguard"], 5, "33%"),
        ("Scandal", ["bodyguard"], ["spymaster"], 4, "50%"),
        ("Bombing", ["spymaster"], [], 2, "83%"),
        ("Scandal", [], ["bodyguard"], 6, "17%"),
    ],
)
def test_advisors_shift_the_odds_but_never_to_a_certainty(card, ours, theirs, needed, chance):
    duel = resolving(Side(plots=[card], cabinet=ours), Side(cabinet=theirs), dice=[1])
    assert duel.south.caption(f"launch {card}").label == f"Launch {card} ({chance}) at Player 2"
    duel.south.do(f"launch {card}")
    assert duel.log[1].endswith(f"needs {needed} and rolls 1: it fails.")


def test_population_dies_newest_first_and_no_further_than_it_goes():
    north = Side(hand=1, center=["merchants"], cabinet=["clerk"])
    duel = resolving(Side(plots=["bombing"], center=["farmers", "merchants"]), north, dice=[6])
    duel.south.do("launch bombing")
    assert (duel.north.nation.center, duel.north.nation.cabinet) == ([], [])
    assert duel.south.nation.center == ["Farmers"]


def test_ousting_unseats_the_highest_vote_advisor():
    north = Side(cabinet=["clerk", "treasurer", "sung-mae"])
    duel = resolving(Side(plots=["scandal"]), north, dice=[6])
    duel.south.do("launch scandal")
    assert duel.north.nation.cabinet == ["Clerk", "Sung Mae"]
    assert "Treasurer" in duel.north.stack("population")


def test_ousting_an_advisor_who_adds_votes_causes_a_recount():
    north = Side(center=1, cabinet=["firebrand", "orator", "warden"])
    duel = resolving(Side(plots=["scandal"]), north, dice=[6])
    duel.south.do("launch scandal")
    assert duel.north.nation.cabinet == []


def test_sabotage_takes_the_costliest_units_and_passes_over_forts():
    north = {"A3": "fort+gun-turret", "D3": "rifles", "C3": "rifles", "E4": "tank"}
    duel = resolving(Side({"A1": "gunship"}, plots=["air-raid"]), north, dice=[6])
    duel.south.do("launch air-raid")
    assert duel.log[2:4] == ["Player 2 loses Tank E4.", "Player 2 loses Rifles C3."]
    assert set(duel.units) == {"A1", "A3", "D3"}
    assert [figure.square for figure in duel.view.marks.sabotaged] == ["E4", "C3"]


def test_a_tax_cut_lasts_for_one_prep_on_either_side():
    duel = resolving(Side(plots=["embargo"], center=4), Side(center=2), dice=[6])
    duel.south.do("launch embargo")
    assert duel.log[2:4] == ["Player 2's next tax is cut by 3.", "Player 1's next tax is cut by 1."]
    taxes = []
    for _ in range(4):
        taxes.append(duel.up.tax)
        duel.up.end_turn()
    assert taxes == [0, 3, 2, 4]


def test_repelled_units_go_to_their_second_rank_or_else_to_recovery():
    rear = {f"{column}4": "tank" for column in "ABCDE"}
    duel = resolving(Side(plots=["revolt"]), {**rear, "A1": "rpg", "B2": "scout"}, dice=[2])
    duel.south.do("launch revolt")
    assert (duel.units["F4"], duel.north.nation.recovery[0]) == ("RPG", "Scout")


def test_scrapped_cards_go_face_up_to_recovery_and_a_short_pile_gives_what_it_has():
    north = Side(hand=["tank"], military_stack=["rpg", "scout", "flak"])
    duel = resolving(Side(plots=["revolt"]), north, dice=[2])
    duel.south.do("launch revolt")
    assert duel.view.nations[1].recovery == ("Tank", "RPG", "Scout")
    assert "Player 2 loses Tank from their hand." in duel.log


def test_exposure_scraps_the_other_face_down_black_ops():
    duel = resolving(Side(plots=["revolt", "bombing"]), dice=[1])
    duel.south.do("launch revolt")
    assert (duel.south.nation.plots, duel.south.nation.recovery) == ([], ["Bombing"])


def test_a_black_op_waits_until_its_always_line_can_be_paid():
    south = position(Side(plots=["bombing"], center=0)).south
    south.do("end 3")
    lack = "Bombing needs all that its Always line takes, and cannot kill 1 of your Population."
    assert south.refusal("launch bombing P2") == south.refusal("launch bombing") == lack


def test_a_match_of_the_first_edition_launches_whatever_its_always_line_takes():
    south = position(Side(plots=["bombing"], center=0), cards=FIRST_EDITION).south
    south.do("end 3")
    assert south.choices("launch") == ["launch bombing P2"]
