"""Dumps and card sets in older shapes, from an auction whose names have changed twice."""

import hashlib
import json

import pytest

from games import GAMES, Table
from games.engine import BrokenContent
from games.engine.content import canonical
from tests.games.engine.auction import LOTS, Auction, Lots


def offers_become_sums(dump):
    (step,) = dump["stack"]
    step["sums"] = step.pop("offers")


def sums_become_bids(dump):
    (step,) = dump["stack"]
    step["bids"] = step.pop("sums")


def prices_become_floors(tables):
    tables["floors"] = tables.pop("prices")


def floors_become_reserves(tables):
    tables["reserves"] = tables.pop("floors")


class ThirdAuction(Auction):
    dump_upgrades = (offers_become_sums, sums_become_bids)


class ThirdLots(Lots):
    schema_upgrades = (prices_become_floors, floors_become_reserves)


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setitem(GAMES, "auction", ThirdAuction())
    table = Table.start(GAMES["auction"], 2, bytes(32), content=LOTS)
    table.apply(0, "bid 7")
    return table


def written_in(number, name_of_bids, table):
    dump = json.loads(table.dump().replace('"bids"', f'"{name_of_bids}"'))
    return json.dumps(dump | {"format": number})


def test_each_games_format_follows_from_its_own_steps(table):
    assert json.loads(table.dump())["format"] == 3
    assert json.loads(Table.start(Auction(), 2, bytes(32), content=LOTS).dump())["format"] == 1


@pytest.mark.parametrize(("number", "name"), [(1, "offers"), (2, "sums"), (3, "bids")])
def test_a_dump_has_the_steps_that_it_lacks_in_order(table, number, name):
    loaded = Table.load(written_in(number, name, table), LOTS)
    assert loaded.dump() == table.dump()
    loaded.apply(1, "bid 6")
    assert loaded.result.winners == (0,)


def test_a_game_can_be_rewound_to_an_older_format(table):
    before, old = table.dump(), written_in(1, "offers", table)
    table.apply(1, "bid 9")
    table.rewind(old, LOTS)
    assert table.dump() == before


def test_a_format_beyond_a_games_steps_is_refused(table):
    with pytest.raises(ValueError, match="saved by a later release, in format 4"):
        Table.load(written_in(4, "bids", table), LOTS)


def test_a_damaged_old_dump_is_refused_as_any_damaged_dump_is(table):
    with pytest.raises(ValueError, match=r"cannot be upgraded from version 2: .*sums"):
        Table.load(written_in(2, "smudge", table), LOTS)


@pytest.mark.parametrize(
    "tables",
    [
        {"prices": {"Vase": 2}},
        {"schema_version": 1, "prices": {"Vase": 2}},
        {"schema_version": 2, "floors": {"Vase": 2}},
        {"schema_version": 3, "reserves": {"Vase": 2}},
    ],
)
def test_a_set_has_the_steps_that_it_lacks_and_keeps_its_source_and_digest(tables):
    source = canonical(tables)
    lots = ThirdLots.parse(source)
    assert lots.reserves == {"Vase": 2}
    assert (lots.source, lots.digest) == (source, hashlib.sha256(source.encode()).hexdigest())


def test_a_set_that_is_not_of_the_version_that_it_states_is_broken_content():
    with pytest.raises(BrokenContent, match=r"^the set: it cannot be upgraded from version 1"):
        ThirdLots.parse(LOTS)
