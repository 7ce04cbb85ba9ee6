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


def settle(situation: Context) -> PlayPopulation | None:
    """Play Population whenever it is allowed: for tax while that is short, and then for more."""
    if not (plays := situation.offered(PlayPopulation)):
        return None
    tax_point = PER_TAX_SHORT * max(AMPLE_TAX - situation.income, 1)
    counts = [advisor.votes for advisor in situation.in_hand(Advisor)]
    votes_short = max(max(counts, default=0) - situation.own.votes, 0)

    def value(play: PlayPopulation) -> float:
        card = situation.view.cards.get(play.card, Population)
        yields = tax_point * card.tax + VOTE_WANTED * min(card.votes, votes_short)
        return yields + abilities.of_another(situation, card.name) + CAN_SERVE * bool(card.unit)

    return situation.best(plays, value)


def elect(situation: Context) -> Elect | None:
    """Seat any Advisor who does more good than harm, and anyone at all to succeed a leader."""
    no_heir = situation.own.leaderless and not situation.own.cabinet
    return situation.best(
        situation.offered(Elect),
        lambda vote: abilities.of_advisor(situation, vote.card),
        above=-inf if no_heir else 0,
    )


def make_room(situation: Context) -> Dismiss | None:
    """Dismiss an Advisor from a full Cabinet if a better one in hand can then be elected."""

    def gain(dismissal: Dismiss) -> float:
        votes = situation.own.votes - situation.doctrine.votes_from(dismissal.card)
        successors = (each.name for each in situation.in_hand(Advisor) if each.votes <= votes)
        best = max((abilities.of_advisor(situation, name) for name in successors), default=0)
        return best - abilities.of_advisor(situation, dismissal.card)

    return situation.best(situation.offered(Dismiss), gain, above=0)


def appoint(situation: Context) -> Appoint | None:
    return next(iter(situation.offered(Appoint)), None)
