from collections import Counter

import pytest

from renders import luck

FAIR = Counter(dict.fromkeys(luck.FACES, 4))


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        (FAIR, "24 dice averaging 3.50: luckier than 50% of fair runs"),
        (FAIR + Counter({6: 6}), "30 dice averaging 4.00: luckier than 95% of fair runs"),
        (Counter({1: 20}), "20 dice averaging 1.00: luckier than <1% of fair runs"),
        (Counter(), "no dice yet"),
    ],
)
def test_a_run_is_ranked_among_fair_runs_of_its_length(faces, verdict):
    assert luck.verdict(faces) == verdict


def test_the_picture_follows_the_rolls_and_says_them_in_its_alt_text():
    fair, loaded = (luck.draw([each, Counter()], ["Ana", "Bo"]) for each in (FAIR, Counter({6: 9})))
    assert fair.encode() != loaded.encode()
    assert "Ones to sixes: 0, 0, 0, 0, 0, 9. Bo: no dice yet." in loaded.alt
