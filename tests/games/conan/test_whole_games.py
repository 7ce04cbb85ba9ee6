"""Whatever is played, no piece or card is made, lost or put where it cannot be."""

import json
from collections import Counter
from itertools import product

import pytest

from games import GAMES
from games.engine.content import canonical
from tests.games.conan.combinations import EXPANSIONS
from tests.games.conan.position import BOX
from tests.games.conformance.playthrough import Playthrough, Setup

LONGEST_LABEL = 100


def short_of_pieces():
    """A set in which markers, raiders and tokens soon run out."""
    tables = json.loads(BOX.source)
    tables["limits"] |= {"forts": 2, "towers": 2, "raiders": 1, "units": 8, "hand": 5}
    for token in tables["tokens"].values():
        token["copies"] = 1
    return canonical(tables)


SETUPS = [
    Setup(GAMES["conan"], 2, {}, seed=0),
    Setup(GAMES["conan"], 4, {"ages": "2", **dict.fromkeys(EXPANSIONS, "on")}, seed=3),
    Setup(GAMES["conan"], 3, {}, seed=5, content=short_of_pieces()),
]


@pytest.fixture(scope="module", params=SETUPS, ids=str)
def played(request):
    return Playthrough(request.param)


@pytest.fixture(scope="module")
def states(played):
    return [played.saved(move.after).state for move in played.moves]


def test_pieces_stay_within_their_limits(states):
    for board in (state.board for state in states):
        limits = board.box.limits
        assert sum(board.raiders.values()) <= limits.raiders
        assert all(board.in_play(each) and not board[each].is_home for each in board.holdings)
        for seat, realm in enumerate(board.realms):
            markers = Counter(it.marker for it in board.holdings.values() if it.seat == seat)
            assert markers["fort"] + markers["city"] <= limits.forts
            assert markers["tower"] + markers["city"] <= limits.towers
            assert sum(realm.armies.values()) <= limits.units
            assert sum(realm.emissaries.values()) <= limits.emissaries
            assert min(realm.gold, realm.sorcery, realm.points) >= 0
            assert all(
                number > 0 for number in [*realm.armies.values(), *realm.emissaries.values()]
            )
            for province in realm.armies.keys() - {realm.home}:
                assert realm.armies[province] <= limits.army
                assert board.in_play(province) and not board[province].is_home


def test_armies_meet_only_in_a_fight(states):
    for board in (state.board for state in states):
        fought_over = board.contest and board.contest.province
        for seat, realm in enumerate(board.realms):
            for province in realm.armies.keys() - {fought_over}:
                assert seat in (board.holder(province), board.campaigner(province))
        assert all(board.campaigner(province) is not None for province in board.progress)


def test_every_card_and_token_is_in_one_place(states):
    for state in states:
        board, box = state.board, state.board.box
        held = [name for hand in state.hands for name in hand.strategy]
        assert sorted(state.strategy_deck + board.discards + held) == sorted(box.strategy)
        tokens = Counter([*state.bag, *board.quest.track, board.turn.token])
        for realm, hand, deck in zip(board.realms, state.hands, state.kingdom_decks, strict=True):
            cards = [*deck, *hand.kingdom, *realm.ready, *realm.exhausted, *realm.discards]
            assert Counter(cards) == box.kingdoms[realm.kingdom].deck
            tokens.update([*realm.tokens, *hand.tokens, hand.bonus])
        del tokens[None]
        assert tokens == {name: token.copies for name, token in box.tokens.items()}


def test_a_card_or_bonus_token_never_enters_or_leaves_a_hand_without_closing_undo(played, states):
    def held(state):
        return [
            (hand.cards, sorted([*hand.tokens, *filter(None, [hand.bonus])]))
            for hand in state.hands
        ]

    for move, before, after in zip(played.moves[1:], states, states[1:], strict=False):
        assert held(before) == held(after) or any(event.reveals for event in move.events)


def test_the_actions_that_are_listed_are_all_those_with_no_objection(played):
    for move in played.visited:
        saved = played.saved(move.before)
        state, step, seat = saved.state, saved.stack[-1], move.seat
        imaginable = (
            verb(*values)
            for verb in played.game.verbs
            if not step.untimely(state, seat, verb)
            for values in product(*(each.values(state) for each in verb.arguments().values()))
        )
        assert {it for it in imaginable if not it.objection(state, seat)} == set(move.offered)


def test_no_label_is_cut_short(played):
    for move in played.moves[::5]:
        assert max(len(each.caption(move.view).label) for each in move.offered) <= LONGEST_LABEL
