"""The course of a contest: each side prepares, the dice fall, the loser may reroll."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from games.conan.model import odds, roll_options
from games.conan.model.records import Contest
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules.ask_steps import Ask, ConanStep
from games.conan.rules.contests import results
from games.conan.rules.contests.actions import Commit, Reroll, Retreat, RollDice, contest_on
from games.conan.rules.contests.orders import DEFENCE, FIGHTING_ON
from games.conan.rules.contests.roll import force_reroll, throw
from games.conan.verbs import Done, Verb
from games.engine import Action, Question, Seat
from games.engine.wording import count, percent


def begin(play: ConanPlay, contest: Contest) -> None:
    play.state.board.contest = contest
    _go_on(play)


def abandon(play: ConanPlay) -> None:
    """Stop a contest that one side has left the game in the middle of."""
    results.close(play.state)
    _go_on(play)


def _go_on(play: ConanPlay) -> None:
    """Drop what is left of this roll, and start the next if there is one."""
    play.stack[:] = [
        step
        for step in play.stack
        if not isinstance(step, Prepare | ThrowDice | OfferReroll | ApplyRoll)
    ]
    if contest := play.state.board.contest:
        sides = contest.sides
        play.then(*map(Prepare, sides), ThrowDice(), *map(OfferReroll, sides), ApplyRoll())


def _question(contest: Contest, seat: Seat) -> Question | None:
    if seat == contest.defender:
        return DEFENCE
    return FIGHTING_ON if contest.strife.is_fight and (contest.rolls or contest.roll) else None


@dataclass(slots=True)
class Prepare(Ask):
    """Before a roll, a side is asked once: for its cards, and whether it stays at all."""

    awaited = "cards and a roll in a contest"
    verbs = (RollDice, Commit, Retreat, Done)

    kind: Literal["prepare"] = "prepare"

    def worth_asking(self, state: ConanState) -> bool:
        board, seat = state.board, self.seat
        contest, hand = contest_on(board), state.hands[seat]
        if seat in contest.planned:
            return False
        if contest.forced or hand.cards or roll_options.refuges(board, seat):
            return True
        # A plan would settle this side's rerolls for the whole fight.
        if contest.strife.is_fight and any(roll_options.payments(board, seat)):
            return True
        return bool(hand.committed) or any(Commit.offers(state, seat))

    def question(self, state: ConanState, seat: Seat) -> Question | None:
        return _question(contest_on(state.board), seat)

    def named(self, state: ConanState, seat: Seat) -> Iterable[type[Verb]]:
        contest = contest_on(state.board)
        if contest.forced:
            alone = state.board.units(seat, contest.province) == 1
            return (RollDice, Commit) if alone else ()
        return () if contest.strife.is_fight else (Commit,)

    def prompt(self, state: ConanState, seat: Seat) -> str:
        board = state.board
        contest = contest_on(board)
        if contest.forced:
            offer, army = (
                f"Force a march in {contest.province}?",
                board.units(seat, contest.province),
            )
            if army == 1:
                return f"{offer} Your last unit can, only if you commit a card that makes it free."
            return f"{offer} It costs one of your {army} units."
        role = "you attack" if seat == contest.attacker else "you defend"
        if not contest.strife.is_fight:
            return f"{contest.title}: {role}. Commit any cards, then roll."
        leave = ", or retreat" if any(Retreat.offers(state, seat)) else ""
        return f"{contest.title}: {role}. Give a plan for the whole fight, or roll once{leave}."

    def answer(self, play: ConanPlay, seat: Seat, action: Action[Any, Any]) -> None:
        Ask.answer(self, play, seat, action)
        if isinstance(action, Done):
            abandon(play)
        elif isinstance(action, Retreat):
            _go_on(play)

    def run(self, play: ConanPlay) -> None:
        board, seat = play.state.board, self.seat
        contest, hand = contest_on(board), play.state.hands[seat]
        matchup = odds.coming(board)
        if hand.plan.spends:
            hand.committed = roll_options.best_cards(board, matchup, seat, hand)
        ways_out = (it for it in Retreat.offers(play.state, seat) if board.room(seat, it.province))
        if hand.plan.retreats and (retreat := next(ways_out, None)):
            chance = odds.fight_chance(board, matchup, {seat: hand.committed})
            if odds.for_side(matchup, seat, chance) < roll_options.HOPELESS:
                self.answer(play, seat, retreat)
                return
        if roll_options.has_strategy(board, hand.committed):
            contest.carded += (seat,)


@dataclass(slots=True)
class ThrowDice(ConanStep):
    kind: Literal["throw"] = "throw"

    def run(self, play: ConanPlay) -> None:
        throw(play)


@dataclass(slots=True)
class OfferReroll(Ask):
    """A side that is losing may pay to roll again, once, if that could win."""

    awaited = "the choice of a reroll"
    verbs = (Reroll, Done)

    kind: Literal["offer-reroll"] = "offer-reroll"

    def worth_asking(self, state: ConanState) -> bool:
        board, seat = state.board, self.seat
        if seat in contest_on(board).planned:
            return False
        return (
            any(roll_options.payments(board, seat)) and roll_options.reroll_chance(board, seat) > 0
        )

    def question(self, state: ConanState, seat: Seat) -> Question | None:
        return _question(contest_on(state.board), seat)

    def prompt(self, state: ConanState, seat: Seat) -> str:
        roll = contest_on(state.board).roll
        assert roll
        chance = percent(roll_options.reroll_chance(state.board, seat))
        tied = roll.attack.successes == roll.defence.successes
        losing = f"losing the tie at {roll.score}" if tied else f"losing {roll.score}"
        return f"{roll.title}: you are {losing}. A reroll wins {chance} of the time."

    def run(self, play: ConanPlay) -> None:
        state, seat = play.state, self.seat
        if (
            state.hands[seat].plan.spends
            and roll_options.reroll_chance(state.board, seat) >= roll_options.WORTH_A_REROLL
            and (reroll := next(Reroll.offers(state, seat), None))
        ):
            reroll.perform(play, seat)


@dataclass(slots=True)
class ApplyRoll(ConanStep):
    """Armed cards have the last word, and then the roll stands."""

    kind: Literal["settle"] = "settle"

    def run(self, play: ConanPlay) -> None:
        contest = contest_on(play.state.board)
        for seat in contest.sides:
            force_reroll(play, seat)
        assert contest.roll
        won, contest.roll = contest.roll.won, None
        contest.rolls += 1
        height = len(play.stack)
        results.settle(play, contest, won=won)
        if contest.defender is not None and play.state.board.turn.evicted:
            play.then(Evict(contest.defender))
        for hand in play.state.hands:
            hand.committed = ()
        # Whatever the spoils set in motion, such as a reward, comes before the next roll.
        first = play.stack[height:]
        del play.stack[height:]
        _go_on(play)
        play.stack.extend(first)


@dataclass(slots=True)
class Evict(Ask):
    """The units of a broken alliance leave. Their owner is asked if they have a choice of roads."""

    awaited = "the withdrawal of units"
    verbs = (Retreat,)

    kind: Literal["evict"] = "evict"

    def question(self, state: ConanState, seat: Seat) -> Question | None:
        return DEFENCE

    def prompt(self, state: ConanState, seat: Seat) -> str:
        province = state.board.turn.evicted
        assert province
        army = count(state.board.units(seat, province), "unit")
        return f"Your alliance with {province} is broken. Choose a refuge for {army}."

    def answer(self, play: ConanPlay, seat: Seat, action: Action[Any, Any]) -> None:
        """The question stays open, for any units that did not fit."""
        action.perform(play, seat)

    def run(self, play: ConanPlay) -> None:
        while retreat := next(Retreat.offers(play.state, self.seat), None):
            retreat.perform(play, self.seat)
        play.state.board.turn.evicted = None
