"""Crowning Conan, final scoring, and conceding."""

import pytest

from games.engine import Result
from tests.games.conan.position import BOX, FIRST_EDITION, Side, after_adventure, position, win


def at_the_throne(*sides, adventure=9, conan="Aquilonia", **details):
    """An adventure has ended with Aquilonia leading Conan."""
    details |= {"adventure": adventure, "conan": conan, "conan_player": "aquilonia"}
    return after_adventure(*sides, **details)


def ending(*sides, **details):
    return after_adventure(*sides, adventure=12, **details)


def points(game):
    """Without the point that each has for a shared lead in gold."""
    return [realm.points - 1 for realm in game.board.realms]


@pytest.mark.parametrize(
    ("ages", "adventure", "offered"),
    [
        *[(3, 8, False), (3, 9, True), (3, 12, True)],
        *[(2, 4, False), (2, 5, True)],
        *[(1, 2, False), (1, 3, True), (1, 4, True)],
    ],
)
def test_conan_is_crowned_only_in_the_last_age_and_late_in_a_single_one(ages, adventure, offered):
    game = at_the_throne(ages=ages, adventure=adventure)
    assert ("crown monster" in game.aquilonia.choices()) is offered


@pytest.mark.parametrize("conan", ["Ophir", "Turan"])
def test_conan_is_crowned_only_in_his_own_players_home(conan):
    game = at_the_throne(Side(forts=["Ophir"]), conan=conan)
    assert (game.board.pretender, game.board.quest.number) == (None, 10)


def test_the_crown_is_offered_before_the_next_adventure_is_shown_and_may_be_declined():
    game = at_the_throne()
    assert game.board.quest.number == 9
    game.aquilonia.do("done")
    assert (game.board.quest.number, game.board.conan, game.table.result) == (10, "Koth", None)


def test_a_crowning_scores_three_and_only_the_king_scores_for_the_tokens_he_leads_in():
    king = Side(tokens=["Monster 1"], bonus_tokens=["Monster 3"])
    game = at_the_throne(king, Side(tokens=["Monster 1"] * 3 + ["Treasure 3"]))
    game.aquilonia.do("crown monster")
    assert (points(game), game.table.result) == ([3 + 5, 0], Result((0,), "crowning"))


def test_a_king_can_still_lose_on_points():
    game = at_the_throne(Side(tokens=["Monster 1"]), Side(points=9))
    game.aquilonia.do("crown monster")
    assert game.table.result == Result((1,), "crowning")


@pytest.mark.parametrize("rival", [Side(tokens=["Monster 2"]), Side(bonus_tokens=["Monster 3"])])
def test_without_the_strictly_highest_total_the_pretender_is_out(rival):
    game = at_the_throne(Side(tokens=["Monster 2"], points=30), rival)
    game.aquilonia.do("crown monster")
    assert game.table.result == Result((1,), "beheading")


def test_the_beheaded_count_in_no_comparison_but_their_home_is_still_a_rivals():
    fallen = Side(tokens=["Treasure 3"], gold=20, crom=5)
    turan = Side(tokens=["Treasure 1"], gold=1, crom=1, forts=["Ophir"])
    objectives = ["Favoured by Crom", "Knocking at the Gates"]
    game = at_the_throne(fallen, turan, Side(), objectives=objectives)
    game.aquilonia.do("crown monster")
    assert game.turan.points == 2 + 2 + 3 + 3 + 5


def test_raids_income_and_objectives_come_before_the_bonuses_and_nothing_is_built():
    side = Side({"Zamora": 1}, towers=["Zamora", "Ophir"], points=4)
    raiders = {"Zamora": 2, "Ophir": 1}
    game = ending(side, Side(gold=3), raiders=raiders, objectives=["Far Horizons"])
    assert game.aquilonia.choices() == ["decree repel zamora", "done"]
    game.aquilonia.do("decree repel zamora", "done")
    assert (game.aquilonia.points, game.aquilonia.armies) == (4 - 1 + 2 + 3, {})


@pytest.mark.parametrize(("gold", "scores"), [((2, 1, 0), [3, 0, 0]), ((2, 2, 0), [1, 1, 0])])
def test_the_most_gold_scores_three_or_one_each(gold, scores):
    game = ending(*(Side(gold=each) for each in gold))
    assert [realm.points for realm in game.board.realms] == scores


@pytest.mark.parametrize(("crom", "scores"), [((2, 1), [3, 0]), ((2, 2), [1, 1]), ((0, 0), [0, 0])])
def test_the_most_crom_tokens_score_three_or_one_each_and_none_score_nothing(crom, scores):
    assert points(ending(*(Side(crom=each) for each in crom))) == scores


def test_the_highest_total_in_each_category_scores_five_or_two_each():
    aquilonia = Side(tokens=["Treasure 2"], bonus_tokens=["Monster 3"])
    turan = Side(tokens=["Monster 1", "Monster 1", "Treasure 1", "Treasure 1"])
    assert points(ending(aquilonia, turan)) == [5 + 2, 2]


@pytest.mark.parametrize(
    ("aquilonia", "turan", "winners"),
    [
        pytest.param(Side(points=1), Side(forts=["Koth"]), (0,), id="points"),
        pytest.param(Side(gold=1), Side(points=3, forts=["Koth"]), (1,), id="then provinces"),
        pytest.param(Side(gold=1), Side(points=3), (0,), id="then gold"),
        pytest.param(Side(), Side(), (0, 1), id="then shared"),
    ],
)
def test_the_most_points_win_and_ties_go_to_provinces_then_gold(aquilonia, turan, winners):
    assert ending(aquilonia, turan).table.result == Result(winners, "last-age")


def test_conceding_a_duel_ends_it():
    game = position()
    assert list(map(str, game.table.concede(0))) == ["Player 1 concedes."]
    assert game.table.result == Result((1,), "concession")


def test_a_conceding_kingdom_leaves_the_map_and_its_turns_are_skipped():
    turan = Side({"Koth": 2, "Zamora": 1}, {"Ophir": 1}, forts=["Zamora"], hand=["Ambush"])
    game = position(turan=turan, players=3, progress={"Koth": 1}, conan_player="turan")
    game.table.concede(game.turan.seat)
    board = game.board
    assert game.turan.armies == game.turan.emissaries == board.holdings == board.progress == {}
    assert (board.conan_player, board.discards) == (None, ["Ambush"])
    game.aquilonia.end_turn()
    assert game.waiting == ["stygia"]


def test_a_siege_stops_when_its_defender_concedes():
    game = position(Side({"Aquilonia": 2}), Side(forts=["Ophir"], hand=["Rally"]), players=3)
    game.aquilonia.do("take military", "attack ophir aquilonia 2", "roll all-out")
    game.table.concede(game.turan.seat)
    assert (game.board.campaigner("Ophir"), game.waiting) == (game.aquilonia.seat, ["stygia"])


def test_an_eviction_stops_when_the_evicted_concede():
    turan = Side({"Koth": 1}, towers=["Koth", "Khauran", "Zamora"])
    game = position(Side(emissaries={"Koth": 1}), turan, players=3, dice=win(1, 3))
    game.aquilonia.do("take intrigue", "intrigue koth")
    game.table.concede(game.turan.seat)
    assert (game.turan.armies, game.waiting) == ({}, ["stygia"])


def test_a_bid_is_opened_when_the_last_player_waited_for_concedes():
    game = after_adventure(players=3)
    game.aquilonia.do("bid 6")
    game.turan.do("bid 0")
    game.table.concede(game.stygia.seat)
    assert game.board.conan_player == game.aquilonia.seat


@pytest.mark.parametrize(("box", "told"), [(BOX, 1), (FIRST_EDITION, 0)], ids=["today", "first"])
def test_the_first_editions_log_gains_no_sentence_on_a_lead_that_a_crowning_shuts_out(box, told):
    game = at_the_throne(Side(tokens=["Monster 3"]), Side(tokens=["Treasure 3"]), box=box)
    game.aquilonia.do("crown monster")
    assert [event.kind for event in game.events].count("lead-unscored") == told
