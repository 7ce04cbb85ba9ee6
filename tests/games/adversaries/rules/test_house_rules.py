"""Each house rule changes the author's text, has a switch, and is off in classic."""

import re

import pytest

from games import GAMES, Table
from games.adversaries.cards import CardSet
from games.adversaries.options import AdversariesOptions
from games.engine import BadSetup
from tests.games.adversaries.position import Side, new_game, position

GAME = GAMES["adversaries"]
SHIPPED = CardSet.shipped()


def nobody_starts_with_currency(**options):
    game = new_game("plain", "plain", **options)
    return not game.state.board.camps[game.table.turn_order[1]].purse


def several_resources_are_bought_in_a_turn(**options):
    duel = position(Side(purse=4, reserve=["pit", "pit"]), **options)
    duel.south.do("buy pit")
    return duel.south.choices("buy") == ["buy pit"]


def a_part_replaces_the_bases_own(**options):
    duel = position(Side(["ogre"], hand=["titan"], purse=4), **options)
    duel.south.do("fuse titan M1 head")
    return duel.strength("M1") == 4 - 2 + 4


def minions_are_fused_after_interceptors_are_declared(**options):
    duel = position(Side(["ogre", "rat"], purse=1), ["ogre"], **options)
    duel.south.do("attack K1 M1", "fight")
    duel.north.do("intercept M1 M3", "stand")
    return bool(duel.view.interceptions and duel.south.choices("fuse"))


def damage_is_divided_as_the_attacker_likes(**options):
    duel = position(["wolf"], ["rat", "rat"], **options)
    duel.south.do("attack K1 M1", "fight")
    duel.north.do("intercept M1 M2", "intercept M1 M3", "stand")
    return duel.south.choices("spare") == ["spare"]


def it_takes_every_keystone_to_win(**options):
    return position(players=3, round=19, **options).view.goal == 9


AS_WRITTEN = {
    "starting_currency": nobody_starts_with_currency,
    "one_purchase": several_resources_are_bought_in_a_turn,
    "added_parts": a_part_replaces_the_bases_own,
    "locked_combat": minions_are_fused_after_interceptors_are_declared,
    "forced_kills": damage_is_divided_as_the_attacker_likes,
    "falling_goal": it_takes_every_keystone_to_win,
}


def as_written(**options):
    return [switch for switch, holds in AS_WRITTEN.items() if holds(**options)]


def test_the_rulebook_names_a_switch_at_every_house_rule_and_leaves_none_out():
    _introduction, _, rules = GAME.rulebook.partition("\n## ")
    named = re.findall(r"\*\*House rule\S* (\S+)", rules)
    assert sorted(named) == sorted(f"`{each}`:" for each in AdversariesOptions.switches())


def test_classic_is_as_the_author_wrote_it_and_tuned_has_every_house_rule():
    assert (as_written(rules="classic"), as_written()) == (AdversariesOptions.switches(), [])


@pytest.mark.parametrize("switch", AdversariesOptions.switches())
def test_a_switch_changes_its_own_rule_and_no_other(switch):
    assert as_written(**{switch: False}) == [switch]
    assert {*AS_WRITTEN} - {*as_written(rules="classic", **{switch: True})} == {switch}


def test_only_classic_comes_with_a_caution():
    assert "not balanced" in AdversariesOptions(rules="classic").caution()
    assert not AdversariesOptions().caution()


def test_the_round_limit_holds_in_classic():
    duel = position(round=20, rules="classic")
    duel.skip_turns(2)
    assert duel.result.reason == "round-limit"


def test_a_replaced_part_is_lost_once_however_often_it_is_covered():
    duel = position(Side(["ogre"], hand=["titan", "rat"], purse=5), rules="classic")
    duel.south.do("fuse titan M1 head")
    assert duel.south.caption("fuse rat M1 head").label.endswith("strength 6 → 3, for 1")
    duel.south.do("fuse rat M1 head")
    assert "without its own head (-2)" in duel.view.facts_of("M1")


def test_a_fusion_after_the_interceptions_counts_in_the_damage():
    duel = position(Side(["ogre", "rat"], purse=1), ["ogre"], locked_combat=False)
    duel.south.do("attack K1 M1", "fight")
    duel.north.do("intercept M1 M3", "stand")
    duel.south.do("fuse M2 M1 head")
    assert duel.south.caption("fight") == ("Deal the damage", "M3 dies.")
    duel.south.do("fight")
    assert duel.minions == {"M1": "Ogre"}


def test_an_attacker_who_ends_the_turn_is_not_asked_to_fuse():
    duel = position(Side(["ogre", "rat"], purse=1), ["ogre"], locked_combat=False)
    duel.south.do("attack K1 M1", "end")
    duel.north.do("intercept M1 M3", "stand")
    assert duel.up == duel.north


@pytest.mark.parametrize(("answers", "left"), [(["spare"], 2), (["kill M2"], 1)])
def test_damage_that_is_spread_thinly_kills_nobody(answers, left):
    duel = position(["wolf"], ["rat", "rat"], forced_kills=False)
    duel.south.do("attack K1 M1", "fight")
    duel.north.do("intercept M1 M2", "intercept M1 M3", "stand")
    duel.south.do(*answers)
    assert list(duel.minions.values()).count("Rat") == left


def test_damage_that_must_kill_someone_kills_only_the_one_who_is_picked():
    duel = position(["titan"], ["rat", "rat"], forced_kills=False)
    duel.south.do("attack K1 M1", "fight")
    duel.north.do("intercept M1 M2", "intercept M1 M3", "stand")
    duel.south.do("spare")
    assert duel.south.choices() == ["kill M2", "kill M3"]
    duel.south.do("kill M3")
    assert list(duel.minions) == ["M1", "M2"]


def test_a_lone_interceptor_takes_all_the_damage_and_nobody_is_asked():
    duel = position(["ogre"], ["rat"], forced_kills=False)
    duel.south.do("attack K1 M1", "end")
    duel.north.do("intercept M1 M2", "stand")
    assert (duel.up, duel.minions) == (duel.north, {"M1": "Ogre"})


def test_without_heroes_a_random_starter_is_always_an_evil():
    games = [Table.start(GAME, 4, bytes([key]) * 32, {"heroes": "off"}) for key in range(6)]
    leaders = {camp.adversary for game in games for camp in game.view(None).board.camps}
    assert leaders == {
        SHIPPED.starters[name].adversary for name in ("avarice", "delusion", "wrath", "terror")
    }


def test_without_heroes_a_deck_with_a_card_of_a_virtue_is_refused():
    mixed = {**SHIPPED.starters["wrath"].copies, "Squire": 3}
    del mixed["Pit Orc"]
    for pick in ("courage", SHIPPED.write(mixed)):
        with pytest.raises(BadSetup, match="the deck in seat 2 has a card of a Virtue"):
            Table.start(GAME, 2, bytes(32), {"heroes": "off"}, ["terror", pick])
