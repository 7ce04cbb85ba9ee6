from collections import Counter
from random import Random

import pytest

from games.conan.components import Category
from games.conan.evaluation import scoring
from games.conan.evaluation.outlook import Outlook
from games.conan.model import odds, roll_options
from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment
from games.engine.wording import slug
from tests.games.conan.position import BOX, Side, position


@pytest.fixture(scope="module")
def tables():
    table, rng = Experiment("conan", [Level.NORMAL] * 2, {"ages": 1}, [], seed=2).start(0)
    found = []
    while waiting := table.waiting():
        found.append(table.copy())
        table.apply(waiting[0], computer_choice(table, waiting[0], Level.NORMAL, rng))
    return found


def unseen(state):
    rival = state.hands[1]
    piles = state.bag, state.strategy_deck, state.kingdom_decks[1], rival.cards, rival.tokens
    return Counter([*(name for pile in piles for name in pile), rival.bonus])


def test_a_sample_deals_the_same_unseen_cards_and_tokens_another_way(tables):
    samples = [table.sample(0, Random(1)) for table in tables]
    assert [unseen(each.state) for each in samples] == [unseen(each.state) for each in tables]
    assert samples[0].state.hands[1] != tables[0].state.hands[1]


def test_a_rival_who_has_declared_a_card_is_given_one_that_suits_the_roll():
    terrain = BOX.provinces["Nemedia"].track[0]
    played, held, *_ = (name for name, it in BOX.strategy.items() if terrain in it.terrains)
    game = position(
        Side(armies={"Aquilonia": 4}, hand=(played,)), Side(forts=("Nemedia",), hand=(held,))
    )
    game.aquilonia.do("take military", "attack nemedia aquilonia 4", f"commit {slug(played)}")
    game.aquilonia.do("roll once")
    hands = [game.table.sample(1, Random(seed)).state.hands[0] for seed in range(20)]
    assert len({hand.committed for hand in hands}) > 1
    for hand in hands:
        assert hand.committed == hand.strategy
        assert not roll_options.unsuited(game.board, odds.coming(game.board), 0, *hand.committed)


def test_a_rivals_sealed_bid_is_drawn_afresh(tables):
    bidding = tables[1]
    assert bidding.waiting() == [1]
    offers = {bidding.sample(1, Random(seed)).state.hands[0].offer.token for seed in range(100)}
    assert offers == set(BOX.bidding.tokens)


def test_a_lead_in_tokens_is_surer_the_nearer_the_end():
    def bonus(adventure):
        game = position(Side(tokens=("Monster 2",)), ages=1, adventure=adventure)
        return scoring.Tokens(Outlook(game.table.state)).held[0]

    even = len(Category) * BOX.scoring.tokens.sole / 2
    assert even < bonus(1) < bonus(4) < even + BOX.scoring.tokens.sole / 2


def crown_gain(**details):
    game = position(
        Side(tokens=("Monster 3",)), ages=1, adventure=4, conan_player="aquilonia", **details
    )
    return game.table.features()[0][0]


def test_the_crown_counts_only_while_conan_can_be_home_in_time():
    assert crown_gain(conan="Aquilonia", track=("Monster 1",)) > 0.1
    assert crown_gain(conan="Hyrkania", track=("Monster 1",)) == 0
