"""What stands between a card and being played in Prep: its price, votes, room and the limits."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import NamedTuple, Self

from games.conquest.cards import Advisor, AnyCard, Category, Keyword, Military, Unit
from games.conquest.field import BESIDE, RANKS, Rank, Square
from games.conquest.model.state import ConquestState
from games.conquest.model.unit_stats import FieldStats
from games.conquest.rules.population import in_prep, income
from games.conquest.verbs import Verb
from games.engine import Seat
from games.engine.wording import count

CABINET_SEATS = 6


class Obstacle(NamedTuple):
    brief: str
    """Fits under a card in a picture."""
    reason: str


class Budget:
    """What a nation has to spend at one moment. Tax lasts for its Prep, or for a later power."""

    __slots__ = ("_held", "field", "military_plays", "modifiers", "seat", "state", "tax")

    def __init__(self, state: ConquestState, seat: Seat) -> None:
        self.state, self.seat = state, seat
        self.field = FieldStats(state)
        self.modifiers = modifiers = self.field.modifiers[seat]
        self._held: dict[type[AnyCard], list[str]] | None = None
        self.tax = 0
        if in_prep(state, seat):
            self.tax = max(income(state, seat, modifiers) - state.nations[seat].spent, 0)
        elif state.turn.refilled and seat == state.turn.seat and not state.house.powers_in_prep:
            self.tax = max(state.turn.income - state.nations[seat].spent, 0)
        # A card that gave a further play may have left since that play was made.
        self.military_plays = max(modifiers.military_plays - state.turn.military_plays, 0)

    def affords(self, cost: int) -> bool:
        """Whether there are both the tax and a Military play."""
        return cost <= self.tax and self.military_plays > 0

    def held(self, kind: type[AnyCard]) -> list[str]:
        """The different cards of one type in the hand."""
        if self._held is None:
            self._held, cards = {}, self.state.cards.cards
            for name in dict.fromkeys(self.state.nations[self.seat].hand):
                self._held.setdefault(type(cards[name]), []).append(name)
        return self._held.get(kind) or []

    def obstacle_to(self, name: str) -> Obstacle | None:
        """Why a card in hand cannot be played as what it is."""
        card = self.state.cards.cards[name]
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
        made = self.state.turn.military_plays
        every = "both" if made == 2 else f"all {made}"
        return Obstacle("No plays left", f"You have made {every} of this turn's Military plays.")

    def too_dear(self, thing: str, cost: int) -> Obstacle | None:
        if cost <= self.tax:
            return None
        reason = f"{thing} costs {cost} and you have {self.tax} tax."
        return Obstacle(f"Need {cost - self.tax} more tax", reason)

    def _no_settling(self) -> Obstacle | None:
        allowed = self.modifiers.population_plays
        if self.state.turn.population_plays < allowed:
            return None
        if allowed == 1:
            return Obstacle("One a turn", "You may play only one Population card a turn.")
        reason = f"You may play only {allowed} Population cards a turn."
        return Obstacle(f"{allowed} a turn", reason)

    def _no_vote(self, advisor: Advisor) -> Obstacle | None:
        nation = self.state.nations[self.seat]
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
        if self.has_room_for(card.name):
            return None
        if card.unit.category is Category.FORTIFICATION:
            return Obstacle("Needs a fort", f"{card.name} needs a fort of yours with no turret.")
        return Obstacle("No room", f"Your {card.unit.rank.label} has no room for {card.name}.")

    def has_room_for(self, name: str) -> bool:
        unit, pieces = self.modifiers.unit(name), self.state.pieces
        if unit.resistance and not all(map(pieces.__contains__, RANKS[self.seat, unit.rank])):
            return True
        return bool(self.entry_squares(name))

    def entry_squares(self, name: str) -> list[Square]:
        """Where a unit may enter: the empty squares first, and then over its own side's cards."""
        state, seat, unit = self.state, self.seat, self.modifiers.unit(name)
        if unit.category is Category.FORTIFICATION:
            own = state.pieces_of(seat)
            return sorted(square for square, piece in own.items() if piece.face is None)
        rank, pieces = RANKS[seat, unit.rank], state.pieces
        squares = [square for square in rank if square not in pieces]
        if forward := self._forward_squares(name, unit):
            squares += sorted(set(forward).difference(rank, pieces))
        if unit.rank is Rank.SECOND or state.house.replacing_in_front:
            squares += [each for each in rank if each in pieces and pieces[each].owner == seat]
        return squares

    def _forward_squares(self, name: str, unit: Unit) -> list[Square]:
        """Those that a transport or an airdrop opens."""
        state, seat, squares = self.state, self.seat, list[Square]()
        if unit.category is Category.INFANTRY:
            for each in self.field.figures().values():
                if each.owner == seat and Keyword.TRANSPORT in each.stats.keywords:
                    squares += BESIDE[each.square]
        if Keyword.AIRDROP in self.modifiers.stats(name).keywords and not state.borders_closed:
            for rival in state.playing:
                if rival != seat:
                    squares += RANKS[rival, Rank.FRONT]
        return squares


class BudgetedVerb(Verb):
    """One whose offers follow from a `Budget`, which a step works out once for all of them."""

    __slots__ = ()

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        return iter(cls.within(Budget(state, seat)))

    @classmethod
    @abstractmethod
    def within(cls, budget: Budget) -> list[Self]:
        """Every legal action of this verb."""


def pay_for_military(state: ConquestState, seat: Seat, cost: int) -> None:
    state.nations[seat].spent += cost
    state.turn.military_plays += 1
