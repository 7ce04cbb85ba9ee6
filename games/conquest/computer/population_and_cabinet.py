"""The free plays of Prep: Population and the Cabinet."""

from math import inf

from games.conquest.cards import Advisor, Population
from games.conquest.computer import abilities
from games.conquest.computer.context import Context
from games.conquest.rules.prep import Appoint, Dismiss, Elect, PlayPopulation

AMPLE_TAX = 8
"""Enough for two good units a turn. A poorer nation needs tax more than any ability."""
PER_TAX_SHORT = 1.0
VOTE_WANTED = 1.0
"""For each vote that an Advisor in hand is waiting for."""
CAN_SERVE = 0.1
"""The newest card dies first, so one that can serve goes in early."""


def settle(context: Context) -> PlayPopulation | None:
    """Play Population whenever it is allowed: for tax while that is short, and then for more."""
    if not (plays := context.offered(PlayPopulation)):
        return None
    tax_point = PER_TAX_SHORT * max(AMPLE_TAX - context.income, 1)
    counts = [advisor.votes for advisor in context.in_hand(Advisor)]
    votes_short = max(max(counts, default=0) - context.own.votes, 0)

    def value(play: PlayPopulation) -> float:
        card = context.view.cards.get(play.card, Population)
        yields = tax_point * card.tax + VOTE_WANTED * min(card.votes, votes_short)
        return yields + abilities.of_another(context, card.name) + CAN_SERVE * bool(card.unit)

    return context.best(plays, value)


def elect(context: Context) -> Elect | None:
    """Seat any Advisor who does more good than harm, and anyone at all to succeed a leader."""
    no_heir = context.own.leaderless and not context.own.cabinet
    return context.best(
        context.offered(Elect),
        lambda vote: abilities.of_advisor(context, vote.card),
        above=-inf if no_heir else 0,
    )


def make_room(context: Context) -> Dismiss | None:
    """Dismiss an Advisor from a full Cabinet if a better one in hand can then be elected."""

    def gain(dismissal: Dismiss) -> float:
        votes = context.own.votes - context.modifiers.votes_from(dismissal.card)
        successors = (each.name for each in context.in_hand(Advisor) if each.votes <= votes)
        best = max((abilities.of_advisor(context, name) for name in successors), default=0)
        return best - abilities.of_advisor(context, dismissal.card)

    return context.best(context.offered(Dismiss), gain, above=0)


def appoint(context: Context) -> Appoint | None:
    return next(iter(context.offered(Appoint)), None)
