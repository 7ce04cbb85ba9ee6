"""What the log tells can be followed without the board."""

from games.adversaries.cards import CardSet
from tests.games.adversaries.position import Side, position


def test_a_heal_between_two_hits_is_told():
    duel = position(["patron"], ["powder goblin"], cards=CardSet.shipped())
    duel.fight("M2 M1")
    assert [line for line in duel.log if "M1" in line][1:5] == [
        "Patron M1 withstands 3 damage.",
        "Patron M1 heals.",
        "Powder Goblin M2: Player 1's Patron M1 takes 2 damage.",
        "Patron M1 heals.",
    ]


def test_a_number_that_was_another_minions_is_called_new():
    duel = position(Side(["titan"], hand=["rat", "rat"], purse=9), ["rat"])
    duel.fight("M2 M1")
    duel.south.do("play rat", "play rat")
    assert duel.log[-2:] == ["Player 1 plays Rat as the new M2.", "Player 1 plays Rat M3."]
