"""A stranger's file is checked in a capped process, and tried out before it is accepted."""

from functools import partial
from pathlib import Path

import pytest

from bot.workshop import capped_process, checking, sample_decks, trial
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
    decks = trial.trial_decks(GAMES[shipped.package.split(".")[1]], shipped, names)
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


def checked_here(game, *cards):
    return checking.check_here(game, as_csv(rows_of(*cards)), "mine.csv", trial=False)


def test_cards_of_the_other_game_are_refused_in_one_line():
    with pytest.raises(BadSet) as refused:
        checked_here("conquest", IMP, {**IMP, "name": "Other Imp"})
    (problem,) = refused.value.problems
    assert "are for Conquest: Adversaries" in problem.message


def test_new_cards_of_every_colour_each_get_a_deck_of_their_own_theme():
    cards = [{**ZEPPELIN, "name": f"Blimp {it}", "colour": it} for it in CONQUEST.themes]
    checked = checked_here("conquest", *cards)
    pool = checked.content
    for colour in CONQUEST.themes:
        deck = checked.sample_decks[f"{colour} + new cards"]
        assert f"Blimp {colour}" in deck and not pool.problems_in(deck)
        assert pool.theme_of(pool.deck_of(deck)) == colour


def test_new_cards_that_overflow_a_deck_begin_another_and_the_rest_are_named(monkeypatch):
    monkeypatch.setattr(sample_decks, "_MOST_DECKS", 2)
    checked = checked_here("conquest", *({**ZEPPELIN, "name": f"Blimp {n}"} for n in range(10, 27)))
    assert list(checked.sample_decks) == ["red + new cards", "red + new cards 2"]
    assert "No ready-made deck has room for Blimp 26, so build one." in checked.summary()


def test_the_reply_names_new_and_changed_starters():
    red = CONQUEST.starters["red"].copies.items()
    rows = [["starter", "card", "copies"], *([it, *row] for it in ("blue", "Mine") for row in red)]
    file = as_csv([["name", "flavour"], *([name, "Hm."] for name in CONQUEST.cards), *rows])
    checked = checking.check_here("conquest", file, "mine.csv", trial=False)
    assert {"New starter: Mine.", "Changed starter: blue."} <= set(checked.summary())


def test_the_reply_names_a_card_that_no_starter_can_pay_for(monkeypatch):
    monkeypatch.setattr(trial, "_MOST_PICTURES", 0)
    monkeypatch.setattr(trial.Trial, "_play", lambda *_: None)
    tried = trial_of("adversaries", IMP, {**IMP, "name": "Prism", "cost": "gold + fear + blood"})
    tried.run()
    assert tried.findings.notes == ["No starter can pay for Prism."]


def test_a_changed_card_that_no_starter_holds_gets_a_deck():
    name = sample_decks.in_no_deck(CONQUEST, CONQUEST.cards)[0]
    (deck,) = checked_here("conquest", {"name": name, "flavour": "Hm."}).sample_decks.values()
    assert name in deck
