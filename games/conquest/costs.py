"""What stands between a card and being played in Prep: its price, votes, room and the limits."""

from typing import NamedTuple

from games.conquest.cards import Advisor, BlackOp, Category, Military, Population, Unit
from games.conquest.doctrine import MILITARY_PLAYS, doctrine_of
from games.conquest.field import RANKS, Square
from games.conquest.population import tax_left, votes
from games.conquest.state import ConquestState
from games.engine import Seat
from games.engine.wording import count

CABINET_SEATS = 6


class Obstacle(NamedTuple):
    brief: str
    """Fits under a card in a picture."""
    reason: str


def cost_of(state: ConquestState, seat: Seat, name: str) -> int:
    """The tax to play a card from hand."""
    card = state.cards[name]
    if isinstance(card, Military):
        return doctrine_of(state, seat).stats(name).cost
    if isinstance(card, BlackOp):
        return max(card.cost - doctrine_of(state, seat).funding, 1)
    return 0


def military_plays_left(state: ConquestState) -> int:
    """A card that gave a further play may have left since that play was made."""
    return max(doctrine_of(state, state.turn.seat).military_plays - state.turn.military_plays, 0)


def too_dear(state: ConquestState, seat: Seat, thing: str, cost: int) -> Obstacle | None:
    tax = tax_left(state, seat)
    if cost <= tax:
        return None
    return Obstacle(f"Need {cost - tax} more tax", f"{thing} costs {cost} and you have {tax} tax.")


def military_obstacle(state: ConquestState, seat: Seat, thing: str, cost: int) -> Obstacle | None:
    """Whether a nation lacks the Military play or the tax for something."""
    made = state.turn.military_plays
    if made >= MILITARY_PLAYS and not military_plays_left(state):
        every = "both" if made == MILITARY_PLAYS else f"all {made}"
        return Obstacle("No plays left", f"You have made {every} of this turn's Military plays.")
    return too_dear(state, seat, thing, cost)


def pay_for_military(state: ConquestState, seat: Seat, cost: int) -> None:
    state.nations[seat].spent += cost
    state.turn.military_plays += 1


def obstacle_to(state: ConquestState, seat: Seat, name: str) -> Obstacle | None:
    """Why a card in hand cannot be played as what it is, in its owner's Prep."""
    match card := state.cards[name]:
        case Population():
            return _settling_obstacle(state, seat)
        case Advisor():
            return _vote_obstacle(state, seat, card)
        case BlackOp():
            return too_dear(state, seat, name, cost_of(state, seat, name))
        case Military():
            cost = cost_of(state, seat, name)
            return _room_obstacle(state, seat, card) or military_obstacle(state, seat, name, cost)


def _settling_obstacle(state: ConquestState, seat: Seat) -> Obstacle | None:
    allowed = doctrine_of(state, seat).population_plays
    if state.turn.population_plays < allowed:
        return None
    if allowed == 1:
        return Obstacle("One a turn", "You may play only one Population card a turn.")
    return Obstacle(f"{allowed} a turn", f"You may play only {allowed} Population cards a turn.")


def _vote_obstacle(state: ConquestState, seat: Seat, advisor: Advisor) -> Obstacle | None:
    cast = votes(state, seat)
    if cast < advisor.votes:
        return Obstacle(
            f"Need {count(advisor.votes - cast, 'more vote')}",
            f"{advisor.name} needs {count(advisor.votes, 'vote')} and you have {cast}.",
        )
    if len(state.nations[seat].cabinet) >= CABINET_SEATS:
        return Obstacle("Cabinet is full", "Your Cabinet seats six. Dismiss an Advisor first.")
    return None


def _room_obstacle(state: ConquestState, seat: Seat, card: Military) -> Obstacle | None:
    if entry_squares(state, seat, card.unit):
        return None
    if card.unit.category is Category.FORTIFICATION:
        return Obstacle("Needs a fort", f"{card.name} needs a fort of yours with no turret.")
    return Obstacle("No room", f"Enemies hold every square of your {card.unit.rank.label}.")


def entry_squares(state: ConquestState, seat: Seat, unit: Unit) -> list[Square]:
    """Where a unit may enter: its starting rank, empty or over its own side's card."""
    if unit.category is Category.FORTIFICATION:
        own = state.pieces_of(seat)
        return sorted(square for square, piece in own.items() if piece.face is None)
    rank = RANKS[seat, unit.rank]
    empty = [square for square in rank if square not in state.pieces]
    return empty + [each for each in rank if each not in empty and state.pieces[each].owner == seat]
