"""Who meets whom, for any results and any withdrawals."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.club import round_robin, schedule, standings, swiss
from storage.club.leagues import Entrant, Format, League, Pairing, Stage, Winner

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def league_of(players, kind, **terms):
    terms = {"deadline_hours": 48, "away_days": 7, "at_once": 3} | terms
    place = {"guild_id": 1, "channel_id": 1, "home_id": 1, "organiser_id": 1}
    entrants = [Entrant(league_id=0, number=n, user_id=n + 1, name=f"P{n}") for n in range(players)]
    return League(**place, **terms, name="L", game="any", format=kind, entrants=entrants)


def play_out(league, rng, leaving=0.0):
    """Yields it whenever it has moved on. Matches end, and people leave, in any order."""
    schedule.begin(league)
    while True:
        schedule.advance(league, now=1)
        yield league
        if league.stage is Stage.FINISHED:
            return
        for pairing in schedule.ready_to_open(league):
            pairing.thread_number = pairing.thread_id = 1
        if rng.random() < leaving:
            rng.choice(league.entrants).withdrawn = True
        if playing := schedule.under_way(league):
            rng.choice(playing).winner = rng.choice(list(Winner))


def fewest_repeats(players, met, byes):
    """By trying every way to pair them. A second bye is a repeat too."""

    @cache
    def best(left):
        if not left:
            return 0
        one, *others = left
        ways = [
            met[frozenset((one, other))] + best(tuple(each for each in others if each != other))
            for other in others
        ]
        return min([*ways, byes[one] + best(tuple(others))] if len(left) % 2 else ways)

    return best(tuple(players))


class TestSwiss:
    @seeded
    @given(
        st.integers(2, 9),
        st.integers(1, 9),
        st.sampled_from([0, 0.1, 0.5]),
        st.randoms(use_true_random=True),
    )
    def test_every_round_is_as_fair_as_it_can_be(self, players, rounds, leaving, rng):
        met, byes, seen, decided = Counter(), Counter(), 0, {}
        for league in play_out(league_of(players, Format.SWISS, rounds=rounds), rng, leaving):
            assert all(league.pairings[at] == pairing for at, pairing in decided.items())
            decided = {
                at: each.model_copy() for at, each in enumerate(league.pairings) if each.winner
            }
            before = league.model_copy(update={"pairings": league.pairings[:seen]})
            new, seen = league.pairings[seen:], len(league.pairings)
            if not new:
                continue
            ranked = [
                row.entrant.number for row in standings.table(before) if not row.entrant.withdrawn
            ]
            assert sorted(player for each in new for player in each.players) == sorted(ranked)

            least = fewest_repeats(ranked, met, byes)
            matches = [frozenset(each.players) for each in new if each.second is not None]
            rests = [each.first for each in new if each.second is None]
            assert sum(met[each] for each in matches) + sum(byes[each] for each in rests) == least
            for rest in rests:
                assert new[-1].winner is Winner.FIRST
                for lower in ranked[ranked.index(rest) + 1 :]:
                    others = [each for each in ranked if each != lower]
                    assert byes[lower] + fewest_repeats(others, met, byes) > least
            met.update(matches)
            byes.update(rests)

    def test_the_upper_half_meets_the_lower_half_at_first(self):
        pairs = swiss.pair([swiss.Player(number) for number in range(8)])
        assert pairs == [(0, 4), (5, 1), (2, 6), (7, 3)]

    def test_winners_meet_winners(self):
        points = (1, 1, 0, 0)
        pairs = swiss.pair([swiss.Player(*each) for each in enumerate(points)])
        assert set(map(frozenset, pairs)) == {frozenset((0, 1)), frozenset((2, 3))}

    @seeded
    @given(st.integers(8, 24), st.randoms(use_true_random=True))
    def test_nobody_has_one_seat_more_than_twice_over(self, players, rng):
        *_, league = play_out(league_of(players, Format.SWISS), rng)
        matches = [each for each in league.pairings if each.second is not None]
        firsts = Counter(each.first for each in matches)
        firsts.subtract(each.second for each in matches)
        assert max(map(abs, firsts.values())) <= 2

    @pytest.mark.parametrize(
        ("players", "asked", "rounds"),
        [(2, None, 1), (12, None, 4), (128, None, 7), (4, 9, 3), (5, 9, 5)],
    )
    def test_there_are_enough_rounds_to_find_a_winner_and_too_few_to_force_a_repeat(
        self, players, asked, rounds
    ):
        schedule.begin(league := league_of(players, Format.SWISS, rounds=asked))
        assert league.rounds == rounds

    def test_the_most_players_are_all_paired(self):
        schedule.begin(league := league_of(128, Format.SWISS))
        schedule.advance(league, now=1)
        assert sorted(each for pairing in league.pairings for each in pairing.players) == [
            *range(128)
        ]


class TestRoundRobin:
    @pytest.mark.parametrize("players", [2, 3, 4, 5, 12, 31, 32])
    def test_everyone_meets_everyone_once_and_seats_alternate(self, players):
        pairs = [pair for each in round_robin.rounds(players) for pair in each]
        assert sorted(map(sorted, pairs)) == sorted(map(list, combinations(range(players), 2)))
        for player in range(players):
            seats = "".join(str(pair.index(player)) for pair in pairs if player in pair)
            assert abs(seats.count("0") - seats.count("1")) <= 1
            assert "000" not in seats
            assert "111" not in seats

    @seeded
    @given(
        st.integers(2, 9),
        st.integers(1, 4),
        st.sampled_from([0, 0.1]),
        st.randoms(use_true_random=True),
    )
    def test_nobody_has_too_many_matches_and_no_two_free_players_wait(
        self, players, at_once, leaving, rng
    ):
        for league in play_out(
            league_of(players, Format.ROUND_ROBIN, at_once=at_once), rng, leaving
        ):
            ready = schedule.ready_to_open(league)
            playing = [*schedule.under_way(league), *ready]
            busy = Counter(player for each in playing for player in each.players)
            assert max(busy.values(), default=0) <= at_once
            assert not any(schedule.withdrawn_seats(league, each) for each in ready)
            for pairing in league.pairings:
                if pairing.winner is None and pairing not in playing:
                    assert max(busy[each] for each in pairing.players) == at_once


@pytest.mark.parametrize("kind", Format)
def test_a_league_that_everyone_leaves_ends_with_no_winner(kind):
    schedule.begin(league := league_of(5, kind))
    for entrant in league.entrants:
        entrant.withdrawn = True
    schedule.advance(league, now=1)
    assert (league.stage, standings.champions(league)) == (Stage.FINISHED, [])


class TestTheTable:
    def table(self, kind, players, *results):
        league = league_of(players, kind, stage=Stage.FINISHED)
        league.pairings = [
            Pairing(round=1, first=a, second=b, winner=winner) for a, b, winner in results
        ]
        return league, [
            (row.place, row.entrant.number, row.points, *row.tie_breaks)
            for row in standings.table(league)
        ]

    def test_in_a_round_robin_the_winner_of_their_own_match_is_ahead(self):
        beats = [(1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)]
        _, rows = self.table(Format.ROUND_ROBIN, 4, *((*each, "first") for each in beats))
        assert rows == [(1, 1, 2, 1, 3), (2, 0, 2, 0, 2), (3, 2, 1, 1, 1), (4, 3, 1, 0, 2)]

    def test_in_a_swiss_the_stronger_opponents_count_and_a_draw_is_a_half(self):
        results = [(0, 1, "first"), (2, 3, "first"), (0, 2, "draw"), (1, 3, "second")]
        _, rows = self.table(Format.SWISS, 4, *results)
        assert rows == [
            (1, 2, 1.5, 2.5, 1.75),
            (2, 0, 1.5, 1.5, 0.75),
            (3, 3, 1, 1.5, 0),
            (4, 1, 0, 2.5, 0),
        ]

    def test_those_who_cannot_be_parted_share_the_win(self):
        league, _ = self.table(Format.SWISS, 2, (0, 1, "draw"))
        assert standings.champions(league) == league.entrants

    def test_whoever_left_keeps_their_points_for_the_tie_breaks_and_cannot_win(self):
        league, before = self.table(
            Format.SWISS, 3, (0, 1, "first"), (2, None, "first"), (0, 2, "first")
        )
        league.entrants[0].withdrawn = True
        after = [
            (row.entrant.number, row.points, *row.tie_breaks) for row in standings.table(league)
        ]
        assert sorted(after) == sorted(row[1:] for row in before)
        assert standings.champions(league) == [league.entrants[2]]
