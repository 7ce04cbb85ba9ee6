"""How a story of events is set out."""

from bot.referee.play.narration import Narrated
from bot.ui.event_text import lines_of
from games.adversaries.events.turns import Drew
from games.engine.events import TurnBegan


def lines(*events):
    return list(lines_of([Narrated(event, ["Ana", "Bo"], 1) for event in events]))


def test_a_turn_in_which_nothing_is_done_says_so():
    first, idle, second, drawn = lines(TurnBegan(0, 1), TurnBegan(1, 1), Drew(1, 2))
    assert "Ana" in first and "Bo" in second
    assert (idle, drawn) == ("- The turn passes with nothing done.", "- Bo draws 2 cards.")


def test_a_sentence_that_comes_again_at_once_is_counted():
    drawn = lines(*[Drew(0, 1)] * 3, *[Drew(1, 1)] * 2, Drew(0, 1))
    assert drawn == ["- Ana draws 1 card (3 times). Bo draws 1 card (twice). Ana draws 1 card."]
