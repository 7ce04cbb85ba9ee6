"""A view has every roll that a post or a panel may have to show."""

from collections import Counter

from games.conan.model.dice import ContestKind
from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment
from tests.games.conan.expansions.positions import haunted
from tests.games.conan.position import HIT, MISS, Side, loss, position, win


def seen(game):
    return [(contest.last.title, contest.scores) for contest in game.table.view(None).contests]


def test_a_siege_is_kept_roll_by_roll_apart_from_the_campaign_that_follows():
    dice = loss(4, 2) + win(3, 2) + win(3, 2) + win(2, 2)
    game = position(Side({"Aquilonia": 4}), Side({"Ophir": 1}, forts=["Ophir"]), dice=dice)
    game.aquilonia.do("take military", "attack ophir aquilonia 4", "roll thrifty", "roll thrifty")
    assert seen(game) == [("Siege in Ophir", ["0–2", "3–0", "3–0"]), ("Campaign in Ophir", ["2–0"])]
    assert (
        "Recent siege in Ophir: Player 1 against Player 2, 0–2, then 3–0, then 3–0."
        in game.table.view(None).description()
    )


def test_a_reroll_takes_the_place_of_the_dice_that_it_replaced():
    game = position(Side({"Ophir": 1}, sorcery=1), dice=[MISS, MISS, MISS, HIT])
    game.aquilonia.do("take military", "attack ophir ophir", "reroll sorcery")
    assert seen(game) == [("Campaign in Ophir", ["1–0"])]


def test_a_contest_is_kept_until_its_player_has_had_another_turn():
    game = position(Side({"Ophir": 1}), dice=win(1, 2))
    game.aquilonia.do("take military", "attack ophir ophir")
    game.turan.do("take military", "done")
    assert (seen(game), game.turan.view.focus) == ([("Campaign in Ophir", ["1–0"])], "Ophir")
    game.aquilonia.end_turn()
    assert (seen(game), game.turan.view.focus) == ([], None)


def test_a_campaigns_roll_says_whether_it_was_for_the_province():
    game = position(Side({"Ophir": 2}), dice=win(2, 2) + win(1, 2))
    game.aquilonia.do("take military", "attack ophir ophir", "roll thrifty")
    (contest,) = game.turan.view.contests
    assert [roll.last_step for roll in contest.rolls] == [False, True]


def test_the_heroes_and_conan_attacking_one_foe_are_two_contests():
    game = haunted(
        kat="Zingara", conan="Zingara", conan_player="aquilonia", dice=loss(2, 3) + win(4, 3)
    )
    game.aquilonia.do("hunt werewolf", "rest", "fight werewolf")
    rolls = [contest.last for contest in game.turan.view.contests]
    assert [(roll.strife, roll.attack.name) for roll in rolls] == [
        (ContestKind.ACTION, "Kat"),
        (ContestKind.ACTION, "Conan"),
    ]


def test_whoever_is_called_can_be_shown_every_roll_since_their_last_move():
    options = {"ages": 1, "ravenloft": True, "creatures": True}
    table, rng = Experiment("conan", [Level.NORMAL] * 4, options, [], seed=1).start(0)
    missed, most = {seat: [] for seat in range(4)}, 0
    while not table.result:
        seat = table.waiting()[0]
        kept = [roll for contest in table.view(seat).contests for roll in contest.rolls]
        assert Counter(missed[seat]) <= Counter((roll.turn, roll.title) for roll in kept)
        most, missed[seat] = max(most, len(missed[seat])), []
        for event in table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng)):
            for rolls in missed.values() if event.kind == "rolled" else ():
                rolls.append((event.roll.turn, event.roll.title))
    assert most > 1
