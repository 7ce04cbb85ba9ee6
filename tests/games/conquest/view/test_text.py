"""The board in words."""

import pytest

from tests.games.conquest.position import Side, position


@pytest.mark.parametrize(
    ("south", "words"),
    [
        (Side({"A1": "spies"}), "move 2, camouflage, infiltrate."),
        (Side({"A1": "missile"}), "one-shot"),
        (Side({"A1": "drone"}), "reserves"),
        (Side({"A1": "looters"}), "+2 against Centers, +1 resistance against vehicles"),
        (Side({"A1": "depot"}), "3 Military plays a turn"),
        (Side({"A1": "swamp"}), "Invading units have -2 move"),
        (Side(cabinet=["pioneer"]), "2 Population cards a turn. Own Black Ops cost 2 less"),
        (Side(cabinet=["spymaster"]), "Own Black Ops roll +2"),
        (Side(cabinet=["bodyguard"]), "Enemy Black Ops roll -3"),
        (Side(center=["nurses"]), "Recovers Population cards"),
        (Side(cabinet=["warden", "clerk"], leaderless=True), "dead, and Clerk would succeed"),
        (Side(leaderless=True), "dead, and nobody would succeed"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_in_play_is_told(south, words):
    assert words in " ".join(position(south).view.description())
    assert words not in " ".join(position().view.description())
