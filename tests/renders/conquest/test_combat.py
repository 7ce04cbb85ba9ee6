from dataclasses import replace

import pytest

from games.conquest.model.state import Clash
from games.conquest.model.unit_stats import center_of
from tests.renders.scenes import ARTIST, NAMES, difference, fort, hit, marks, miss, scene, unit

OURS, THEIRS = unit("B2"), unit("B3")


def combat(*clashes):
    return ARTIST.combat(scene(marks=marks(*clashes)), NAMES)


def test_there_is_no_picture_until_dice_are_rolled():
    assert ARTIST.combat(scene(marks=marks(paths=[("B1", "B2")]))) is None


@pytest.mark.parametrize("side", ["attack", "defence"])
def test_each_die_is_shown_and_not_only_the_total(side):
    clash = hit(OURS, THEIRS)
    one, other = (combat(replace(clash, **{side: roll})) for roll in [(1, 6), (3, 4)])
    left, _top, right, _bottom = difference(one, other)
    middle = one.image.width / 2
    assert right < middle if side == "attack" else left > middle


@pytest.mark.parametrize("target", [THEIRS, fort("B3"), center_of(1, 3)], ids=str)
def test_anything_that_can_be_attacked_can_be_shown_falling(target):
    siege = Clash(OURS, target, attack=(6,) * 14, defence=(1,) * 10)
    assert difference(combat(siege), combat(replace(siege, attack=(1,))))


def changed(figure, **stats):
    return replace(figure, stats=replace(figure.stats, **stats))


@pytest.mark.parametrize(
    ("plain", "noted"),
    [
        (hit(OURS, center_of(1, 3)), hit(changed(OURS, raid=1), center_of(1, 3))),
        (hit(OURS, THEIRS), hit(OURS, changed(THEIRS, cover=((OURS.category, 1),)))),
    ],
    ids=["raid", "cover"],
)
def test_extra_dice_are_accounted_for_under_the_roll(plain, noted):
    *_, bottom = difference(combat(plain), combat(noted))
    assert bottom > 0.85 * combat(plain).image.height


def test_a_long_volley_is_drawn_more_tightly():
    few, many = (combat(*[miss(OURS, THEIRS)] * count).image.height for count in (4, 12))
    assert few < many < 2.5 * few


def test_alt_text_says_whose_center_was_hit():
    assert "Bo's Center" in combat(hit(OURS, center_of(1, 3))).alt


def test_alt_text_gives_every_roll_in_order():
    alt = combat(miss(OURS, THEIRS), hit(THEIRS, OURS, counter_strike=True)).alt
    assert alt.startswith("Ana attacks in round 7.")
    assert alt.index("6 to 17") < alt.index("strikes back") < alt.index("17 to 6")
