from benchmarks.balance import adversaries
from games import Table
from games.engine.computer import Level
from games.engine.simulation import Experiment


def test_only_the_first_seat_is_kept_from_fusing(monkeypatch):
    fusers, apply = set(), Table.apply

    def watched(table, seat, action):
        fusers.update([seat] * (action.verb == "fuse"))
        return apply(table, seat, action)

    monkeypatch.setattr(Table, "apply", watched)
    duels = Experiment("adversaries", [Level.NORMAL] * 2, {}, ["creation"] * 2, seed=1)
    adversaries.wins_without_fusing(0, duels)
    assert fusers == {1}


def test_without_starting_currency_more_early_turns_are_idle():
    def idle(options):
        duels = Experiment("adversaries", [Level.NORMAL] * 2, options, ["wrath", "dream"], seed=1)
        return [turn for number in range(3) for turn in adversaries.idle_early_turns(number, duels)]

    tuned, poor = idle({}), idle({"starting_currency": "off"})
    assert len(tuned) == len(poor) == 18
    assert sum(tuned) < sum(poor)
