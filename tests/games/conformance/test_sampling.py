"""A sample is a table that its seat cannot tell from the real one, and holds no real secret."""

from itertools import islice
from random import Random

import pytest

from games import GAMES
from games.engine.computer import Level, computer_choice, levels_of
from games.engine.search.chances import can_judge, chances
from games.engine.search.lookahead import best_action
from games.engine.simulation import Experiment
from tests.games.conformance.playthrough import MOST_MOVES

FEW_STEPS, FEW_ACTIONS = 12, 4
EARLY_HAND_OFFS = 12


@pytest.fixture
def sampled(played):
    if not played.game.can_sample:
        pytest.skip("The game has no `redraw`.")
    return played


def test_a_sample_shows_the_same_and_owes_nothing_to_a_secret(sampled, rng):
    """Each position is sampled for the seats in rotation, whether or not they are waited for."""
    for number, move in enumerate(sampled.sample):
        dump, seat = (move.before, move.after)[number % 2], rng.choice(sampled.seats)
        table = sampled.load(dump)
        sample = table.sample(seat, Random(number))
        assert sample.view(seat) == table.view(seat)
        assert sample.actions(seat) == table.actions(seat)
        other = sampled.load(sampled.scrambled(dump, seat, rng))
        assert other.sample(seat, Random(number)).dump() == sample.dump()
        assert table.dump() == dump


@pytest.fixture(params=GAMES)
def mid_game(request):
    game = GAMES[request.param]
    experiment = Experiment(game.name, [Level.RANDOM] * game.players[0], {}, [], seed=1)
    *_, table = islice(experiment.hand_offs(0), EARLY_HAND_OFFS)
    return table


def play_out(table, rng):
    for _ in range(MOST_MOVES):
        if table.result:
            break
        seat = rng.choice(table.waiting())
        table.apply(seat, rng.choice(table.actions(seat)))
    return table


def test_a_sample_plays_to_an_end(sampled, rng):
    move = rng.choice(sampled.moves[-150:])
    sample = sampled.load(move.before).sample(rng.choice(sampled.seats), rng)
    assert play_out(sample, rng).result


def test_a_copy_plays_as_the_table_would_and_leaves_it_alone(mid_game):
    before = mid_game.dump()
    ended = play_out(mid_game.copy(), Random(1)).dump()
    assert mid_game.dump() == before
    assert play_out(mid_game, Random(1)).dump() == ended


def test_a_sample_has_dice_of_its_own(mid_game):
    if not mid_game.game.can_sample:
        pytest.skip("The game has no `redraw`.")
    tables = mid_game, mid_game.sample(0, Random(1)), mid_game.sample(0, Random(2))
    keys = {mid_game.game.saved_format.validate_json(each.dump()).key for each in tables}
    assert len(keys) == 3


def test_the_chances_sum_to_one_and_the_winners_share_them_at_the_end(played):
    if not can_judge(played.game):
        pytest.skip("The game has no trained evaluation.")
    for move in played.sample[-4:]:
        table = played.load(move.before)
        found = chances(table)
        assert sum(found) == pytest.approx(1)
        assert all(found[seat] == 0 for seat in played.seats if seat not in table.playing)
    winners = played.table.result.winners
    assert chances(played.table) == [(seat in winners) / len(winners) for seat in played.seats]


def test_hard_chooses_a_legal_action_and_the_same_whatever_the_secrets(played, rng):
    if not can_judge(played.game):
        pytest.skip("The game has no trained evaluation.")
    move = rng.choice(played.sample)
    dumps = move.before, played.scrambled(move.before, move.seat, rng)
    honest, other = (best_action(played.load(it), move.seat, Random(1), FEW_STEPS) for it in dumps)
    assert honest == other
    assert honest in move.offered


def test_easy_plays_a_game_to_its_end(mid_game, rng):
    if Level.EASY not in levels_of(mid_game.game):
        pytest.skip("The game has no `easy`.")
    for _ in range(MOST_MOVES):
        if waiting := mid_game.waiting():
            mid_game.apply(waiting[0], computer_choice(mid_game, waiting[0], Level.EASY, rng))
    assert mid_game.result


def test_easy_finds_a_legal_action_however_much_it_overlooks(played, rng, monkeypatch):
    if Level.EASY not in levels_of(played.game):
        pytest.skip("The game has no `easy`.")
    monkeypatch.setattr(played.game, "oversight", 1)
    for move in played.sample:
        if 1 < len(move.offered) <= FEW_ACTIONS:
            assert played.game.choose_easy(move.view, move.offered, rng) in move.offered
