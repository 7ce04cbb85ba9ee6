"""What a Black Op does to its victim, or to its owner."""

from collections.abc import Iterable

from games.conquest import events
from games.conquest.cards import Category, Stack
from games.conquest.cards import operations as ops
from games.conquest.field import PLACES
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState, Figure, Whereabouts
from games.conquest.model.unit_stats import figures_of
from games.conquest.rules.firing import sabotage
from games.conquest.rules.movement import send_home
from games.conquest.rules.population import (
    income,
    kill_population,
    recount_votes,
    unseat,
    vote_count,
)
from games.engine import Seat


def inflict(play: ConquestPlay, harm: ops.Harm, seat: Seat) -> None:
    state, nation = play.state, play.state.nations[seat]
    match harm:
        case ops.KillPopulation():
            kill_population(play, seat, harm.count)
        case ops.Assassinate():
            nation.leaderless = True
            play.tell(events.Assassinated(seat))
        case ops.OustAdvisor() if nation.cabinet:
            advisor = max(nation.cabinet, key=lambda name: vote_count(state, name))
            unseat(play, seat, advisor, events.Departure.OUSTED)
        case ops.CutTax():
            nation.tax_cut += harm.amount
            play.tell(events.TaxCut(seat, harm.amount))
        case ops.DestroyUnit():
            for figure in doomed(harm, figures_of(state, seat)):
                sabotage(play, figure)
        case ops.Repel():
            for square in sorted(state.army_of(seat)):
                if PLACES[square].nation != seat:
                    send_home(play, square)
        case ops.Expose():
            _scrap(play, seat, Whereabouts.PLOTS, len(nation.plots), "face-down Black Ops")
        case ops.Discard():
            play.dice.shuffle(nation.hand)
            _scrap(play, seat, Whereabouts.HAND, harm.count, "hand")
        case ops.BurnStack():
            _scrap(play, seat, Whereabouts.UNDER, harm.count, "Military stack")
    recount_votes(play, seat)


def can_suffer(state: ConquestState, harm: ops.Harm, seat: Seat) -> bool:
    """Whether a nation has all that a harm would take from it."""
    nation = state.nations[seat]
    match harm:
        case ops.KillPopulation() | ops.Discard() | ops.BurnStack():
            piles = {ops.KillPopulation: nation.center, ops.Discard: nation.hand}
            return len(piles.get(type(harm), nation.stacks[Stack.MILITARY])) >= harm.count
        case ops.OustAdvisor():
            return bool(nation.cabinet)
        case ops.DestroyUnit():
            return len(doomed(harm, figures_of(state, seat))) == harm.count
        case ops.CutTax():
            return income(state, seat, modifiers_of(state, seat)) >= harm.amount
        case ops.Repel():
            return any(PLACES[square].nation != seat for square in state.army_of(seat))
        case ops.Expose():
            return len(nation.plots) > 1  # One of them is the card being launched.
        case ops.Assassinate():
            return not nation.leaderless


def doomed(harm: ops.DestroyUnit, figures: Iterable[Figure]) -> list[Figure]:
    """Which of a nation's pieces would be lost. Of two that cost the same, the earlier square."""
    kinds = {harm.category} if harm.category else set(Category) - {Category.FORTIFICATION}
    exposed = [each for each in figures if each.category in kinds]
    return sorted(exposed, key=lambda each: (-each.stats.cost, each.square))[: harm.count]


def _scrap(play: ConquestPlay, seat: Seat, source: Whereabouts, cards: int, place: str) -> None:
    """Send the last cards of a hidden pile to Recovery."""
    if lost := hidden_cards.turn_up(play.state, seat, source, cards):
        play.state.nations[seat].recovery += lost
        play.tell(events.Scrapped(seat, tuple(lost), place))
