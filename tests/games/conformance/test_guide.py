"""A game's guide agrees with its rules, if it has one."""

import pytest

from games import Table
from games.engine.guide import sections_of

LONGEST_LESSON = 200
"""Two must fit on a panel beside everything else."""


@pytest.fixture
def guide(game):
    return game.guide


def test_every_verb_has_a_short_lesson_that_points_into_the_rulebook(game, guide):
    headings = {section.heading for section in sections_of(game.rulebook)}
    assert not guide.lessons or guide.lessons.keys() == {verb.verb for verb in game.verbs}
    for lesson in guide.lessons.values():
        assert lesson.section in headings
        assert len(lesson.text) <= LONGEST_LESSON
        assert lesson.lost_by <= guide.lessons.keys()
        assert bool(lesson.lost_by) == bool(lesson.undone)


def test_the_guided_game_can_be_set_up(game, guide):
    assert Table.start(game, 2, bytes(32), guide.options, guide.picks).waiting()


def test_every_action_that_undo_stops_at_is_marked_as_final(played):
    unmarked = {verb for verb, lesson in played.game.guide.lessons.items() if not lesson.final}
    missed = {move.action.verb for move in played.moves if move.closes_undo} & unmarked
    assert missed == set()
