"""What stands between a card and being played in Prep: its price, votes, room and the limits."""

from collections.abc import Iterator
from typing import NamedTuple

from games.conquest.cards import Advisor, Category, Keyword, Military
from games.conquest.field import BESIDE, RANKS, Rank, Square
from games.conquest.model.modifiers import Modifiers, modifiers_of
from games.conquest.model.state import ConquestState
from games.conquest.model.unit_stats import figures_of
from games.conquest.rules.population import in_prep, income
from games.engine import Seat
from games.engine.wording import count

CABINET_SEATS = 6


class Obstacle(NamedTuple):
    brief: str
    """Fits under a card in a picture."""
    reason: str


class Budget:
    """What a nation has to spend at one moment. Tax exists only during its Prep."""

    __slots__ = ("_seat", "_state", "modifiers", "tax")

    def __init__(self, state: ConquestState, seat: Seat) -> None:
        self._state, self._seat = state, seat
        self.modifiers = modifiers_of(state, seat)
        left = income(state, seat, self.modifiers) - state.nations[seat].spent
        self.tax = left if left > 0 and in_prep(state, seat) else 0

    @property
    def military_plays(self) -> int:
        """A card that gave a further play may have left since that play was made."""
        return max(self.modifiers.military_plays - self._state.turn.military_plays, 0)

    def affords(self, cost: int) -> bool:
        """Whether there are both the tax and a Military play."""
        return cost <= self.tax and self.military_plays > 0

    def obstacle_to(self, name: str) -> Obstacle | None:
        """Why a card in hand cannot be played as what it is."""
        card = self._state.cards.cards[name]
        if card.type == "population":
            return self._no_settling()
        if card.type == "advisor":
            return self._no_vote(card)
        cost = self.modifiers.cost_of(name)
        if card.type == "black-op":
            return self.too_dear(name, cost)
        if self.modifiers.swarms(name):
            return self._no_room(card) or self.too_dear(name, cost)
        return self._no_room(card) or self.military_obstacle(name, cost)

    def military_obstacle(self, thing: str, cost: int) -> Obstacle | None:
        """Whether the nation lacks the Military play or the tax for something."""
        if self.military_plays:
            return self.too_dear(thing, cost)
        made = self._state.turn.military_plays
        every = "both" if made == 2 else f"all {made}"
        return Obstacle("No plays left", f"You have made {every} of this turn's Military plays.")

    def too_dear(self, thing: str, cost: int) -> Obstacle | None:
        if cost <= self.tax:
            return None
        reason = f"{thing} costs {cost} and you have {self.tax} tax."
        return Obstacle(f"Need {cost - self.tax} more tax", reason)

    def _no_settling(self) -> Obstacle | None:
        allowed = self.modifiers.population_plays
        if self._state.turn.population_plays < allowed:
            return None
        if allowed == 1:
            return Obstacle("One a turn", "You may play only one Population card a turn.")
        reason = f"You may play only {allowed} Population cards a turn."
        return Obstacle(f"{allowed} a turn", reason)

    def _no_vote(self, advisor: Advisor) -> Obstacle | None:
        nation = self._state.nations[self._seat]
        cast = self.modifiers.votes_of(nation.center)
        if cast < advisor.votes:
            return Obstacle(
                f"Need {count(advisor.votes - cast, 'more vote')}",
                f"{advisor.name} needs {count(advisor.votes, 'vote')} and you have {cast}.",
            )
        if len(nation.cabinet) >= CABINET_SEATS:
            return Obstacle("Cabinet is full", "Your Cabinet seats six. Dismiss an Advisor first.")
        return None

    def _no_room(self, card: Military) -> Obstacle | None:
        if any(entry_squares(self._state, self._seat, card.name, self.modifiers)):
            return None
        if card.unit.category is Category.FORTIFICATION:
            return Obstacle("Needs a fort", f"{card.name} needs a fort of yours with no turret.")
        return Obstacle("No room", f"Your {card.unit.rank.label} has no room for {card.name}.")


def pay_for_military(state: ConquestState, seat: Seat, cost: int) -> None:
    state.nations[seat].spent += cost
    state.turn.military_plays += 1


def entry_squares(
    state: ConquestState, seat: Seat, name: str, modifiers: Modifiers
) -> Iterator[Square]:
    """Where a unit may enter: the empty squares first, and then over its own side's cards."""
    unit = modifiers.unit(name)
    if unit.category is Category.FORTIFICATION:
        own = state.pieces_of(seat)
        yield from sorted(square for square, piece in own.items() if piece.face is None)
        return
    rank, pieces = RANKS[seat, unit.rank], state.pieces
    yield from (square for square in rank if square not in pieces)
    forward: list[Square] = []
    if unit.category is Category.INFANTRY:
        carriers = (it for it in figures_of(state, seat) if Keyword.TRANSPORT in it.stats.keywords)
        forward += [square for carrier in carriers for square in BESIDE[carrier.square]]
    if Keyword.AIRDROP in modifiers.stats(name).keywords and not state.borders_closed:
        rivals = (rival for rival in state.playing if rival != seat)
        forward += [square for rival in rivals for square in RANKS[rival, Rank.FRONT]]
    yield from sorted(set(forward).difference(rank, pieces))
    if unit.rank is Rank.SECOND or state.house.replacing_in_front:
        yield from (square for square in rank if square in pieces and pieces[square].owner == seat)
