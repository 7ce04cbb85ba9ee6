"""A stranger's file is checked in a capped process, and tried out before it is accepted."""

from functools import partial
from pathlib import Path

import pytest

from bot.workshop import capped_process, checking, trial
from bot.workshop.capped_process import OutOfTime, ProcessLost, run_capped
from games import GAMES, Table
from games.engine.sheets.changes import compare
from games.engine.sheets.problems import BadSet
from renders import ARTISTS
from tests.games.engine.sheets.files import (
    ADVERSARIES,
    CONQUEST,
    IMP,
    ZEPPELIN,
    as_csv,
    rows_of,
    set_in,
)

on_linux = pytest.mark.skipif(not Path("/proc/self").exists(), reason="only Linux caps memory")


def trial_of(game, *cards):
    shipped = GAMES[game].content.shipped()
    mine = set_in(as_csv(rows_of(*cards)), shipped)
    return trial.Trial(GAMES[game], mine, compare(shipped, mine))


def raising(error):
    def fail(*_):
        raise error

    return fail


def test_a_refusal_comes_back_whole_from_the_other_process():
    with pytest.raises(BadSet) as refused:
        checking.check_file("conquest", b"name,cost\nTank,many", "mine.csv")
    assert [(it.row, it.column) for it in refused.value.problems] == [(2, "B (cost)")]


@on_linux
def test_a_job_cannot_take_more_memory_than_the_cap():
    with pytest.raises(ProcessLost, match="MemoryError"):
        run_capped(partial(bytes, capped_process.MOST_MEMORY), 10)


@on_linux
def test_a_step_that_never_ends_is_stopped():
    spin = "from bot.workshop.capped_process import at_most\nwith at_most(0.01):\n while True: pass"
    with pytest.raises(ProcessLost, match="OutOfTime"):
        run_capped(partial(exec, spin, {}), 10)


def test_a_lost_process_is_a_plain_refusal(monkeypatch):
    monkeypatch.setattr(checking, "run_capped", raising(ProcessLost("exit -9")))
    with pytest.raises(BadSet, match="could not be checked in the time and memory"):
        checking.check_file("conquest", b"name,cost\nTank,5", "mine.csv")


@pytest.mark.parametrize("shipped", [CONQUEST, ADVERSARIES], ids=lambda it: it.package)
def test_a_card_of_every_type_is_put_into_a_legal_trial_deck(shipped):
    held = {name for deck in shipped.starters.values() for name in deck.copies}
    spare = (name for name in shipped.cards if name not in held)
    names = list(
        {shipped.section(it): it for it in spare if "Token" not in shipped[it].type_line}.values()
    )
    decks = trial.trial_decks(shipped, names)
    assert names and set(names) <= {name for deck in decks for name in deck}
    assert not any(map(shipped.problems_in, decks))


@pytest.mark.parametrize(
    ("error", "told"), [(OutOfTime, "took too long"), (KeyError("x"), "with KeyError")]
)
def test_a_set_whose_trial_game_fails_is_refused_with_its_suspects(monkeypatch, error, told):
    monkeypatch.setattr(Table, "apply", raising(error))
    with pytest.raises(BadSet, match=f"A trial game .*{told}.* among Zeppelin"):
        trial_of("conquest", ZEPPELIN).run()


def test_a_card_beyond_those_that_are_shown_is_drawn_too(monkeypatch):
    monkeypatch.setattr(trial, "_MOST_PICTURES", 0)
    monkeypatch.setattr(trial.Trial, "_play", lambda *_: None)
    monkeypatch.setattr(type(ARTISTS["adversaries"]), "card", raising(ValueError("no room")))
    with pytest.raises(BadSet, match="Drawing Test Imp failed"):
        trial_of("adversaries", IMP).run()
