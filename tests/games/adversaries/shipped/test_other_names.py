"""Nothing in the rules, the view or the computer depends on what a card or a starter is called."""

import json
from random import Random

from games import GAMES, Table
from games.adversaries.cards import CardSet
from games.engine.computer import Level, computer_choice
from games.engine.content import canonical
from games.engine.search.chances import chances

CARDS = CardSet.shipped()
NEW_NAMES = {name: f"Card {number:03}" for number, name in enumerate(sorted(CARDS.cards))}
"""In the same order, so that the shuffles are the same."""
HARD_TURN = 5


def renamed(data):
    if isinstance(data, dict):
        return {renamed(key): renamed(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(renamed, data))
    return NEW_NAMES.get(data, data)


def course_of_a_duel(source, picks):
    table = Table.start(GAMES["adversaries"], 2, bytes(32), picks=picks, content=source)
    rng, course = Random(1), []
    while waiting := table.waiting():
        seat, level = waiting[0], Level.HARD if table.turns == HARD_TURN else Level.NORMAL
        action, view = computer_choice(table, seat, level, rng), table.view(seat)
        lines = len(view.description()), len(view.holdings()), bool(action.caption(view).label)
        course.append((table.actions(seat).index(action), lines, chances(table)))
        table.apply(seat, action)
    return course


def test_a_duel_goes_the_same_way_under_other_names():
    other = renamed(json.loads(CARDS.source))
    other["starters"] = {f"deck-{name}": deck for name, deck in other["starters"].items()}
    usual = course_of_a_duel(None, ["delusion", "wrath"])
    assert course_of_a_duel(canonical(other), ["deck-delusion", "deck-wrath"]) == usual
