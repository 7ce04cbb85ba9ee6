"""Whatever a parser is given, it returns a value or refuses cleanly.

Set FUZZ_TRIES for a longer search.
"""

import json
import os
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from bot import controls
from bot.controls.base import BY_TAG
from bot.referee.decks import pools
from bot.referee.history.export import FORMAT
from bot.referee.history.export_reader import NotVerified, read_export
from bot.referee.history.verify import NotReplayed, verify
from games import GAMES, IllegalAction, Table
from games.engine.decks import BadDeck, decode
from games.engine.dice import commitment_to, key_from
from tests.games.conformance.playthrough import random_choice

TRIES = int(os.environ.get("FUZZ_TRIES", 40))
fuzz = settings(max_examples=TRIES, derandomize=True, database=None, deadline=None)

SEED = bytes(32)
TEXT = st.text(st.characters(exclude_categories=()), max_size=12)
ODD_WORDS = ["", "0", "-1", "1e9", "²", "٣", "9" * 5000, "\0", "True", "2026-02-30", "to", ";"]
ODD_VALUES = [None, True, 0, -1, 1, 99, 10**30, 0.5, float("nan"), "", "x", "\ud800", [], [[]], {}]


@cache
def played(name):
    """Some positions of a short game at random, and that game as an export."""
    game, rng = GAMES[name], Random(name)
    table = Table.start(game, 2, key_from(SEED, ["", ""]))
    tables, draws = [], list(table.draws)
    log_lines = [{"kind": "start", "draws": len(draws)}]
    while len(log_lines) < 40 and not table.result:
        tables.append(Table.load(table.dump()))
        seat = table.waiting()[0]
        table.apply(seat, action := random_choice(table, seat, rng))
        log_lines.append({"seat": seat, "action": str(action), "draws": len(table.draws)})
        draws += table.draws
    proof = {
        "commitment": commitment_to(SEED),
        "seed": SEED.hex(),
        "cuts": ["", ""],
        "draws": draws,
    }
    export = {
        "unjinxed_export": FORMAT,
        "game": name,
        "status": "finished" if table.result else "called-off",
        "result": table.result,
        "players": ["Ana", "Bo"],
        "picks": [None, None],
        "options": {},
        "log": [],
        "rules_version": game.version,
        "actions": log_lines,
        "dice": proof,
        "cards": json.loads(game.content.shipped().source),
    }
    return tables, to_json(export).decode()


def spoil(export, rng):
    """Change, drop or repeat one thing, at any depth."""
    holder, key = export, rng.choice([*export, "cards", "cards", "actions"])
    while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.85:
        holder, key = (
            inner,
            rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner))),
        )
    if (how := rng.random()) < 0.2:
        del holder[key]
    elif how < 0.3 and isinstance(holder, list):
        holder.append(holder[key])
    else:
        holder[key] = rng.choice(ODD_VALUES)


@pytest.mark.parametrize("name", GAMES)
@fuzz
@given(data=st.data())
def test_any_action_text_is_legal_or_refused(name, data):
    table = data.draw(st.sampled_from(played(name)[0]))
    seat = table.waiting()[0]
    legal = table.actions(seat)
    verb = data.draw(st.sampled_from(table.game.verbs) | st.sampled_from(legal)).verb
    known = sorted({word for action in legal for word in str(action).split()})
    words = data.draw(st.lists(st.sampled_from(known + ODD_WORDS) | TEXT, max_size=5))
    try:
        assert table.check(seat, " ".join([verb, *words])) in legal
    except IllegalAction as refusal:
        assert 0 < len(refusal.reason) < 500


@fuzz
@given(
    st.sampled_from(sorted(BY_TAG)) | TEXT,
    st.lists(st.sampled_from(ODD_WORDS) | st.integers().map(str) | TEXT, max_size=6),
)
def test_any_custom_id_is_a_control_of_its_tag_or_none(tag, fields):
    control = controls.decode(":".join([tag, *fields]))
    assert control is None or (control.tag == tag and 0 <= control.match < 2**63)


@pytest.mark.parametrize("name", pools())
@fuzz
@given(data=st.data())
def test_any_file_is_a_deck_of_known_cards_or_refused(name, data):
    pool = pools()[name]
    pieces = [*sorted(pool.cards)[:3], *ODD_WORDS, *' \n\r\t,|"#:x3', "Count"]
    text = "".join(data.draw(st.lists(st.sampled_from(pieces) | TEXT, max_size=20)))
    encoding = data.draw(st.sampled_from(["utf-8", "utf-16", "cp1252"]))
    file = text.encode(encoding, "replace") + data.draw(st.binary(max_size=3))
    try:
        assert pool.read(decode(file)).copies.keys() <= pool.cards.keys()
    except BadDeck as refusal:
        assert refusal.problems


@pytest.mark.parametrize("name", GAMES)
def test_any_spoilt_export_is_verified_or_refused(name):
    honest, rng = played(name)[1], Random(name)
    assert "replay by the rules" in list(verify(read_export(honest.encode())))[-1]
    passed = 0
    for _ in range(TRIES):
        spoil(export := json.loads(honest), rng)
        with suppress(NotVerified, NotReplayed):
            passed += bool(list(verify(read_export(json.dumps(export).encode()))))
    assert passed < TRIES / 2
