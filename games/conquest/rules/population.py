"""What Population gives a nation, tax and votes, and what follows when it is lost."""

from games.conquest import events
from games.conquest.cards import Advisor, Stack
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import Modifiers, modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState, Phase
from games.engine import Seat


def income(state: ConquestState, seat: Seat, modifiers: Modifiers) -> int:
    """The tax of a nation's current Prep, or else of its next, before anything is spent."""
    nation = state.nations[seat]
    total = modifiers.tax_of(nation.center) - nation.tax_cut
    opening = state.house.opening_tax
    if state.round <= len(opening):
        place = state.order.index(seat)
        had_prep = place <= state.order.index(state.turn.seat) and not in_prep(state, seat)
        if (prep_round := state.round + had_prep) <= len(opening):
            total += opening[prep_round - 1][place]
    return max(total, 0)


def in_prep(state: ConquestState, seat: Seat) -> bool:
    return state.turn.seat == seat and state.turn.phase is Phase.PREP and not state.result


def vote_count(state: ConquestState, advisor: str) -> int:
    return state.cards.get(advisor, Advisor).votes


def kill_population(play: ConquestPlay, seat: Seat, cards: int) -> None:
    """Send the newest cards of a Center to Recovery."""
    nation = play.state.nations[seat]
    killed = [nation.center.pop() for _ in range(min(cards, len(nation.center)))]
    if killed:
        nation.recovery += killed
        play.tell(events.PopulationKilled(seat, tuple(killed), left=len(nation.center)))
        recount_votes(play, seat)


def recount_votes(play: ConquestPlay, seat: Seat) -> None:
    """Unseat every Advisor whose count is no longer met. One's leaving may cost another votes."""
    state = play.state
    cabinet = state.nations[seat].cabinet
    while cabinet:
        modifiers, center = modifiers_of(state, seat), state.nations[seat].center
        unsupported = [each for each in cabinet if not modifiers.supports(each, center)]
        if not unsupported:
            return
        unseat(play, seat, unsupported[0], events.Departure.VOTES)


def unseat(play: ConquestPlay, seat: Seat, advisor: str, cause: events.Departure) -> None:
    """Shuffle an Advisor back into the Population stack."""
    nation = play.state.nations[seat]
    nation.cabinet.remove(advisor)
    nation.stacks[Stack.POPULATION].append(advisor)
    play.dice.shuffle(nation.stacks[Stack.POPULATION])
    hidden_cards.shuffled_in(play.state, nation, advisor)
    play.tell(events.Unseated(seat, advisor, cause))
