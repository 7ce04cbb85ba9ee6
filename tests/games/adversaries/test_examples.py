"""One worked example for each thing that makes the game its own."""

from tests.games.adversaries.position import FIRST_EDITION, Side, Stone, Unit, new_game, position


def test_in_the_first_edition_only_the_second_player_starts_with_currency():
    game = new_game("plain", "plain", cards=FIRST_EDITION)
    assert game.up.purse == {"colourless": 2}
    game.skip_turns(1)
    assert game.up.purse == {"colourless": 4}


def test_what_resources_produce_comes_too_late_to_buy_another():
    duel = position(north=Side(resources=["pit"], reserve=["pit"]))
    duel.south.do("end")
    duel.north.do("buy pit")
    assert duel.north.purse == {"blood": 1}


def test_a_fusion_shows_its_price_and_result_and_covers_the_old_part():
    duel = position(Side([Unit("ogre", parts={"wolf": "head"})], hand=["orc"], purse=4))
    assert duel.south.caption("fuse orc onto M1 head left") == (
        "M1 + Orc's head and left arm: strength 5 → 8, for 4",
        "Ogre. Discards Wolf. Loses: fearsome.",
    )
    assert duel.south.refusal("fuse orc M1 head-arms").endswith("you need 2 more currency.")
    duel.south.do("fuse orc M1 head-left")
    assert (duel.strength("M1"), duel.south.camp.discard) == (8, ("Wolf",))


def test_opponents_intercept_unseen_and_the_attacker_divides_its_damage():
    game = position(["ogre"], ["wolf"], ["orc"], keystones={"K1": Stone("cairn", holder="north")})
    game.south.do("attack K1 with M1", "fight")
    assert game.waiting == ["north", "east"]
    unanswered = game.east.view.pending()
    game.north.do("intercept M1 with M2", "stand")
    assert game.east.view.pending() == unanswered
    game.east.do("intercept M1 with M3", "stand")
    assert game.south.choices() == ["kill M2", "kill M3"]
    game.south.do("kill M2")
    assert (game.minions, game.north.keystones) == ({"M3": "Orc"}, ["K1"])


def test_ending_the_turn_with_attacks_declared_hands_off_only_once():
    duel = position(Side(["titan"], hand=1, purse=3), ["rat"])
    duel.south.do("attack K1 M1", "end")
    duel.north.do("stand")
    assert (duel.south.keystones, duel.up) == (["K1"], duel.north)
