"""What a side can say in a contest: commit cards, roll or give a plan, reroll, retreat."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from games.conan.components import RollCard
from games.conan.model import odds, roll_options
from games.conan.model.board import Board, add
from games.conan.model.dice import Matchup
from games.conan.model.records import Contest
from games.conan.model.state import ConanPlay, ConanState, Hand, Plan
from games.conan.rules.contests import results, roll
from games.conan.verbs import Destination, HandCard, Verb, choice_argument
from games.conan.view import ConanView
from games.engine import Argument, Caption, Seat
from games.engine.wording import count, percent, series, slug, tally


def contest_on(board: Board) -> Contest:
    assert board.contest
    return board.contest


@dataclass(frozen=True, slots=True)
class Commit(Verb):
    """Add a strategy, table or instant card to the coming roll."""

    verb = "commit"
    title = "Choose cards yourself"
    several = True
    settles = False

    card: HandCard

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board, hand = state.board, state.hands[seat]
        cards = dict.fromkeys(roll_options.at_hand(board, seat, hand))
        if roll_options.has_strategy(board, hand.committed):
            cards = dict.fromkeys(name for name in cards if name not in board.box.strategy)
        return map(cls.of, roll_options.suited(board, odds.coming(board), seat, cards))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board, hand = state.board, state.hands[seat]
        if self.card not in roll_options.at_hand(board, seat, hand):
            if self.card in hand.committed:
                return f"You have already committed {self.card}."
            if self.card in hand.kingdom + board.realms[seat].exhausted:
                return f"{self.card} must first be paid for, on your turn, before you take a die."
            return f"You do not hold {self.card}."
        return self._misfit(board, odds.coming(board), seat, hand)

    def _misfit(self, board: Board, matchup: Matchup, seat: Seat, hand: Hand) -> str | None:
        if self.card in board.box.strategy and roll_options.has_strategy(board, hand.committed):
            return "You may play only one strategy card in a roll."
        return roll_options.unsuited(board, matchup, seat, self.card)

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        other = "other " if state.hands[seat].committed else ""
        return f"You have no {other}card that would count in this roll."

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        play.state.hands[seat].committed += (self.card,)

    def caption(self, view: ConanView) -> Caption:
        board = view.board
        card = board.box.catalogue()[self.card]
        if isinstance(card, RollCard) and card.reacts:
            return Caption(f"Arm {self.card}, spent only if needed", card.summary)
        cards = (*view.hand.committed, self.card)
        chance = roll_options.chance_with(board, odds.coming(board), view.seat, cards)
        return Caption(f"{self.card}: {percent(chance)} to win", view.summary_of(self.card))

    def meaning(self, view: ConanView) -> str:
        return f"Commit {self.card}"


_PLANS = tuple(Plan)
_STANDING_PLANS = tuple(plan for plan in Plan if not plan.retreats)
_FIGHT_PLANS = {
    Plan.PRUDENT: "Plan: best cards and rerolls; retreat if the odds turn",
    Plan.ALL_OUT: "Plan: best cards and rerolls, to the last unit",
    Plan.CAUTIOUS: "Plan: spend nothing; retreat if the odds turn",
    Plan.THRIFTY: "Plan: spend nothing, to the last unit",
}
_ROLL_PLANS = {
    Plan.ALL_OUT: ", best cards and rerolls",
    Plan.THRIFTY: ", never rerolling",
    Plan.ONCE: ", and ask me to reroll",
}


@dataclass(frozen=True, slots=True)
class RollDice(Verb):
    """Roll once, or give a plan for the rest of the contest."""

    verb = "roll"
    title = "Roll, or give a plan"

    plan: Annotated[Plan, choice_argument("plan", "Once, or a plan for the whole contest", Plan)]

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        if cls.of(Plan.ONCE).objection(state, seat):
            return iter(())
        return map(cls.of, _PLANS if roll_options.refuges(state.board, seat) else _STANDING_PLANS)

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        if self.plan.retreats and not roll_options.refuges(board, seat):
            return "That plan retreats, and you cannot retreat from this contest."
        if contest_on(board).forced:
            matchup = odds.coming(board)
            if odds.march_cost(board, matchup, state.hands[seat].committed) >= matchup.attackers:
                return "A forced march costs a unit, and one must remain."
        return None

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        return cls(Plan.ONCE).objection(state, seat) or ""

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        if self.plan is not Plan.ONCE:
            play.state.hands[seat].plan = self.plan
            contest_on(play.state.board).planned += (seat,)

    def caption(self, view: ConanView) -> Caption:
        board, seat = view.board, view.seat
        matchup, cards = odds.coming(board), view.hand.committed
        if self.plan.spends:
            cards = roll_options.best_cards(board, matchup, seat, view.hand)
        chance = percent(roll_options.chance_with(board, matchup, seat, cards))
        played = f"Plays {tally(cards) or 'no card'}."
        if not matchup.strife.is_fight:
            label = "March on" if matchup.forced else "Roll"
            return Caption(f"{label}{_ROLL_PLANS[self.plan]}: {chance}", played)
        whole = odds.fight_forecast(board, matchup, seat, cards)
        label = _FIGHT_PLANS.get(self.plan, "Roll once, then ask me")
        return Caption(label, f"{chance} this roll, {percent(whole)} to the end. {played}")


def _payments(state: ConanState) -> list[str]:
    board = state.board
    artifacts = [name for name, artifact in board.box.artifacts.items() if artifact.rerolls]
    return [
        roll_options.SORCERY,
        *artifacts,
        *(it for each in board.expansions for it in each.payments),
    ]


@dataclass(frozen=True, slots=True)
class Reroll(Verb):
    """Pay to roll all your dice again."""

    verb = "reroll"
    title = "Reroll"

    payment: Annotated[str, Argument("way to pay", "What to pay with", _payments, slug)]

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, roll_options.payments(state.board, seat))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        if self.payment not in roll_options.payments(state.board, seat):
            return f"You have no {self.payment} left to pay for a reroll with."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        if self.payment == roll_options.SORCERY:
            board.realms[seat].sorcery -= 1
        elif self.payment in board.artifacts:
            add(board.rerolls_used, self.payment, 1)
        else:
            seller = next(each for each in board.expansions if self.payment in each.payments)
            seller.pay(seat, self.payment)
        roll.reroll(play, seat, self.payment, attack=seat == contest_on(board).attacker)

    def caption(self, view: ConanView) -> Caption:
        chance = percent(roll_options.reroll_chance(view.board, view.seat))
        return Caption(f"Reroll with {self.payment}: {chance}")


@dataclass(frozen=True, slots=True)
class Retreat(Verb):
    """Leave a siege or battle between two rolls, or a province whose alliance is broken."""

    verb = "retreat"
    title = "Retreat"

    province: Destination

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, roll_options.refuges(state.board, seat))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        contest, refuges = state.board.contest, roll_options.refuges(state.board, seat)
        if contest and not contest.strife.is_fight:
            return "Only a siege or a battle can be retreated from."
        if not refuges:
            return "You cannot retreat: you are besieged, or have no friendly province beside you."
        if contest and not contest.rolls:
            return "Nobody retreats before the first roll."
        if self.province not in refuges:
            return f"You can retreat only to {series(refuges, 'or')}."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        if evicted := play.state.board.turn.evicted:
            results.evacuate(play, seat, evicted, self.province)
        else:
            results.retreat(play, seat, self.province)

    def caption(self, view: ConanView) -> Caption:
        board = view.board
        army = board.units(view.seat, board.turn.evicted or contest_on(board).province)
        excess = army - board.room(view.seat, self.province)
        if board.turn.evicted and excess > 0:
            return Caption(f"Retreat to {self.province}", f"{excess} must then go elsewhere.")
        cost = f", losing {count(excess, 'unit')}" if excess > 0 else ""
        return Caption(f"Retreat to {self.province}{cost}")
