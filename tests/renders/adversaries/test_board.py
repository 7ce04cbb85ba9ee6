from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from games.adversaries.cards import Currency, Slot, Trait
from renders.adversaries import appearance, attack_arrows, coins
from renders.adversaries.appearance import INTERCEPTION, LIVERIES
from renders.adversaries.minion import TILE, Tile
from renders.kit.geometry import Box
from renders.kit.palette import ATTACK
from tests.games.adversaries.position import Side, Stone, Unit, position
from tests.renders.adversaries.tables import ARTIST, LONG_NAMES, NAMES, four_players
from tests.renders.scenes import difference


def tile_of(view, place):
    return Tile.of(view, view.battle, place, doomed=False)


def shows(picture, colour):
    return any(each == colour for _count, each in picture.image.getcolors(2**20))


def test_a_fused_minion_wears_each_part_on_its_own_edge():
    view = position([Unit("orc", {"wolf": "legs", "ogre": "left"})]).view
    tile = tile_of(view, "M1")
    assert {tab.slot: tab.strength for tab in tile.tabs} == {Slot.LEGS: 2, Slot.LEFT: 3}
    assert tile.strength == 3 + 2 + 3
    assert tile.footprint.left < TILE.left and tile.footprint.bottom > TILE.bottom
    assert (tile.footprint.top, tile.footprint.right) == (TILE.top, TILE.right)


@pytest.mark.parametrize(
    "change",
    [{"expended": True}, {"damage": 1}, {"devices": ["sword"]}, {"parts": {"snake": "head"}}],
    ids=lambda change: next(iter(change)),
)
def test_the_board_shows_what_is_on_a_minion(change):
    plain, changed = (position([Unit("orc", **each)]).view for each in ({}, change))
    assert ARTIST.board(plain).image != ARTIST.board(changed).image


def test_a_face_down_keystone_and_a_hand_give_nothing_away():
    one, other = (
        ARTIST.board(position(north=Side(hand=[card]), keystones={"K1": stone}).south.view)
        for card, stone in (("rat", "cairn"), ("titan", "shrine"))
    )
    assert difference(one, other) is None
    assert one.alt == other.alt


def test_a_draft_interception_shows_to_its_maker_alone():
    duel = position(["ogre"], ["orc", "wolf"])
    duel.south.do("attack K1 M1", "fight")
    before = ARTIST.board(duel.south.view)
    duel.north.do(duel.north.choices("intercept")[0])
    after, own = ARTIST.board(duel.south.view), ARTIST.board(duel.north.view)
    assert difference(before, after) is None
    assert before.alt == after.alt
    assert shows(own, INTERCEPTION) and not shows(after, INTERCEPTION)
    assert "intercepted by" in own.alt


@pytest.mark.parametrize(
    ("target", "verdict"),
    [("K1", "Deals 4"), ("K2", "Takes K2"), ("M2", "Kills M2"), ("P2", "Steals 2")],
)
def test_an_arrow_says_what_its_attack_would_do(target, verdict):
    duel = position(["ogre"], Side(["rat"], purse=5), keystones={"K2": Stone("shrine", damage=1)})
    duel.south.do(f"attack {target} M1")
    battle = duel.view.battle
    assert attack_arrows.verdict(battle, battle.outcome(), target) == verdict
    assert tile_of(duel.view, "M1").status == (f"ATTACKS {target}", ATTACK)


@pytest.mark.parametrize("trace", ["fallen", "captures"])
def test_the_latest_combat_leaves_its_traces(trace):
    duel = position(["ogre", "titan"], [Unit("rat", expended=True)])
    duel.south.do("attack M3 M1", "attack K1 M2", "fight")
    view = duel.view
    bare = view.model_copy(update={"aftermath": replace(view.aftermath, **{trace: ()})})
    assert ARTIST.board(view).image != ARTIST.board(bare).image
    assert "Died in the latest combat: Rat." in ARTIST.board(view).alt


def test_a_finished_game_names_its_winner():
    duel = position(["orc"], ["rat"])
    duel.north.concede()
    alt = ARTIST.board(duel.view, NAMES).alt
    assert alt.startswith("Conquest: Adversaries, round 4: Ana wins by concession.")
    assert "Bo: conceded" in alt


def test_a_long_name_changes_nothing_below_its_own_heading():
    view = position(["orc"], ["rat"]).view
    _left, top, right, bottom = difference(
        ARTIST.board(view, NAMES), ARTIST.board(view, [NAMES[0], LONG_NAMES[0]])
    )
    assert bottom - top < 50
    assert right < 600


def test_the_fullest_table_keeps_its_width_and_makes_a_small_file():
    picture = ARTIST.board(four_players(size=10).view, LONG_NAMES)
    assert picture.image.width == 1200
    assert len(picture.encode()) < 600_000


def test_two_threads_draw_what_one_would():
    views = [position([Unit("orc", {donor: "head legs"})]).view for donor in ("titan", "martyr")]
    with ThreadPoolExecutor(len(views)) as pool:
        together = list(pool.map(ARTIST.board, views))
    assert together == [ARTIST.board(view) for view in views]


def test_owners_and_currencies_differ_by_more_than_colour():
    assert len({each.cut for each in LIVERIES}) == len({each.pattern for each in LIVERIES}) == 4
    outlines = {tuple(coins.COIN_STYLES[each].shape(Box(0, 0, 44, 44))) for each in Currency}
    assert len(outlines) == len(Currency)


def test_every_trait_has_its_own_sign():
    assert len({appearance.TRAITS[trait] for trait in Trait}) == len(Trait)
