"""The balance report keeps its games, and says where `hard` changes the picture."""

from benchmarks.balance import kept, stronger_play, trials
from benchmarks.balance.findings import Findings, Rate
from benchmarks.balance.trials import Outcome, Purpose, Trial
from benchmarks.levels.games import Played
from benchmarks.turns import Mean

GAME = "adversaries"


def outcome(trial):
    """The seats win in turn."""
    order = list(range(len(trial.decks)))
    ended = {"ending": "keystones", "rounds": 9, "played": set()}
    return Outcome(trial=trial, winners=[trial.number % 2], order=order, **ended)


def duel(first, wrath_wins):
    unused = {"hero": 0, "seconds": [], "own_turns": [], "chances": []}
    seats = {"order": [first, 1 - first], "shares": [wrath_wins, 1 - wrath_wins]}
    return Played(picks=["wrath", "dream"], ending="keystones", rounds=7, **seats, **unused)


def test_a_stopped_report_plays_only_the_games_that_it_lacks(tmp_path, monkeypatch):
    played, file = [], tmp_path / "games.txt"
    monkeypatch.setattr(trials, "play", lambda trial: played.append(trial) or outcome(trial))
    schedule = trials.schedule(GAME, 0.005)[:4]
    list(kept.outcomes(schedule[:3], file, 1))
    file.write_text(file.read_text()[:-9])
    assert list(kept.outcomes(schedule, file, 1)) == list(map(outcome, schedule))
    assert played == [*schedule[:3], *schedule[2:]]


def test_the_page_names_only_the_rates_that_hard_moves_by_more_than_chance():
    schedule = trials.schedule(GAME, 0.02)
    usual = (Purpose.TABLE, Purpose.PAIRING)
    findings = Findings([outcome(each) for each in schedule if each.purpose in usual])
    even = [duel(number // 2 % 2, number % 2) for number in range(40)]
    lopsided = [duel(number % 2, 1) for number in range(40)]
    assert stronger_play.section(findings, even)[-1].startswith("No row differs")
    *_, rows, verdict = stronger_play.section(findings, lopsided)
    assert verdict.startswith("Under `hard`, dream wins less and wrath wins more.")
    assert "| wrath | 40 | 100.0% (91–100) | 50.0% " in rows
    assert stronger_play.section(findings, []) == []


def test_the_error_of_the_mean_taps_comes_from_whole_duels():
    assert Mean.of([[2, 8], [8, 2]]) == (5, 0)
    assert Mean.of([[2, 2], [8, 8]]) == (5, 3)


def test_a_starter_at_a_large_table_is_counted_for_each_seat_that_has_it():
    def won_by_the_first(*decks):
        return outcome(Trial(game=GAME, purpose=Purpose.TABLE, number=0, decks=decks))

    tables = [("wrath", "wrath", "dream"), ("dream", "wrath", "terror"), ("wrath", "dream")]
    findings = Findings([won_by_the_first(*decks) for decks in tables])
    assert findings.starter_at_table("wrath", 3) == Rate(hits=1, games=3)
