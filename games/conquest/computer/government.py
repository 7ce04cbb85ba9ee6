"""The free plays of Prep: Population and the Cabinet."""

from games.conquest.cards import Advisor
from games.conquest.computer import worth
from games.conquest.computer.situation import Situation
from games.conquest.prep import Appoint, Dismiss, Elect, PlayPopulation


def settle(situation: Situation) -> PlayPopulation | None:
    """Play Population every turn. The newest dies first, so one that can serve goes in early."""
    cards = situation.view.cards
    return situation.best(
        situation.offered(PlayPopulation), lambda play: cards.unit(play.card) is not None
    )


def elect(situation: Situation) -> Elect | None:
    cards = situation.view.cards
    return situation.best(
        situation.offered(Elect), lambda vote: worth.of_advisor(cards.get(vote.card, Advisor))
    )


def make_room(situation: Situation) -> Dismiss | None:
    """Dismiss an Advisor from a full Cabinet if a better one in hand can then be elected."""

    def gain(dismissal: Dismiss) -> float:
        leaver = situation.view.cards.get(dismissal.card, Advisor)
        votes = situation.own.votes - situation.doctrine.votes_from(leaver.name)
        successors = (each for each in situation.in_hand(Advisor) if each.votes <= votes)
        return max(map(worth.of_advisor, successors), default=0) - worth.of_advisor(leaver)

    return situation.best(situation.offered(Dismiss), gain, above=0)


def appoint(situation: Situation) -> Appoint | None:
    return next(iter(situation.offered(Appoint)), None)
