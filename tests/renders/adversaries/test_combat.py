from games.adversaries.cards import CardSet
from renders.adversaries import minion
from renders.adversaries.combat import fights_in
from renders.adversaries.minion import TILE
from tests.games.adversaries.position import Side, Unit, position
from tests.renders.adversaries.tables import ARTIST, NAMES, assault, ten_a_side
from tests.renders.scenes import difference


def fights(view, interceptions):
    found = fights_in(view.forecast(view.battle.intercepting(interceptions)))
    return [(each.attackers, each.defenders, each.verdict) for each in found]


def test_there_is_a_picture_only_while_a_combat_is_under_way():
    duel = position(["ogre"], ["orc"])
    assert ARTIST.combat(duel.view) is None
    duel.south.do("attack K1 M1", "fight")
    assert ARTIST.combat(duel.view, NAMES).alt.startswith("Ana attacks in round 4. As it stands:")
    duel.north.do("stand")
    assert ARTIST.combat(duel.view) is None


def test_attackers_are_grouped_by_target_unless_they_are_stopped():
    duel = position(["orc", "orc", "ogre"], Side(["rat"], purse=9))
    view = assault(duel, M1="P2", M2="P2", M3="K1").view
    assert fights(view, {"M4": "M3"}) == [
        (["M1", "M2"], ["P2"], "Steals 3"),
        (["M3"], ["M4"], "Stopped: M4 dies"),
    ]


def test_a_death_that_the_attacker_may_yet_choose_is_not_promised():
    view = assault(position(["ogre"], ["wolf", "wolf"]), M1="K1").view
    [(_, _, verdict)] = fights(view, {"M2": "M1", "M3": "M1"})
    assert verdict.endswith("unless the attacker chooses otherwise")


def test_an_interceptor_that_its_victim_takes_with_it_is_shown_to_die():
    goblin = Unit("powder goblin", parts={"powder goblin": "left"})
    view = assault(position([goblin], ["red howler"], cards=CardSet.shipped()), M1="K1").view
    assert fights(view, {"M2": "M1"}) == [(["M1"], ["M2"], "Stopped: M1 and M2 die")]


def test_the_board_marks_a_bystander_that_a_death_would_kill(monkeypatch):
    doomed, standing = [], minion.standing
    monkeypatch.setattr(
        minion, "standing", lambda tile: doomed.append(tile.doomed) or standing(tile)
    )
    duel = position(["patron", "almsgiver"], ["powder goblin"], cards=CardSet.shipped())
    ARTIST.board(assault(duel, M1="M3").view)
    assert doomed == [False, True, True]


def test_one_defender_does_not_see_the_draft_of_another():
    game = position(["ogre"], ["orc"], ["wolf"])
    game.south.do("attack K1 M1", "fight")
    before = ARTIST.combat(game.east.view)
    game.north.do(game.north.choices("intercept")[0])
    assert difference(before, ARTIST.combat(game.east.view)) is None
    assert ARTIST.combat(game.north.view).image != before.image


def test_a_swarm_on_one_target_wraps_onto_more_rows():
    few, swarm = (
        ARTIST.combat(assault(ten_a_side(), **{f"M{n + 1}": "P2" for n in range(size)}).view).image
        for size in (2, 10)
    )
    assert swarm.width == few.width
    assert swarm.height - few.height > 2 * TILE.height
