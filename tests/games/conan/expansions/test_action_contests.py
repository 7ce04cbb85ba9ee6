"""The Action Contest: its dice and odds, what it costs Conan, and being neutralised."""

from dataclasses import replace
from math import sqrt

import pytest

from games.conan.expansions.action_contests import contest
from games.conan.expansions.action_contests.conan import conan_alone
from games.conan.expansions.action_contests.state import quarry_named
from games.conan.expansions.creatures import Creatures
from games.conan.expansions.ravenloft.actions import party_of
from games.conan.model import odds
from games.engine import Dice, Play
from tests.games.conan.expansions.positions import (
    LAST_TOKEN,
    bid,
    empty_the_track,
    estate,
    haunted,
    pass_turn,
    with_conan,
)
from tests.games.conan.position import (
    ATTACKER_HIT,
    AXE,
    CONAN,
    HIT,
    LONG_TRACK,
    MISS,
    SHIELD,
    Side,
    loss,
    win,
)

FOES = {
    1: ("Medusa", "Argos"),
    3: ("Werewolf", "Zingara"),
    4: ("Witch-Queen", "Khoraja"),
    5: ("Strahd", "Brythunia"),
}
"""By the dice that they roll against a player with four Priests."""
PERCENTAGES = {
    ("Kat",): (58.33, 33.33, 24.69, 18.11),
    ("Alissa", "Kat"): (85.42, 65.51, 55.56, 46.30),
    ("Conan",): (88.19, 74.65, 67.31, 59.97),
}
every_pairing = pytest.mark.parametrize(
    ("attackers", "dice", "percentage"),
    [
        (attackers, dice, percentage)
        for attackers, row in PERCENTAGES.items()
        for dice, percentage in zip(FOES, row, strict=True)
    ],
)
TRIALS = 1200


def facing(attackers, dice):
    places = {name.lower(): FOES[dice][1] for name in attackers}
    also = [estate("great-temple", priests=4), Creatures()]
    return haunted(conan_player="aquilonia", kobolds=0, also=also, **places)


@every_pairing
def test_an_attack_shows_its_exact_odds_first(attackers, dice, percentage):
    verb = "fight" if "Conan" in attackers else "hunt"
    caption = facing(attackers, dice).aquilonia.caption(f"{verb} {FOES[dice][0]}")
    assert caption.label.startswith(f"{percentage:.2f}%: ")
    assert f" against {dice}." in caption.detail
    assert max(map(len, caption)) <= 100


@every_pairing
def test_the_engines_dice_win_as_often_as_the_odds_say(attackers, dice, percentage):
    state, source = facing(attackers, dice).state, Dice(bytes(range(32)))
    board = state.board
    party = conan_alone(board, 0) if "Conan" in attackers else party_of(board, 0, attackers)
    expansions, wins = board.expansions, 0
    for _ in range(TRIALS):
        board.expansions = [each.copy() for each in expansions]
        wins += contest.fight(Play(state, [], source), party, FOES[dice][0])
    chance = percentage / 100
    assert wins / TRIALS == pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / TRIALS))


def test_an_action_contest_is_allowed_in_a_region_that_is_out_of_play():
    game = with_conan("Brythunia", dice=win(4, 5))
    assert not game.board.in_play("Brythunia")
    game.aquilonia.do("fight strahd")
    assert game.ravenloft.slain == ("Strahd",)


def test_only_the_attacker_scores_attacker_hits_and_only_conan_doubles():
    ours, theirs = [CONAN, ATTACKER_HIT, SHIELD, AXE], [CONAN, ATTACKER_HIT, AXE]
    conan = with_conan("Zingara", dice=ours + theirs)
    heroes = haunted(alissa="Zingara", kat="Zingara", dice=ours + theirs)
    conan.aquilonia.do("fight werewolf")
    heroes.aquilonia.do("hunt werewolf")
    assert (conan.board.last_roll.score, heroes.board.last_roll.score) == ("3–1", "2–1")


def test_the_villain_wins_a_tie_and_no_card_sorcery_priest_or_artifact_helps():
    armed = Side(
        hand=["Master Stroke"], sorcery=3, artifacts=["Sword of Atlantis", "Heart of Tammuz"]
    )
    tie = [HIT, MISS, MISS, MISS, HIT, MISS, MISS]
    game = with_conan("Zingara", armed, also=[estate("great-temple", priests=4)], dice=tie)
    game.aquilonia.do("fight werewolf")
    assert (game.contests.conan_neutralised, game.ravenloft.slain) == (True, ())
    assert "take military" in game.aquilonia.choices()


def test_conan_and_the_heroes_never_combine_or_fight_each_other():
    together = dict.fromkeys(["alissa", "kat", "conan"], "Zingara")
    game = haunted(**together, conan_player="aquilonia", dice=loss(4, 3))
    assert "is not a foe" in game.aquilonia.refusal("hunt conan")
    game.aquilonia.do("fight werewolf")
    assert "hunt werewolf" in game.aquilonia.choices()


def test_the_log_gives_the_attackers_dice_to_their_player():
    game = with_conan("Zingara", dice=win(4, 3))
    game.aquilonia.do("fight werewolf")
    assert [shown for event in game.events for shown in event.dice()] == [(0, [HIT.rank] * 4)]


def test_an_attack_in_place_of_conans_move_loses_the_token_even_at_his_destination():
    game = with_conan("Zingara", destination="Zingara", dice=win(4, 3))
    bag = len(game.state.bag)
    game.aquilonia.do("fight werewolf")
    assert (game.board.quest.track, game.aquilonia.tokens) == (LONG_TRACK[1:], ())
    assert (len(game.state.bag), game.state.bag[-1]) == (bag + 1, LONG_TRACK[0])
    assert "not a choice now" in game.aquilonia.refusal("ride argos quietly")
    game.aquilonia.do("take court", "ride argos quietly")
    assert game.board.conan == "Argos"


def test_conan_attacks_only_a_standing_foe_in_his_own_province():
    game = with_conan("Argos", slain=["Strahd"])
    assert "the Werewolf is in Zingara" in game.aquilonia.refusal("fight werewolf")
    assert game.aquilonia.refusal("fight strahd") == "There is no sign of Strahd on the map."
    assert game.aquilonia.refusal("fight medusa") == "There is no sign of Medusa on the map."


def test_an_attack_with_a_die_can_follow_his_move_and_takes_the_whole_die_but_no_token():
    game = with_conan("Argos", destination="Zingara", dice=win(4, 3))
    game.aquilonia.do("ride zingara quietly", "token keep", "take court", "fight werewolf")
    assert (game.waiting, game.board.quest.track) == (["turan"], LONG_TRACK[1:])


def test_a_wild_die_gives_no_attack():
    game = with_conan("Zingara", fate=["wild", "military"])
    game.aquilonia.do("ride zingara quietly", "take court")
    assert "not a choice now" in game.aquilonia.refusal("fight werewolf")


@pytest.mark.parametrize(("action", "down"), [("fight werewolf", []), ("rouse now", ["Conan"])])
def test_another_players_die_neither_attacks_with_conan_nor_stands_him_up(action, down):
    game = with_conan("Zingara", conan_player="turan", down=down)
    game.aquilonia.do("take court", "token keep")
    assert "not a choice now" in game.aquilonia.refusal(action)


def test_a_neutralised_conan_has_no_effect_on_rolls():
    board = with_conan("Ophir", conan_player="turan", down=["Conan"]).board
    for seat in board.seats:
        attack, defence = odds.pools(board, odds.assault(board, seat, "Ophir", 3))
        assert attack.edges + defence.edges == ()


def test_conan_stands_up_in_place_of_his_next_move_and_the_token_is_lost():
    game = with_conan("Koth", conan_player="turan", destination="Koth", down=["Conan"])
    pass_turn(game.aquilonia)
    assert (game.contests.conan_neutralised, game.board.quest.track) == (False, LONG_TRACK[1:])
    assert (game.turan.tokens, game.turan.choices()[0]) == ((), "take military")


def just_stood_up(**details):
    """Turan's Conan has stood up in Zingara, and Turan is to take a die."""
    game = with_conan("Zingara", conan_player="turan", down=["Conan"], **details)
    pass_turn(game.aquilonia)
    return game


def test_a_die_cannot_move_a_conan_who_stood_up_this_turn_but_he_may_raid_or_attack():
    game = just_stood_up()
    game.turan.do("take court")
    assert "only just stood up" in game.turan.view.prompt
    assert "stays here for this turn" in game.aquilonia.view.about("Zingara")
    assert "only just stood up" in game.turan.refusal("ride argos quietly")
    assert game.turan.choices() == [
        "ride zingara quietly",
        "ride zingara raiding",
        "fight werewolf",
    ]


def test_conan_moves_again_in_the_turn_after_he_stood_up():
    game = just_stood_up()
    pass_turn(game.turan)
    game.aquilonia.end_turn()
    game.turan.do("ride argos quietly")
    assert game.board.conan == "Argos"


@pytest.mark.parametrize(("when", "still_down"), [("now", False), ("later", True)])
def test_a_die_can_only_stand_a_neutralised_conan_up_and_the_court_action_follows(when, still_down):
    game = with_conan("Zingara", dice=loss(4, 3))
    game.aquilonia.do("fight werewolf", "take court")
    assert "Conan is neutralised" in game.aquilonia.view.prompt
    for action in ("ride argos quietly", "ride zingara raiding", "fight werewolf"):
        assert "Conan is neutralised" in game.aquilonia.refusal(action)
    game.aquilonia.do(f"rouse {when}", "draw both")
    assert game.contests.conan_neutralised is still_down


def test_conan_stays_down_when_the_adventure_moves_him_and_his_player_changes():
    game = with_conan("Zingara", conan_player="turan", down=["Conan"], track=LAST_TOKEN)
    empty_the_track(game.aquilonia)
    bid(game, aquilonia=6, turan=0)
    assert (game.board.conan, game.board.conan_player) == ("Koth", game.aquilonia.seat)
    assert game.contests.conan_neutralised


def test_no_party_rolls_more_than_six_dice():
    board = with_conan("Zingara").board
    giant = replace(conan_alone(board, 0), dice=9)
    assert contest.pools(board, giant, quarry_named(board, "Werewolf"))[0].dice == 6
