"""The three artifacts and Conan's Favour."""

import pytest

from tests.games.conan.position import HIT, MISS, MISSES, Side, age_change, position


@pytest.mark.parametrize(
    ("category", "artifact"),
    [
        ("Monster", "Sword of Atlantis"),
        ("Treasure", "Cobra Crown"),
        ("Companion", "Heart of Tammuz"),
    ],
)
def test_an_artifact_goes_unasked_to_the_highest_total_with_bonus_tokens(category, artifact):
    holder = Side(tokens=[f"{category} 1"] * 3, artifacts=[artifact])
    game = age_change(holder, Side(tokens=[f"{category} 1"], bonus_tokens=[f"{category} 3"])).seal()
    assert game.board.artifacts == {artifact: game.turan.seat}
    assert (len(game.turan.tokens), len(game.turan.hand.tokens)) == (1, 1)


def test_on_a_tie_or_with_no_tokens_nobody_holds_it():
    holder = Side(tokens=["Monster 2"], artifacts=["Sword of Atlantis", "Cobra Crown"])
    assert age_change(holder, Side(tokens=["Monster 2"])).seal().board.artifacts == {}


@pytest.mark.parametrize(("points", "holder"), [((3, 1, 2), 1), ((3, 1, 1), None)])
def test_conans_favour_goes_to_whoever_alone_has_the_fewest_points(points, holder):
    game = age_change(*(Side(points=each) for each in points)).seal()
    assert game.board.artifacts.get("Conan's Favour") == holder


@pytest.mark.parametrize(
    ("artifact", "actions", "won"),
    [
        ("Sword of Atlantis", ["take military", "attack ophir aquilonia 1"], True),
        ("Sword of Atlantis", ["take intrigue", "intrigue koth"], False),
        ("Cobra Crown", ["take military", "attack ophir aquilonia 1"], False),
        ("Cobra Crown", ["take intrigue", "intrigue koth"], True),
    ],
)
def test_the_sword_wins_military_ties_and_the_crown_ties_in_intrigue(artifact, actions, won):
    game = position(Side({"Aquilonia": 1}, {"Koth": 1}, artifacts=[artifact]), dice=MISSES)
    game.aquilonia.do(*actions)
    assert game.rolls[0].won is won


def test_the_heart_gives_one_free_reroll_in_each_adventure():
    side = Side({"Aquilonia": 3}, artifacts=["Heart of Tammuz"])
    game = position(side, track=(), dice=[*[MISS] * 6, HIT, HIT, HIT, *MISSES])
    game.aquilonia.do("take military", "attack argos aquilonia 3", "reroll heart-of-tammuz")
    assert (game.board.progress, game.board.rerolls_used) == ({"Argos": 1}, {"Heart of Tammuz": 1})
    game.aquilonia.do("roll once")
    assert (game.aquilonia.armies, game.board.quest.number) == ({"Argos": 1}, 2)
    assert game.board.rerolls_used == {}


def test_conans_favour_adds_one_to_a_bid_and_wins_the_tie():
    game = position(Side(), Side(artifacts=["Conan's Favour"], points=9), track=())
    game.state.strategy_deck.clear()
    game.aquilonia.end_turn()
    game.aquilonia.do("bid 5")
    game.turan.do("bid 4")
    assert "Player 2 wins the bid for Conan, taking the tie by holding Conan's Favour." in game.log
