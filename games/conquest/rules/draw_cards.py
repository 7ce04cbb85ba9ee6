"""Filling a hand to six from the two stacks."""

from games.conquest import events
from games.conquest.cards import Stack
from games.conquest.model import hidden_cards
from games.conquest.model.state import ConquestPlay, Nation
from games.conquest.verbs import HAND_SIZE
from games.conquest.view.model import NationView
from games.engine import Seat
from games.engine.wording import count, series


def _cards_due(hand: int, in_stacks: int) -> int:
    return max(min(HAND_SIZE - hand, in_stacks), 0)


def cards_due(nation: Nation) -> int:
    return _cards_due(len(nation.hand), sum(map(len, nation.stacks.values())))


def splits(nation: Nation) -> range:
    """How many of the cards due may be Population. A short stack falls back on the other."""
    people, arms = len(nation.stacks[Stack.POPULATION]), len(nation.stacks[Stack.MILITARY])
    due = _cards_due(len(nation.hand), people + arms)
    return range(max(due - arms, 0), min(due, people) + 1)


def bad_split(nation: Nation, population: int) -> str | None:
    due = cards_due(nation)
    if population > due:
        return f"You draw {count(due, 'card')} in all, so you cannot take {population}."
    for stack, wanted in ((Stack.POPULATION, population), (Stack.MILITARY, due - population)):
        if wanted > (left := len(nation.stacks[stack])):
            size = f"has only {count(left, 'card')}" if left else "is empty"
            return f"That takes {wanted} from your {stack.title()} stack, which {size}."
    return None


def split_words(nation: NationView, population: int) -> str:
    """Say "2 Population and 1 Military", or nothing if no card is due."""
    due = _cards_due(nation.hand, nation.population_stack + nation.military_stack)
    numbers = {"Population": population, "Military": due - population}
    return series(f"{cards} {stack}" for stack, cards in numbers.items() if cards)


def refill(play: ConquestPlay, seat: Seat, population: int) -> None:
    nation = play.state.nations[seat]
    military = cards_due(nation) - population
    stacks = [Stack.POPULATION] * population + [Stack.MILITARY] * military
    if drawn := [hidden_cards.draw(play.state, nation, stack) for stack in stacks]:
        play.tell(events.Drew(seat, population, military))
        play.tell(events.Received(seat, tuple(drawn)))
