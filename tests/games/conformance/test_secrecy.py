"""Changing what a viewer may not know changes nothing that they see."""

from random import Random

from games import IllegalAction
from tests.games.conformance.playthrough import some_of_each_verb
from tests.thoroughness import EVERY_COMBINATION


def answer_to(table, seat, attempt):
    try:
        return str(table.check(seat, attempt))
    except IllegalAction as refusal:
        return str(refusal)


def all_that_is_seen(table, viewer, attempts):
    view = table.view(viewer)
    seen = {
        "waiting": table.waiting(),
        "fight": table.fight,
        "view": view.model_dump(),
        "text": [view.standings(), view.holdings(), view.pending(), view.description()],
    }
    if viewer is not None:
        seen["actions"] = table.actions(viewer)
        captioned = some_of_each_verb(seen["actions"], Random(0))
        seen["captions"] = [action.caption(view) for action in captioned]
        seen["question"] = table.question(viewer)
        seen["answers"] = [answer_to(table, viewer, attempt) for attempt in attempts]
    return seen


def outcome(table, seat, action, viewer):
    """The view and the log after an action, unless it rolled, revealed or handed off."""
    events = [event for event in table.apply(seat, action) if event.seen_by(viewer)]
    if table.draws or any(event.reveals for event in events) or seat not in table.waiting():
        return None
    return table.view(viewer), events


def test_the_games_scrambler_changes_something(played, rng):
    dump = played.moves[len(played.moves) // 2].before
    honest, scrambled = played.saved(dump), played.saved(played.scrambled(dump, None, rng))
    changed = (scrambled.state, scrambled.stack) != (honest.state, honest.stack)
    assert changed == played.has_secrets


def test_no_view_action_caption_or_refusal_depends_on_a_secret(played, rng):
    """Each move is seen by its actor, and by the other seats and a spectator in rotation."""
    for number, move in enumerate(played.sample):
        onlookers = [None, *(seat for seat in played.seats if seat != move.seat)]
        onlooker, attempts = onlookers[number % len(onlookers)], played.attempts(move, rng)
        looks = [(move.seat, move.before, attempts), (onlooker, move.after, [move.action])]
        if EVERY_COMBINATION or number % 4 == 0:
            looks += [(onlooker, move.before, attempts), (move.seat, move.after, [move.action])]
        for viewer, dump, tried in looks:
            honest, scrambled = map(played.load, (dump, played.scrambled(dump, viewer, rng)))
            seen = all_that_is_seen(honest, viewer, tried)
            assert all_that_is_seen(scrambled, viewer, tried) == seen


def test_an_action_that_can_be_undone_teaches_its_actor_nothing(played, rng):
    for move in played.sample:
        scrambled = played.scrambled(move.before, move.seat, rng)
        honest = outcome(played.load(move.before), move.seat, move.action, move.seat)
        assert outcome(played.load(scrambled), move.seat, move.action, move.seat) == honest


def test_the_log_tells_an_onlooker_no_more_than_the_view_does(played, rng):
    """Two actions of one verb that leave the same view must also leave the same log."""
    for move in played.sample:
        onlooker = rng.choice([None, *(seat for seat in played.seats if seat != move.seat)])
        honest = outcome(played.load(move.before), move.seat, move.action, onlooker)
        if honest is None:
            continue
        view, log = honest
        scrambled = played.scrambled(move.before, onlooker, rng)
        for action in some_of_each_verb(played.load(scrambled).actions(move.seat), rng):
            if action.verb == move.action.verb:
                other = outcome(played.load(scrambled), move.seat, action, onlooker)
                assert other is None or other[0] != view or other[1] == log
