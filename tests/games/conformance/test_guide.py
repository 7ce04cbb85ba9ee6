"""A game's guide agrees with its rules, if it has one."""

from random import Random

import pytest

from games import IllegalAction, Table
from games.engine.computer import Level, computer_choice
from games.engine.guide import sections_of

LONGEST_LESSON = 200
"""Two must fit on a panel beside everything else."""
GUIDED_GAMES = 4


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


def test_no_action_that_undo_stops_at_denies_that_it_may_be_final(played):
    denied = [move for move in played.moves if not move.action.may_be_final(move.view)]
    assert [str(move.action) for move in denied if move.closes_undo] == []


def test_the_guided_game_tells_of_every_way_that_it_can_end(game, guide):
    told = {ending for briefing in guide.briefings for ending in briefing.endings}
    assert not guide.briefings or told == game.endings.keys() - {"concession"}
    names = [briefing.name for briefing in guide.briefings]
    assert len({*names, *guide.lessons}) == len(names) + len(guide.lessons)
    assert all(len(briefing.text) <= LONGEST_LESSON for briefing in guide.briefings)


@pytest.mark.parametrize("seed", range(GUIDED_GAMES))
def test_a_guided_game_never_ends_in_a_way_that_it_has_not_told_of(game, guide, seed):
    rng, taught = Random(seed), {}
    table = Table.start(game, 2, rng.randbytes(32), guide.options, guide.picks)
    while not table.result:
        seat = table.waiting()[0]
        if seat == 0 and (due := guide.briefing_due(table.round, taught)):
            taught[due.name] = due.endings
        level = Level.RANDOM if seat == 0 and seed % 2 else Level.NORMAL
        table.apply(seat, computer_choice(table, seat, level, rng))
    assert not guide.briefings or any(table.result.reason in each for each in taught.values())


def test_the_index_points_into_the_rulebook(game, guide):
    assert guide.index.keys() <= {section.heading for section in sections_of(game.rulebook)}


def test_no_action_that_may_be_final_is_offered_as_a_guess_without_its_meaning(played):
    for move in played.sample:
        table = played.load(move.before)
        with pytest.raises(IllegalAction) as refused:
            table.check(move.seat, f"{move.action} and then some")
        guess = table.check(move.seat, refused.value.nearest)
        lesson = played.game.guide.lessons.get(guess.verb)
        if not lesson or lesson.final:
            assert guess.caption(move.view).label in str(refused.value)
