"""Loading card data, and naming the entry when it is broken."""

import hashlib
import json

import pytest

from games.engine import BrokenContent
from games.engine.content import read_folder
from tests.games.engine.auction import LOTS, Lots


@pytest.fixture
def load(tmp_path_factory):
    def load(files):
        folder = tmp_path_factory.mktemp("data")
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
        return Lots.parse(read_folder(folder))

    return load


def test_the_toml_files_of_a_folder_are_merged_and_others_ignored(load):
    lots = load({"a.toml": "reserves.Vase = 2", "b.toml": "reserves.Urn = 3", "notes.md": "# ?"})
    assert lots.reserves == {"Vase": 2, "Urn": 3}


def test_a_file_may_state_the_sets_schema_version(load):
    lots = load({"a.toml": "schema_version = 1\nreserves.Vase = 2", "b.toml": "schema_version = 1"})
    assert json.loads(lots.source) == {"schema_version": 1, "reserves": {"Vase": 2}}


def test_a_byte_order_mark_is_allowed(load):
    assert load({"a.toml": "\N{BYTE ORDER MARK}reserves.Vase = 2"}).reserves == {"Vase": 2}


def test_a_sets_hash_follows_its_data_and_not_its_layout(load):
    tidy = load({"a.toml": "[reserves]\nUrn = 3\nVase = 2"})
    split = load({"a.toml": "reserves.Vase=2  # Chipped.", "b.toml": "reserves.Urn=3"})
    other = load({"a.toml": "[reserves]\nUrn = 3\nVase = 1"})
    assert tidy == split != other
    assert tidy.digest == split.digest != other.digest


def test_a_sets_hash_is_the_sha256_of_its_source():
    assert Lots.parse(LOTS).digest == hashlib.sha256(LOTS.encode()).hexdigest()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.toml": "[reserves"}, r"^a\.toml: .*\(at "),
        ({"a.toml": "reserves = 3"}, r"^a\.toml: reserves must be a table of named entries"),
        (
            {"a.toml": "reserves.Vase = 2", "b.toml": "reserves.Vase = 3"},
            r"^b\.toml: reserves\.Vase is already defined",
        ),
        ({"a.toml": "reserves.Vase = 0"}, r"^reserves\.Vase: .*greater than 0"),
        ({"a.toml": "reserves.Vase = 2\nprices.Urn = 1"}, r"^prices: Extra inputs"),
        (
            {"a.toml": "schema_version = 1", "b.toml": "schema_version = 2"},
            r"^b\.toml: another file has a different schema_version",
        ),
        ({"a.toml": "schema_version = 2"}, r"^schema_version: version 2 is from a later release"),
        ({"a.toml": "schema_version = 0"}, r"^schema_version: it must be a whole number"),
        ({"a.toml": "schema_version = '1'"}, r"^schema_version: it must be a whole number"),
        ({"a.toml": "schema_version = true"}, r"^schema_version: it must be a whole number"),
        ({}, r"^reserves: Field required"),
    ],
)
def test_broken_data_is_refused_by_naming_the_file_or_entry(load, files, message):
    with pytest.raises(BrokenContent, match=message):
        load(files)


def test_every_broken_entry_is_named_at_once():
    with pytest.raises(BrokenContent, match=r"reserves\.Urn: .*; reserves\.Vase: "):
        Lots.parse(json.dumps({"reserves": {"Urn": "dear", "Vase": -1}}))


@pytest.mark.parametrize("source", ["cards", "[]", "7"])
def test_a_source_that_is_no_json_object_is_broken_content(source):
    with pytest.raises(BrokenContent, match="must be a JSON object"):
        Lots.parse(source)
