"""Standing orders: kept for each seat outside the game, and applied as ordinary actions."""

from typing import NamedTuple

from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from games import GAMES
from games.engine import Policy, Question, Seat
from games.engine.options import one_of
from storage import Match, Orders

ASK = "ask"
"""Stands for no order at all."""

_MOST_ANSWERS = 500
"""In one go. Past it the player is asked, so orders that answer each other cannot run for ever."""


class Order(NamedTuple):
    question: Question
    policy: Policy
    for_fight: bool


def in_force(match: Match, seat: Seat) -> dict[str, Order]:
    """A seat's orders, by question. One for the fight at hand overrides a lasting one."""
    given = match.holders[seat].orders
    return {
        question.name: Order(question, policy, names is given.for_fight)
        for names in (given.always, given.for_fight)
        for question in GAMES[match.game].questions
        if (policy := question.policy(names.get(question.name)))
    }


def give(
    change: MatchChange, caller: Caller, question: str, policy: str, fight: str | None = None
) -> None:
    """Leave an order, or withdraw one. It lasts the match unless it names a fight."""
    change.check_live()
    given = change.match.holders[change.seat_of(caller.user_id)].orders
    questions = {each.name: each for each in change.game.questions}
    question = one_of("question", question, questions)
    policy = one_of("order", policy, [ASK, *(each.name for each in questions[question].policies)])
    if fight is not None:
        if fight != change.table.fight:
            raise Refusal("That fight is over, so nothing changed.")
        given.fight, given.for_fight[question] = fight, policy
        return
    given.for_fight.pop(question, None)
    given.always.pop(question, None)
    if policy != ASK:
        given.always[question] = policy


def follow(change: MatchChange) -> None:
    """Answer every question that an order covers."""
    for _ in range(_MOST_ANSWERS):
        _drop_those_of_past_fights(change)
        due = _next_due(change)
        if due is None:
            return
        seat, policy = due
        table = change.table
        action = policy.answer(table.view(seat), table.actions(seat))
        change.apply(seat, action).by_order = policy.label


def _drop_those_of_past_fights(change: MatchChange) -> None:
    for holder in change.match.holders:
        if holder.orders.fight not in (None, change.table.fight):
            holder.orders = Orders(always=holder.orders.always)


def _next_due(change: MatchChange) -> tuple[Seat, Policy] | None:
    for seat in change.table.waiting():
        question = change.table.question(seat)
        if question and (order := in_force(change.match, seat).get(question.name)):
            return seat, order.policy
    return None
