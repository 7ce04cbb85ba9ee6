"""A release may change a card, but never under a match that has begun."""

import json

from games import Table
from games.conquest.cards import CardSet
from games.engine.content import canonical
from tests.games.conquest.position import Side, position


def test_a_match_begun_before_a_card_changed_plays_on_with_the_old_card():
    tables = json.loads(CardSet.shipped().source)
    tank = tables["cards"]["Tank"]["unit"]
    tank |= {"cost": 1, "firepower": 9}
    earlier = CardSet.parse(canonical(tables))
    begun = position(Side(hand=["tank"], center=1), {"A3": "marines"}, cards=earlier).table

    resumed = Table.load(begun.dump(), earlier.source)
    for action in ("deploy tank A1", "attack A1 A3", "fire"):
        resumed.apply(0, action)

    assert len(resumed.view(None).marks.clashes[0].attack) == 9
    assert CardSet.shipped().unit("Tank").firepower < 9
