"""The keywords that change where and how a unit deploys, and those that a unit gains."""

import pytest

from games.conquest.field import RANKS, Rank
from tests.games.conquest.position import FIRST_EDITION, Side, position

SECOND_RANK = set(RANKS[0, Rank.SECOND])


def test_an_airdrop_lands_on_an_empty_square_of_any_rivals_front():
    game = position(Side(hand=["jumpers"]), {"B3": "tank"}, players=3)
    fronts = {*RANKS[1, Rank.FRONT], *RANKS[2, Rank.FRONT]}
    assert game.south.last_words("deploy jumpers") == SECOND_RANK | fronts - {"B3"}
    assert "an enemy's Front" in game.south.refusal("deploy jumpers A4")


def test_an_airdrop_waits_for_the_borders_to_open():
    south = position(Side(hand=["jumpers"]), round=3).south
    assert south.last_words("deploy jumpers") == SECOND_RANK


def test_infantry_deploy_and_muster_beside_their_own_transport():
    side = Side({"C3": "lorry"}, hand=["rpg", "tank"], center=["national-guard", *["farmers"] * 5])
    south = position(side, {"D3": "rifles", "E2": "lorry"}).south
    assert south.last_words("deploy rpg") == south.last_words("muster") == SECOND_RANK | {"B3"}
    assert south.last_words("deploy tank") == SECOND_RANK


def test_a_swarm_takes_tax_but_no_military_play():
    duel = position(Side(hand=["mob", "mob", "mob", "rifles", "rifles"], center=7))
    assert duel.table.most_at_once(0)["deploy"] == 5
    duel.south.do("deploy mob A1", "deploy rifles A2", "deploy rifles B2", "deploy mob B1")
    assert duel.south.refusal("deploy mob C1") == "Mob costs 2 and you have 1 tax."


def test_a_replacement_comes_into_play_in_the_second_rank_alone():
    south = position(Side({"A1": "scout", "A2": "scout"}, hand=["rifles", "tank"])).south
    assert south.choices("deploy tank A1")
    assert "replaced only in the Second Rank" in south.refusal("deploy rifles A2")


def test_a_match_of_the_first_edition_still_replaces_in_the_front():
    south = position(Side({"A2": "scout"}, hand=["rifles"]), cards=FIRST_EDITION).south
    assert south.choices("deploy rifles A2")


@pytest.mark.parametrize(
    ("theme", "square", "keywords"),
    [("red", "A2", ("camouflage",)), ("red", "A3", ()), (None, "A2", ())],
)
def test_a_unit_gains_a_keyword_only_under_its_theme_and_on_its_ground(theme, square, keywords):
    assert position(Side({square: "partisans"}, theme=theme)).stats(square).keywords == keywords


def test_a_granted_keyword_works_for_the_kind_of_unit_that_is_named():
    south = Side({"A1": "sappers", "F1": "tank"}, cabinet=["pathfinder"])
    blockers = dict.fromkeys(["A2", "B1", "F2", "E1"], "rifles")
    duel = position(south, blockers)
    assert duel.south.choices("move A1 A3")
    assert duel.south.choices("move F1") == []
