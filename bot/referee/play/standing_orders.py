"""Standing orders: kept for each seat outside the game, and applied as ordinary actions."""

from typing import NamedTuple

from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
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
    given = match.chairs[seat].orders
    return {
        question.name: Order(question, policy, names is given.for_fight)
        for names in (given.always, given.for_fight)
        for question in GAMES[match.game].questions
        if (policy := question.policy(names.get(question.name)))
    }


def give(
    sitting: Sitting, caller: Caller, question: str, policy: str, fight: str | None = None
) -> None:
    """Leave an order, or withdraw one. It lasts the match unless it names a fight."""
    sitting.check_live()
    given = sitting.match.chairs[sitting.seat_of(caller.user_id)].orders
    questions = {each.name: each for each in sitting.game.questions}
    question = one_of("question", question, questions)
    policy = one_of("order", policy, [ASK, *(each.name for each in questions[question].policies)])
    if fight is not None:
        if fight != sitting.table.fight:
            raise Refusal("That fight is over, so nothing changed.")
        given.fight, given.for_fight[question] = fight, policy
        return
    given.for_fight.pop(question, None)
    given.always.pop(question, None)
    if policy != ASK:
        given.always[question] = policy


def follow(sitting: Sitting) -> None:
    """Answer every question that an order covers."""
    for _ in range(_MOST_ANSWERS):
        _drop_those_of_past_fights(sitting)
        due = _next_due(sitting)
        if due is None:
            return
        seat, policy = due
        table = sitting.table
        action = policy.answer(table.view(seat), table.actions(seat))
        sitting.apply(seat, action).by_order = policy.label


def _drop_those_of_past_fights(sitting: Sitting) -> None:
    for chair in sitting.match.chairs:
        if chair.orders.fight not in (None, sitting.table.fight):
            chair.orders = Orders(always=chair.orders.always)


def _next_due(sitting: Sitting) -> tuple[Seat, Policy] | None:
    for seat in sitting.table.waiting():
        question = sitting.table.question(seat)
        if question and (order := in_force(sitting.match, seat).get(question.name)):
            return seat, order.policy
    return None
