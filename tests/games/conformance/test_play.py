"""Every game ends, always has a move to offer, and takes exactly the moves that it offers."""

import pytest

from games import IllegalAction
from tests.games.conformance.playthrough import MOST_MOVES, random_choice

NO_REASON = "That is not one of your choices now."
MOST_ANSWERS = 200


def assert_playable_or_over(table, seats):
    waiting = table.waiting()
    assert bool(waiting) == (table.result is None)
    assert set(waiting) <= set(table.playing)
    assert [seat for seat in seats if table.actions(seat)] == sorted(waiting)
    if table.result:
        assert set(table.result.winners) <= set(table.playing)
        assert table.result.reason in table.game.endings


def test_the_game_ends(played):
    assert played.table.result is not None
    assert_playable_or_over(played.table, played.seats)


def test_a_waiting_seat_has_an_action_and_a_prompt_and_no_other_seat_has_either(played):
    assert all(move.view.prompt for move in played.moves)
    for move in played.visited:
        assert_playable_or_over(played.load(move.before), played.seats)
    for move in played.sample:
        table = played.load(move.before)
        prompted = [viewer for viewer in (*played.seats, None) if table.view(viewer).prompt]
        assert prompted == sorted(table.waiting())


def test_each_absent_choice_has_a_whole_reason_that_shows_no_secret(played, rng):
    for move in played.sample:
        table = played.load(move.before)
        lines = table.unavailable(move.seat)
        assert all(line.endswith(".") and "None" not in line.split() for line in lines), lines
        scrambled = played.load(played.scrambled(move.before, move.seat, rng))
        assert scrambled.unavailable(move.seat) == lines


def test_every_listed_action_applies(played):
    for move in played.sample:
        for action in move.tried:
            table = played.load(move.before)
            table.apply(move.seat, action)
            assert table.waiting() or table.result


def test_every_listed_action_is_read_back_from_its_text_however_it_is_typed(played):
    for move in played.sample:
        table = played.load(move.before)
        for action in move.tried:
            text = str(action)
            assert table.check(move.seat, text) == action
            assert table.check(move.seat, f" {text.swapcase().replace(' ', '   ')} ") == action


def test_every_listed_action_has_a_caption_of_its_own_and_no_objection(played):
    for move in played.sample:
        state = played.saved(move.before).state
        labels = {action.caption(move.view).label for action in move.tried}
        assert len(labels - {""}) == len(move.tried)
        assert not any(action.objection(state, move.seat) for action in move.tried)


def test_an_unlisted_action_is_refused_with_a_reason_and_changes_nothing(played, rng):
    for move in played.sample:
        table = played.load(move.before)
        for seat in played.seats:
            legal = table.actions(seat)
            hints = {None, *map(str, legal)}
            attempts = played.attempts(move, rng) if legal else [move.action]
            for attempt in [*attempts, "", "frobnicate", f"{move.action} and then some"]:
                if attempt in legal:
                    continue
                with pytest.raises(IllegalAction) as refused:
                    table.apply(seat, attempt)
                assert refused.value.reason != NO_REASON, attempt
                assert refused.value.nearest in hints
        assert table.dump() == move.before


def test_conceding_at_any_point_leaves_a_game_that_is_playable_or_over(played, rng):
    for move in played.visited:
        table = played.load(move.before)
        quitter = rng.choice(table.playing)
        table.concede(quitter)
        assert quitter not in table.playing
        assert_playable_or_over(table, played.seats)


def test_a_game_plays_on_to_its_end_after_a_concession(played, rng):
    table = played.load(rng.choice(played.moves).before)
    table.concede(rng.choice(table.playing))
    for _ in range(MOST_MOVES):
        if table.result:
            break
        seat = rng.choice(table.waiting())
        table.apply(seat, random_choice(table, seat, rng))
        assert_playable_or_over(table, played.seats)
    assert table.result is not None


def test_an_actions_text_fits_in_a_buttons_id(played):
    actions = {action for move in played.visited for action in move.offered}
    assert max(len(str(action)) for action in actions) <= 70


def test_every_standing_order_sees_its_question_through(played):
    for move in played.sample:
        question = played.load(move.before).question(move.seat)
        assert question in (None, *played.game.questions)
        for policy in question.policies if question else ():
            table = played.load(move.before)
            for _ in range(MOST_ANSWERS):
                if table.question(move.seat) == question:
                    seen = table.view(move.seat), table.actions(move.seat)
                    answer = policy.answer(*seen)
                    assert policy.answer(*seen) == answer
                    table.apply(move.seat, answer)
            assert table.question(move.seat) != question, policy.name


def test_a_rewound_game_is_as_it_was_but_its_dice_go_on(played):
    move, last = played.sample[0], played.moves[-1]
    table = played.load(last.before)
    table.rewind(move.before, played.content)
    assert (table.view(move.seat), table.actions(move.seat)) == (move.view, move.offered)
    assert played.saved(table.dump()).drawn == played.saved(last.before).drawn
