"""Fusing, from hand and from the field."""

import json
from collections import Counter
from itertools import product

import pytest

from games.adversaries.cards import CardSet, Currency, MinionCard
from games.adversaries.cards.minions import SLOT_CHOICES, slots_as_typed
from games.engine.content import canonical
from tests.games.adversaries.position import CARDS, FIRST_EDITION, Side, Unit, position


def grafts(game, place):
    return {each.card: " ".join(each.slots) for each in game.view.board.minions[place].grafts}


@pytest.mark.parametrize("donor", ["wolf", "M2"])
@pytest.mark.parametrize("slots", SLOT_CHOICES, ids=slots_as_typed)
def test_any_parts_of_one_donor_cost_and_add_their_sum(donor, slots):
    duel = position(Side(["ogre", "wolf"], hand=["wolf"], purse=9))
    parts = [CARDS["Wolf"].parts[slot] for slot in slots]
    price, added = sum(each.cost.total for each in parts), sum(each.strength for each in parts)
    fusion = f"fuse {donor} M1 {slots_as_typed(slots)}"
    assert duel.south.caption(fusion).label.endswith(f"strength 4 → {4 + added}, for {price}")
    duel.south.do(fusion)
    assert (duel.strength("M1"), duel.south.purse) == (4 + added, {"colourless": 9 - price})
    assert ("M2" in duel.minions, duel.south.hand) == (
        (True, []) if donor == "wolf" else (False, ["Wolf"])
    )


def test_a_part_from_hand_costs_nothing_of_its_cards_own_cost():
    duel = position(Side(["rat"], hand=["titan"], purse=3))
    duel.south.do("fuse titan M1 legs")
    assert duel.log == ["Player 1 fuses the legs of Titan onto Rat M1, now of strength 4."]


def test_a_part_grants_its_ability_to_its_host_and_not_to_its_own_card():
    duel = position(Side(["ogre", "wolf"], purse=2))
    assert duel.view.figures["M2"].traits == ()
    assert duel.south.caption("fuse M2 M1 head").detail == "Ogre. Gains: fearsome."
    duel.south.do("fuse M2 M1 head")
    assert duel.view.figures["M1"].traits == ("fearsome",)


def test_a_forecast_counts_each_copy_of_an_ability_and_a_trait_once():
    source = json.loads(CARDS.source)
    source["cards"]["Wolf"]["arms"]["abilities"] = [
        *source["cards"]["Hireling"]["abilities"],
        {"do": "trait", "trait": "rooted"},
    ]
    minions = ["ogre", Unit("ogre", parts={"wolf": "left"})]
    cards = CardSet.parse(canonical(source))
    south = position(Side(minions, hand=["wolf"], purse=9), cards=cards).south
    upkeep = "As your turn starts, lose 3 currency."
    assert south.caption("fuse wolf M1 arms").detail == f"Ogre. Gains ×2: {upkeep} Gains: rooted."
    assert south.caption("fuse wolf M2 right").detail == f"Ogre. Gains: {upkeep}"


def test_the_base_keeps_its_text_and_the_donors_does_nothing():
    duel = position(Side(["turtle", "thief"], purse=1))
    duel.south.do("fuse M2 M1 head")
    assert duel.view.figures["M1"].traits == ("armoured",)


def test_a_donor_does_not_die():
    duel = position(Side(["ogre", "martyr", "mourner"], purse=1))
    duel.south.do("fuse M2 M1 head")
    assert (list(duel.minions), duel.south.purse, duel.south.camp.discard) == (["M1", "M3"], {}, ())


def test_a_new_part_displaces_the_old_and_a_card_stays_while_a_part_of_it_shows():
    duel = position(Side([Unit("ogre", parts={"wolf": "head legs"})], hand=2, purse=2))
    duel.south.do("fuse rat M1 head")
    assert grafts(duel, "M1") == {"Wolf": "legs", "Rat": "head"}
    assert (duel.strength("M1"), duel.view.figures["M1"].traits) == (7, ())
    duel.south.do("fuse rat M1 legs")
    assert (duel.strength("M1"), duel.south.camp.discard) == (6, ("Wolf",))


def test_each_arm_is_a_slot_of_its_own():
    duel = position(Side(["ogre"], hand=["orc", "wolf"], purse=3))
    duel.south.do("fuse orc M1 left", "fuse wolf M1 right")
    assert (grafts(duel, "M1"), duel.strength("M1")) == ({"Orc": "left", "Wolf": "right"}, 7)


def test_a_donors_parts_are_chosen_once_and_never_come_off():
    duel = position(Side(["ogre", "rat"], hand=["wolf"], purse=9))
    duel.south.do("fuse wolf M1 head")
    assert duel.south.refusal("fuse wolf M1 legs") == "You do not hold Wolf."
    assert {choice.split()[1] for choice in duel.south.choices("fuse")} == {"M1", "M2"}


def test_a_donors_own_parts_and_devices_are_discarded():
    duel = position(
        Side(["ogre", Unit("rat", parts={"titan": "head"}, devices=["sword"])], purse=1)
    )
    assert duel.south.caption("fuse M2 M1 head").detail == "Ogre. Discards Titan and Sword."
    duel.south.do("fuse M2 M1 head")
    assert (duel.strength("M1"), duel.south.camp.discard) == (5, ("Titan", "Sword"))


@pytest.mark.parametrize("base", [False, True])
@pytest.mark.parametrize("donor", [False, True])
def test_the_result_is_expended_if_either_was(base, donor):
    duel = position(Side([Unit("ogre", expended=base), Unit("rat", expended=donor)], purse=1))
    warned = "becomes expended" in duel.south.caption("fuse M2 M1 head").detail
    duel.south.do("fuse M2 M1 head")
    assert (duel.view.figures["M1"].expended, warned) == (base or donor, donor and not base)


def test_only_the_base_keeps_its_damage():
    duel = position(Side([Unit("ogre", damage=1), Unit("orc", damage=2)], purse=1))
    duel.south.do("fuse M2 M1 legs")
    assert duel.view.figures["M1"].damage == 1


def test_the_whole_pile_dies_together():
    duel = position(["titan"], [Unit("rat", parts={"wolf": "legs"}, devices=["sword"])])
    duel.fight("M2 M1")
    assert duel.north.camp.discard == ("Wolf", "Sword", "Rat")
    assert "Player 2's Rat M2 dies, and Wolf and Sword with it." in duel.log


@pytest.mark.parametrize("donor", ["rat", "M2"])
def test_in_the_first_edition_fusing_stops_for_combat_and_resumes_in_rally(donor):
    duel = position(Side(["ogre", "rat"], hand=["rat"], purse=1), cards=FIRST_EDITION)
    duel.south.do("attack K1 M1")
    assert duel.south.refusal(f"fuse {donor} M1 head").endswith("until after the fight.")
    duel.south.do("fight", f"fuse {donor} M1 head")
    assert grafts(duel, "M1") == {"Rat": "head"}


def test_once_attacks_are_declared_only_minions_in_play_are_fused():
    duel = position(Side(["ogre", "rat"], hand=["rat"], purse=1))
    duel.south.do("attack K1 M1")
    assert duel.south.refusal("fuse rat M1 head").endswith("from hand until after the fight.")
    duel.south.do("fuse M2 M1 head", "fight")
    assert duel.south.keystones == ["K1"]


def test_a_donor_that_was_attacking_attacks_no_more():
    duel = position(Side(["ogre", "rat"], purse=1))
    duel.south.do("attack K1 M1", "attack K2 M2")
    assert "M2 no longer attacks." in duel.south.caption("fuse M2 M1 head").detail
    duel.south.do("fuse M2 M1 head")
    assert duel.view.attacks == {"M1": "K1"}


@pytest.mark.parametrize(
    ("cards", "donor", "purchases"),
    [(CARDS, "M2", ["buy pit"]), (CARDS, "rat", []), (FIRST_EDITION, "M2", [])],
    ids=["from the field", "from hand", "first edition"],
)
def test_fusing_minions_in_play_leaves_acquisition_open(cards, donor, purchases):
    duel = position(Side(["ogre", "rat"], hand=["rat"], purse=3, reserve=["pit"]), cards=cards)
    duel.south.do(f"fuse {donor} M1 head")
    assert duel.south.choices("buy") == purchases


def test_a_discount_comes_off_the_whole_fusion_once_and_makes_nothing_free():
    south = position(Side(["ogre"], hand=["orc"], devices=["anvil"], purse=9)).south
    assert south.caption("fuse orc M1 head-arms").label.endswith("for 4")
    assert south.caption("fuse orc M1 head").label.endswith("for 1")


@pytest.mark.parametrize(
    ("fusion", "reason"),
    [
        ("snake M1 legs", "Snake has no legs to give."),
        ("rat M2 left", "Snake has no left arm to replace."),
        ("rat M2 head-legs", "You cannot fuse the head and legs: Snake has no legs to replace."),
        ("rat M3 head", "Shade has no head to replace."),
        ("M3 M1 head", "Shade has no head to give."),
        ("M1 M1 head", "A minion cannot be fused onto itself."),
        ("M4 M1 head", "M4 is not one of your minions."),
        ("rat M4 head", "M4 is not one of your minions."),
        ("rat K1 head", "K1 is not one of your minions."),
        ("sword M1 head", "Sword is not a minion, so it has no parts."),
        ("orc M1 head", "You do not hold Orc."),
        (
            "rat M1 arms",
            "Fusing the arms of Rat costs 2 and you have 1 colourless, "
            "so you need 1 more currency.",
        ),
        (
            "spider M1 legs",
            "Fusing the legs of Spider costs 1 Blood and you have 1 colourless, "
            "so you need 1 more Blood.",
        ),
    ],
)
def test_an_impossible_or_unaffordable_fusion_is_refused_with_its_reason(fusion, reason):
    hand = ["rat", "snake", "sword", "spider"]
    duel = position(Side(["ogre", "snake", "shade"], hand=hand, purse=1), ["rat"])
    assert duel.south.refusal(f"fuse {fusion}") == reason


@pytest.mark.parametrize(
    ("minions", "fusion", "reason"),
    [
        ([], "titan", "You have no minion in play to fuse Titan onto."),
        (["rat"], "M1", "You have no minion in play to fuse Rat M1 onto."),
        (["shade", "rat"], "M1", "Shade has no parts to give."),
        (["shade"], "titan", "No minion of yours has a part that Titan could replace."),
        (["rat"], "titan", "The cheapest part of Titan that fits costs 3 and you have 1"),
        (["snake"], "titan M1", "Fusing the head of Titan costs 4 and you have 1"),
    ],
)
def test_a_half_typed_fusion_is_refused_with_what_really_stops_it(minions, fusion, reason):
    duel = position(Side(minions, hand=["titan"], purse=1))
    assert duel.south.refusal(f"fuse {fusion}").startswith(reason)


@pytest.mark.parametrize(
    ("south", "fusion", "strength"),
    [
        (Side(["golem"], hand=1, purse=1), "rat M1 head", 4),
        (Side(["miser"], hand=1, purse=4), "rat M1 head", 2),
        (Side(["ogre", "captain"], purse=1), "M2 M1 head", 5),
    ],
    ids=["a trigger", "a purse no longer rich", "an aura that leaves"],
)
def test_the_strength_that_is_shown_counts_all_that_follows(south, fusion, strength):
    duel = position(south)
    assert f"→ {strength}," in duel.south.caption(f"fuse {fusion}").label
    duel.south.do(f"fuse {fusion}")
    assert duel.strength("M1") == strength


def test_a_fusion_shows_what_else_it_sets_off():
    duel = position(Side(["ogre", "scholar"], hand=1, purse=1))
    assert duel.south.caption("fuse rat M1 head").detail == "Ogre. Then draw 1 card."


def test_a_fusion_that_would_kill_its_base_says_so():
    duel = position(Side([Unit("rat", parts={"titan": "head"}, damage=3)], hand=1, purse=1))
    assert "It dies of its damage." in duel.south.caption("fuse rat M1 head").detail
    duel.south.do("fuse rat M1 head")
    assert duel.minions == {}


@pytest.mark.parametrize("discount", [0, 1, 5])
def test_the_parts_on_offer_are_those_whose_price_can_be_paid(discount):
    plain, coloured = {"cost": 2, "strength": 1}, {"cost": {"gold": 1, "any": 1}, "strength": 1}
    printed = {"name": "Mule", "type": "minion", "icon": "", "aspects": ["wrath"], "strength": 1}
    card = MinionCard.model_validate(printed | {"head": plain, "arms": coloured})
    for gold, colourless in product(range(4), range(6)):
        purse = +Counter({Currency.GOLD: gold, Currency.COLOURLESS: colourless})
        prices = {slots: cost.less(discount) for slots, cost in card.part_choices.items()}
        payable = [slots for slots, price in prices.items() if not price.shortfall(purse)]
        assert card.parts_within(purse, discount) == payable
