"""Every card set that a release shipped is still found, whatever is shipped now."""

import hashlib
import json
import sqlite3
from contextlib import closing

import pytest

from games import GAMES, Table
from games.engine import content
from games.engine.content import SCHEMA_VERSION, canonical, released_digests
from games.engine.upgrades import FIRST_VERSION, latest_version
from tests.games.engine.auction import LOTS, Lots
from tools.fixtures import FIXTURES, card_sets

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def sets_in_fixtures():
    """Each as its game and digest. The dumps are of matches in the databases.

    A server's own cards are left out, as no release ships them.
    """
    for file in FIXTURES.glob("*/*.sqlite"):
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
            database.row_factory = sqlite3.Row
            for match in map(dict, database.execute("SELECT * FROM matches")):
                if match["card_set"] and not match.get("set_version"):
                    yield match["game"], match["card_set"]
    for file in set(FIXTURES.glob("*/*.json")) - set(FIXTURES.glob("*/*-own-cards.json")):
        export = json.loads(file.read_bytes())
        yield export["game"], hashlib.sha256(canonical(export["cards"]).encode()).hexdigest()


def test_every_set_in_the_fixtures_is_among_its_games_released_sets():
    used = set(sets_in_fixtures())
    assert used
    for game, digest in used:
        assert digest in released_digests(GAMES[game].content.package), game


def ship(source, monkeypatch):
    monkeypatch.setattr(content, "_shipped_source", lambda _package: source)


@each_game
def test_each_released_set_is_found_beside_a_newly_shipped_one(game, monkeypatch):
    kind = game.content
    ship(kind.shipped().source + " ", monkeypatch)
    for digest in {kind.shipped().digest, *released_digests(kind.package)}:
        assert kind.find(digest).digest == digest


@each_game
@pytest.mark.parametrize("digest", ["", "0" * 64, "../guide"])
def test_no_other_set_is_found(game, digest):
    assert game.content.find(digest) is None


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/*.dump")), ids=lambda file: file.stem)
def test_an_old_dump_loads_unaided_once_another_set_is_shipped(file, monkeypatch):
    dump = file.read_text("utf-8")
    before = Table.load(dump)
    ship(before.game.content.shipped().source + " ", monkeypatch)
    assert Table.load(dump).dump() == before.dump()


def test_an_old_dump_keeps_its_own_card_after_the_shipped_one_is_edited(monkeypatch):
    kind = GAMES["conquest"].content
    tables = json.loads(kind.shipped().source)
    tables["cards"]["Tank"]["unit"]["firepower"] = 9
    ship(canonical(tables), monkeypatch)

    dump = (FIXTURES / "database-4-dump-1-export-1" / "conquest.dump").read_text("utf-8")
    old, new = Table.load(dump), Table.start(GAMES["conquest"], 2, bytes(32))

    assert old.view(None).cards.unit("Tank").firepower == 4
    assert new.view(None).cards.unit("Tank").firepower == 9


@each_game
def test_the_shipped_set_is_written_in_the_latest_schema_and_says_so(game):
    stated = json.loads(game.content.shipped().source).get(SCHEMA_VERSION, FIRST_VERSION)
    assert stated == latest_version(game.content.schema_upgrades)


def test_a_set_that_is_kept_for_a_release_is_found_by_the_next(tmp_path, monkeypatch):
    (tmp_path / "jumble_sale" / "data").mkdir(parents=True)
    (tmp_path / "jumble_sale" / "__init__.py").touch()
    (tmp_path / "jumble_sale" / "data" / "lots.toml").write_text("reserves.Vase = 5")
    monkeypatch.syspath_prepend(tmp_path)

    class Jumble(Lots):
        package = "jumble_sale"

    earlier = Jumble.parse(LOTS)
    card_sets.keep(earlier)
    assert Jumble.find(earlier.digest).reserves == {"Vase": 2}
    assert Jumble.shipped().reserves == {"Vase": 5}
