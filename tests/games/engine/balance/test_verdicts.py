"""The pairs here are made up, from effects that are known."""

import pickle
from functools import cache
from random import Random

import pytest

from games.engine.balance import BalanceTest
from games.engine.balance.duels import Played
from games.engine.balance.evidence import Evidence, Use
from games.engine.balance.lineups import Lineup
from games.engine.balance.subjects import Subject
from games.engine.balance.verdicts import verdict_on
from renders.requests import OfBalance
from tests.games.engine.balance.sets import CONQUEST, priced, shipped_with
from tests.renders.scenes import words_written

NAMES = ("=A", "B", "C", "D", "E")
DECIDED = 0.3
"""The share of pairs in which one deck wins both games."""


@cache
def planned():
    cards = {name: priced(CONQUEST["Tank"], 20 + number) for number, name in enumerate(NAMES)}
    return pickle.dumps(BalanceTest("conquest", shipped_with("conquest", **cards), games=1500))


def report_on(effects, seed=0, unplayed=(), turns=20, backwards=False):
    test = pickle.loads(planned())
    while batches := test.next_batches():
        for batch in reversed(batches) if backwards else batches:
            name, evidence = NAMES[batch.subject], Evidence()
            rng, effect = Random(f"{seed}{name}{batch.seeds}"), effects.get(name, 0)
            for luck in (rng.random() for _ in batch.seeds):
                won = 1 if luck < DECIDED / 2 + effect else 0 if luck < DECIDED else 0.5
                evidence.add_pair(won, won - 0.5)
            games = 2 * evidence.pairs
            evidence.turns, evidence.rounds = games * turns, games * turns // 2
            evidence.use = {name: Use(games, games, 1 if name in unplayed else games)}
            evidence.rival_use = Use(games, games, games)
            test.record(Played(batch.subject, evidence))
    return test.report()


def test_strong_weak_and_rarely_played_cards_are_named_and_leave_their_games_to_the_rest():
    report = report_on({"=A": 0.14, "B": -0.14}, unplayed=["C"])
    assert (report.too_strong, report.too_weak) == (["=A"], ["B", "C"])
    found = {each.name: each for each in report.cards}
    assert found["=A"].effect.low < 0.14 < found["=A"].effect.high
    assert found["=A"].win_rate.value == pytest.approx(0.5 + found["=A"].effect.value)
    assert (found["C"].verdict, found["C"].played.value) == ("rarely played", 0.125)
    assert found["=A"].games < found["D"].games


def test_five_fair_cards_seldom_raise_an_alarm_and_none_is_called_fair_on_thin_evidence():
    reports = [report_on({}, seed) for seed in range(60)]
    assert sum(bool(each.too_strong or each.too_weak) for each in reports) <= 6
    for finding in (each for report in reports for each in report.cards):
        if finding.verdict == "fair":
            assert -0.05 <= finding.effect.low < finding.effect.high <= 0.05
    assert any("This sample cannot tell" in report.summary()[0] for report in reports)


def test_the_order_in_which_batches_come_back_changes_nothing():
    assert report_on({"B": 0.05}) == report_on({"B": 0.05}, backwards=True)


def test_long_games_make_a_test_no_longer():
    assert report_on({}, turns=40).games == pytest.approx(750, abs=40)


def test_the_picture_and_the_table_tell_the_verdicts_and_that_this_is_no_playtest(monkeypatch):
    report, written = report_on({"=A": 0.14}), words_written(monkeypatch)
    picture = OfBalance(report.model_dump_json()).draw()
    assert {*NAMES, "TOO STRONG", "playtest."} <= set(written)
    assert "Too strong: =A." in picture.alt and "computer play, not a playtest" in picture.alt
    assert report.csv().splitlines()[1].startswith("'=A,too strong,")


@pytest.mark.parametrize(("is_dearer", "verdict"), [(True, "rarely played"), (False, "fair")])
def test_a_card_kept_for_its_parts_is_rarely_played_only_if_its_price_has_risen(is_dearer, verdict):
    lineups = [Lineup("", ("", ""), ({}, {}))]
    subject = Subject("Imp", lineups=lineups, has_relative=True, is_dearer=is_dearer)
    evidence = Evidence(100, 50, use={"": Use(200, 300, 90, 200)}, rival_use=Use(200, 300, 220, 70))
    assert verdict_on(subject, evidence, z=3) == verdict


def test_an_effect_that_is_certain_but_small_is_fair():
    subject = Subject("Imp", lineups=[Lineup("", ("", ""), ({}, {}))])
    evidence = Evidence(pairs=1200, wins=624, gains=24, squared_gains=36)
    assert evidence.z == 4 and verdict_on(subject, evidence, z=3) == "fair"
