"""Which games a share of the balance report plays."""

from benchmarks.balance.trials import Purpose, schedule


def test_a_larger_share_holds_every_game_of_a_smaller_one():
    few, more = schedule("conquest", 0.01), schedule("conquest", 0.02)
    by_number = {trial.number: trial for trial in more}
    assert all(by_number[trial.number] == trial for trial in few)
    assert sum(trial.purpose is Purpose.TABLE for trial in few) == 3 * 10
