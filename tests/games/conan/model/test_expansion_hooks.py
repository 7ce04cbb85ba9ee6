"""A small expansion, to show that one can plug in without the base game knowing of it."""

from dataclasses import dataclass
from types import MappingProxyType

from games import Table
from games.conan.model.dice import Edge
from games.conan.model.expansion_hooks import Award, Expansion, Garrison, Moment
from games.conan.rules import supply
from games.conan.verbs import Verb
from games.engine import Caption
from tests.games.conan.position import HIT, Side, loss, position, win


@dataclass(frozen=True, slots=True)
class Pray(Verb):
    verb = "pray"
    title = "Pray"
    expansion = "ogres"

    def objection(self, state, seat):
        return None

    def perform(self, play, seat):
        play.state.board.expansion(Ogres).prayers += 1

    def caption(self, view):
        return Caption("Pray")


@dataclass(slots=True)
class Ogres(Expansion):
    option = "ogres"
    title = "Ogres"
    extra_verbs = MappingProxyType({Moment.COURT: (Pray,)})
    payments = ("prayer",)

    ogres: int = 2
    prayers: int = 0

    def garrison(self, board, province):
        return Garrison("the Ogres", self.ogres) if province == "Ophir" and self.ogres else None

    def garrison_loses(self, play, province, victor):
        self.ogres -= 1
        if not self.ogres:
            supply.gain(play, victor, gold=6)

    def edges(self, board, matchup, *, attacking):
        return [Edge("Blessing", dice=1)] if attacking and matchup.province == "Argos" else []

    def can_pay(self, seat, payment):
        return self.prayers > 0

    def pay(self, seat, payment):
        self.prayers -= 1

    def income(self, board, seat):
        return 2

    def final_awards(self, board, seat):
        return [Award(9, "piety")] if seat == 1 else []


def test_its_state_is_saved_and_each_view_has_a_copy():
    game = position(expansions=[Ogres(prayers=1)])
    before = game.turan.view
    game.aquilonia.do("take court", "token keep", Pray())
    assert before.board.expansion(Ogres).prayers == 1
    assert Table.load(game.table.dump()).view(None).board.expansion(Ogres) == Ogres(prayers=2)


def test_a_garrison_is_besieged_and_pays_before_any_forced_march():
    game = position(Side({"Aquilonia": 3}), expansions=[Ogres()], dice=win(3, 2) * 2)
    game.aquilonia.do("take military", "attack ophir aquilonia 3", "roll thrifty")
    assert (game.aquilonia.gold, game.aquilonia.crom, game.board.contest.forced) == (6, 0, True)


def test_it_changes_dice_and_pays_for_rerolls():
    dice = loss(2, 3)[:-2] + win(0, 2) + [HIT, HIT]
    game = position(Side({"Aquilonia": 1}), expansions=[Ogres(prayers=1)], dice=dice)
    game.aquilonia.do("take military", "attack argos aquilonia 1", "reroll prayer")
    assert (game.board.progress, game.board.expansion(Ogres).prayers) == ({"Argos": 1}, 0)


def test_it_adds_to_income_and_to_the_final_score():
    game = position(expansions=[Ogres()], ages=1, adventure=4, track=["Monster 1"])
    game.aquilonia.do("take court", "token keep", "draw both")
    assert (game.turan.gold, game.table.result.winners) == (7, (game.turan.seat,))
