"""Nothing about a game lives outside its dump, and its log can be stored."""


def test_the_same_key_deals_the_same_game(played):
    assert played.start().dump() == played.moves[0].before


def test_a_dump_loaded_at_any_point_plays_on_identically(played):
    for move in played.visited:
        table = played.load(move.before)
        assert table.view(move.seat) == move.view
        assert table.actions(move.seat) == move.offered
        assert table.apply(move.seat, str(move.action)) == move.events
        assert table.dump() == move.after


def test_a_finished_game_loads_with_its_result(played):
    table = played.load(played.table.dump())
    assert (table.result, table.waiting()) == (played.table.result, [])


def test_looking_at_a_game_does_not_change_it(played):
    for move in played.sample:
        table = played.load(move.before)
        for seat in played.seats:
            table.view(seat)
            table.actions(seat)
        assert table.dump() == move.before


def test_events_survive_being_stored_and_each_has_a_sentence(played):
    events = played.opening_events + [event for move in played.moves for event in move.events]
    stored = played.game.event_format.dump_json(events, warnings="error")
    loaded = played.game.event_format.validate_json(stored)
    assert loaded == events
    assert [str(event) for event in loaded] == [str(event) for event in events]
    assert all(str(event) for event in events)
