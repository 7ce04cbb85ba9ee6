"""Buildings, Philosophers and Priests."""

import pytest

from games import GAMES, Table
from games.conan.components import RollCard
from games.conan.components.effects import ForceReroll
from games.conan.expansions.cyclades import Building, Cyclades, Estate
from games.conan.rules.contests.orders import DEFENCE
from tests.games.conan.expansions.positions import LAST_TOKEN, empty_the_track, estate
from tests.games.conan.position import BOX, HIT, MISS, Side, position

NEAR_MISS = [MISS, MISS, MISS]
"""One die against two, which a reroll turns half of the time."""


def at_court(cyclades=None, gold=0):
    game = position(Side(gold=gold), fate=["wild", "military"], expansions=[cyclades or Cyclades()])
    game.aquilonia.do("take court")
    return game


def estate_of(player):
    return player.view.board.expansion(Cyclades).estate(player.seat)


def test_the_court_prompt_offers_to_build_and_recruit():
    assert at_court().aquilonia.view.prompt.endswith("build at home or recruit followers.")


def test_nothing_is_built_or_recruited_at_the_start():
    view = Table.start(GAMES["conan"], 2, bytes(32), {"cyclades": True}).view(None)
    assert [view.board.expansion(Cyclades).estate(seat) for seat in range(2)] == [Estate()] * 2


@pytest.mark.parametrize("building", ["academy", "great-temple", "grand-forum", "royal-palace"])
def test_a_building_takes_four_gold_and_the_whole_court_action(building):
    game = at_court(gold=9)
    game.aquilonia.do(f"build {building}")
    assert estate_of(game.aquilonia).buildings == (building,)
    assert (game.aquilonia.gold, game.aquilonia.hand.cards, game.waiting) == (5, (), ["turan"])


@pytest.mark.parametrize(("die", "tokens"), [("court", 1), ("wild", 0)])
def test_building_leaves_a_court_die_its_conan_action_and_a_wild_has_none(die, tokens):
    game = position(Side(gold=4), fate=[die, "military"], expansions=[Cyclades()])
    game.aquilonia.do("take court", *["token keep"] * tokens, "build academy")
    assert (len(game.aquilonia.tokens), game.aquilonia.gold) == (tokens, 0)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("build metropolis", "A Metropolis needs a Royal Palace first."),
        ("build academy", "You already have an Academy, and may build only one."),
        ("build grand forum", "Your Grand Forum would cost 4 gold and you have 3."),
        ("appoint priest kingdom", "A Priest needs a Great Temple first."),
        ("appoint both", "A Priest needs a Great Temple first."),
        ("appoint philosopher none", "A single follower comes with a kingdom card or a strategy"),
    ],
)
def test_a_refusal_names_its_rule(action, reason):
    assert at_court(estate("academy"), gold=3).aquilonia.refusal(action).startswith(reason)


@pytest.mark.parametrize(
    ("words", "philosophers", "priests", "cards"),
    [
        ("philosopher strategy", 1, 0, (0, 1)),
        ("priest kingdom", 0, 1, (1, 0)),
        ("both", 1, 1, (0, 0)),
    ],
)
def test_a_court_action_recruits_a_follower_and_a_card_or_one_of_each_for_free(
    words, philosophers, priests, cards
):
    player = at_court(estate("academy", "great-temple")).aquilonia
    player.do(f"appoint {words}")
    assert (estate_of(player).philosophers, estate_of(player).priests) == (philosophers, priests)
    assert (len(player.hand.kingdom), len(player.hand.strategy), player.gold) == (*cards, 0)


def test_a_player_has_at_most_four_of_each_follower():
    player = at_court(estate("academy", "great-temple", philosophers=3, priests=4)).aquilonia
    assert "already have 4 Priests" in player.refusal("appoint priest kingdom")
    assert "already have 4 Priests" in player.refusal("appoint both none")
    assert "appoint philosopher kingdom" in player.choices()


@pytest.mark.parametrize(
    ("philosophers", "forum", "metropolis"), [(0, 4, 10), (1, 3, 9), (3, 1, 7), (4, 1, 6)]
)
def test_each_philosopher_takes_a_gold_off_down_to_the_least_price(philosophers, forum, metropolis):
    for building, price in {"grand-forum": forum, "metropolis": metropolis}.items():
        player = at_court(
            estate("academy", "royal-palace", philosophers=philosophers), 10
        ).aquilonia
        player.do(f"build {building}")
        assert (player.gold, estate_of(player).philosophers) == (10 - price, philosophers)


@pytest.mark.parametrize(
    "contest",
    [("take military", "attack corinthia koth 1"), ("take intrigue", "intrigue corinthia")],
)
def test_a_priest_is_spent_for_the_one_reroll_of_a_roll(contest):
    side = Side({"Koth": 1}, {"Corinthia": 1}, forts=["Koth"], sorcery=1)
    priests = estate("great-temple", priests=2)
    attack = 1 if "take military" in contest else 2
    game = position(side, expansions=[priests], dice=[MISS] * (attack * 2 + 2))
    game.aquilonia.do(*contest, "reroll priest")
    assert (estate_of(game.aquilonia).priests, game.aquilonia.sorcery) == (1, 1)
    assert (game.waiting, game.dice.faces) == (["turan"], [])


def test_a_spent_priest_can_be_recruited_again():
    priests = estate("great-temple", priests=4)
    game = position(Side({"Aquilonia": 1}), expansions=[priests], dice=[*NEAR_MISS, MISS])
    game.aquilonia.do("take military", "attack ophir aquilonia 1", "reroll priest")
    game.turan.do("take military", "done")
    game.aquilonia.do("take court", "token keep", "appoint priest kingdom")
    assert estate_of(game.aquilonia).priests == 4


def test_a_priest_does_not_pay_for_a_card_that_costs_sorcery():
    [curse] = (
        name
        for name, card in BOX.cards.items()
        if isinstance(card, RollCard) and card.effect(ForceReroll)
    )
    side = Side({"Aquilonia": 1}, hand=[curse])
    priests = estate("great-temple", priests=1)
    game = position(side, expansions=[priests], dice=[HIT, HIT, MISS])
    game.aquilonia.do(
        "take military", "attack ophir aquilonia 1", f"commit {curse}", "roll thrifty"
    )
    assert (game.aquilonia.hand.cards, estate_of(game.aquilonia).priests) == ((curse,), 1)


def test_a_plan_spends_a_priest_before_any_sorcery():
    side = Side({"Aquilonia": 1}, hand=["Tribute"], sorcery=1)
    priests = estate("great-temple", priests=1)
    game = position(side, expansions=[priests], dice=[*NEAR_MISS, HIT])
    game.aquilonia.do("take military", "attack ophir aquilonia 1", "roll all-out")
    assert (estate_of(game.aquilonia).priests, game.aquilonia.sorcery) == (0, 1)


def test_a_standing_order_rerolls_with_a_priest():
    sides = Side(emissaries={"Corinthia": 1}), Side(towers=["Corinthia"])
    priests = estate("great-temple", seat=1, priests=1)
    game = position(*sides, expansions=[priests], dice=[HIT, MISS, MISS])
    game.aquilonia.do("take intrigue", "intrigue corinthia")
    assert game.table.question(game.turan.seat) is DEFENCE
    answer = DEFENCE.policy("prudent").answer(game.turan.view, game.table.actions(game.turan.seat))
    assert str(answer) == "reroll priest"


@pytest.mark.parametrize("ages", [1, 3])
def test_the_forum_pays_two_more_gold_at_an_age_change_and_before_final_scoring(ages):
    game = position(expansions=[estate("grand-forum")], ages=ages, adventure=4, track=LAST_TOKEN)
    empty_the_track(game.aquilonia)
    assert (game.aquilonia.gold, game.turan.gold) == (7, 5)


@pytest.mark.parametrize(("ages", "points"), [(1, 2), (3, 0)])
def test_a_metropolis_scores_two_points_at_the_end_and_not_before(ages, points):
    built = estate("royal-palace", "metropolis", seat=1)
    game = position(Side(gold=1), expansions=[built], ages=ages, adventure=4, track=LAST_TOKEN)
    empty_the_track(game.aquilonia)
    assert game.turan.points == points


def test_buildings_and_followers_are_on_the_text_board_until_their_owner_concedes():
    game = position(players=3, expansions=[estate(*Building, philosophers=1, priests=2)])
    view = game.table.view(None)
    assert "it has an Academy, a Great Temple, a Grand Forum" in view.about("Aquilonia")
    assert view.standings()[0].endswith("Royal Palace, Metropolis, 1 Philosopher, 2 Priests")
    game.table.concede(game.aquilonia.seat)
    assert "Academy" not in " ".join(game.table.view(None).description())
