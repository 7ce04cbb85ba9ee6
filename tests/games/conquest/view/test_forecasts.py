"""A choice says what it is sure to cost."""

import re
from random import Random

from games.conquest.events import Unseated
from tests.games.conquest.position import Side, position

ADVISORS = ["Clerk", "Orator", "Firebrand", "Sung Mae", "Treasurer", "Marshal", "Admiral"]
TRIALS = 100


def test_a_one_shot_unit_is_said_to_be_lost():
    duel = position({"B2": "missile"}, {"B3": "rifles"})
    assert duel.south.caption("attack B2 B3").label.endswith("%, and is lost")
    duel.south.do("attack B2 B3")
    assert duel.view.pending()[0].endswith("to kill, and Missile is destroyed by firing.")


def test_a_second_attack_on_one_target_is_said_to_depend_on_the_first():
    duel = position({"A2": "tank", "B2": "tank"}, {"B3": "rifles"})
    duel.south.do("attack A2 B3", "attack B2 B3")
    assert ["if it still stands" in line for line in duel.view.pending()] == [False, True]


def test_a_label_names_exactly_the_advisors_whom_its_choice_unseats():
    rng, verbs_that_unseated = Random(1), set()
    for _ in range(TRIALS):
        cabinet = rng.sample(ADVISORS, 6)
        # With what the Radio Van and the Advisors add, these are just the five votes needed.
        others = 3 - 2 * ("Orator" in cabinet) - ("Firebrand" in cabinet)
        center = ["national guard", *["merchants"] * others]
        south = Side({"A1": "radio van"}, ["scout"], center, cabinet, leaderless=rng.random() < 0.5)
        duel = position(south)
        verb = rng.choice(["deploy scout A1", "muster", "entrench", "dismiss", "appoint"])
        if not (choices := duel.south.choices(verb)):
            continue
        action = rng.choice(choices)
        label = duel.south.caption(action).label
        duel.south.do(action)
        lost = [each for each in duel.events if isinstance(each, Unseated)]
        unseated = [each.advisor for each in lost if each.cause == "votes"]
        assert re.split(", | and ", label.partition(", unseating ")[2]) == (unseated or [""])
        verbs_that_unseated |= {verb} if unseated else set()
    assert len(verbs_that_unseated) == 5
