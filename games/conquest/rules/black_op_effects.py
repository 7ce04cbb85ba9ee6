"""What a Black Op does to its victim, or to its owner."""

from collections.abc import Iterable

from games.conquest import events
from games.conquest.cards import Category, Stack
from games.conquest.cards import operations as ops
from games.conquest.field import PLACES
from games.conquest.model.state import ConquestPlay, Figure
from games.conquest.model.unit_stats import figures_of
from games.conquest.rules.combat import sabotage
from games.conquest.rules.movement import send_home
from games.conquest.rules.population import kill_population, recount_votes, unseat, vote_count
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
            _scrap(play, seat, nation.plots, len(nation.plots), "face-down Black Ops")
        case ops.Discard():
            play.dice.shuffle(nation.hand)
            _scrap(play, seat, nation.hand, harm.count, "hand")
        case ops.BurnStack():
            _scrap(play, seat, nation.stacks[Stack.MILITARY], harm.count, "Military stack")
    recount_votes(play, seat)


def doomed(harm: ops.DestroyUnit, figures: Iterable[Figure]) -> list[Figure]:
    """Which of a nation's pieces would be lost. Of two that cost the same, the earlier square."""
    kinds = {harm.category} if harm.category else set(Category) - {Category.FORTIFICATION}
    exposed = [each for each in figures if each.category in kinds]
    return sorted(exposed, key=lambda each: (-each.stats.cost, each.square))[: harm.count]


def _scrap(play: ConquestPlay, seat: Seat, pile: list[str], cards: int, place: str) -> None:
    """Send the last cards of a hidden pile to Recovery."""
    if lost := [pile.pop() for _ in range(min(cards, len(pile)))]:
        play.state.nations[seat].recovery += lost
        play.tell(events.Scrapped(seat, tuple(lost), place))
