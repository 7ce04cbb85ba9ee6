"""A game's guide agrees with its rules."""

import pytest

from games import Table
from games.engine.guide import sections_of

LONGEST_LESSON = 200
"""Three must fit on a panel beside everything else."""


@pytest.fixture
def guide(game):
    return game.guide


def test_every_verb_has_a_short_lesson_that_points_into_the_rulebook(game, guide):
    headings = {section.heading for section in sections_of(game.rulebook)}
    assert guide.lessons.keys() == {verb.verb for verb in game.verbs}
    for lesson in guide.lessons.values():
        assert lesson.section in headings
        assert len(lesson.text) <= LONGEST_LESSON
        assert lesson.lost_by <= guide.lessons.keys()
        assert bool(lesson.lost_by) == bool(lesson.undone)


def test_the_guided_game_can_be_set_up(game, guide):
    assert Table.start(game, 2, bytes(32), guide.options, guide.picks).waiting()


def test_every_action_that_undo_stops_at_is_marked_as_final(played):
    lessons = played.game.guide.lessons
    unmarked = [move for move in played.moves if not lessons[move.action.verb].final]
    assert {move.action.verb for move in unmarked if move.closes_undo} == set()
