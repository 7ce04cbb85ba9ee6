"""Keywords, powers' bonuses and Advisors' names in the pictures."""

from dataclasses import replace

from games.conquest.cards import Category, Keyword, Stat
from games.conquest.cards.units import Bonus
from games.conquest.model.state import Cause
from renders.conquest.appearance import KEYWORD_ICONS
from renders.conquest.combat_results import casualties
from renders.conquest.tile import Tile
from renders.kit import icons
from tests.renders.scenes import ARTIST, CARDS, difference, hit, marks, scene, unit


def test_every_keyword_has_a_shipped_sign_of_its_own():
    assert len({KEYWORD_ICONS[word] for word in Keyword} & set(icons.shipped())) == len(Keyword)


def test_a_tile_says_that_its_unit_is_pinned_or_has_a_bonus():
    plain = unit("B2")
    pinned, boosted = replace(plain, pinned=True), replace(plain, bonus=Bonus(Stat.MOVE, 2))
    assert [Tile.of(each, CARDS).condition for each in (pinned, boosted)] == ["PINNED", "+2 MOVE"]
    assert difference(ARTIST.board(scene(figures=[plain])), ARTIST.board(scene(figures=[pinned])))


def test_a_roll_that_nobody_declared_says_what_caused_it():
    attack = hit(unit("B2"), unit("B3"))
    plain, blast = (
        ARTIST.combat(scene(marks=marks(replace(attack, cause=cause))))
        for cause in (None, Cause.BLAST)
    )
    assert difference(plain, blast)
    assert "B2 blasts" in blast.alt


def test_a_captured_vehicle_is_not_among_the_destroyed():
    capture = hit(unit("B2", card=CARDS["Engineers"]), unit("B3", card=CARDS["Tank"]))
    assert capture.defender.category is Category.VEHICLE
    assert casualties(marks(capture)) == []
