"""Prep, on the field: the four ways to use a Military play."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from games.conquest import events
from games.conquest.cards import Category, Keyword, Military, Unit
from games.conquest.field import PLACES, RANKS, Square, territory
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import FORT_RESISTANCE, modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState, Piece
from games.conquest.rules.costs import Budget, BudgetedVerb, pay_for_military
from games.conquest.rules.population import recount_votes
from games.conquest.rules.prep import unplayable, why_none_of
from games.conquest.verbs import (
    AnySquare,
    CenterCard,
    HandCard,
    UnitSquare,
    not_in_hand,
    not_your_piece,
    taken,
    unseating,
)
from games.conquest.view import ConquestView
from games.engine import Caption, Prominence, Seat

FORT_COST = 4

_FORT_SUMMARY = f"Cost {FORT_COST}, resistance {FORT_RESISTANCE}. Blocks movement, but not fire."


def _bad_entry(state: ConquestState, seat: Seat, name: str, square: Square) -> str | None:
    unit = state.cards.unit(name)
    assert unit is not None
    budget = Budget(state, seat)
    if square in budget.entry_squares(name):
        return None
    if unit.category is Category.FORTIFICATION:
        return f"{name} goes only on a fort of yours with no turret, and {square} is not one."
    rank = RANKS[seat, unit.rank]
    if square not in rank:
        airdrops = Keyword.AIRDROP in budget.modifiers.stats(name).keywords
        other = ", or an empty square of an enemy's Front once the borders are open" * airdrops
        return f"{name} enters in your {unit.rank.label}, {rank[0]} to {rank[-1]}{other}."
    if state.pieces[square].owner == seat:
        return "A card is replaced only in the Second Rank, by a unit that enters there."
    return taken(state, seat, square)


def _enter(state: ConquestState, seat: Seat, name: str, square: Square) -> tuple[str, ...]:
    """Put a card on the field, and return the cards that it sends to Recovery."""
    unit, old = state.cards.unit(name), state.pieces.get(square)
    if old and unit and unit.category is Category.FORTIFICATION:
        old.turret = name
        return ()
    replaced = old.cards if old else []
    state.nations[seat].recovery += replaced
    state.pieces[square] = Piece(seat, name)
    return tuple(replaced)


def _entry_label(view: ConquestView, name: str, square: Square) -> str:
    old, unit = view.figures.get(square), view.cards.unit(name)
    if old and unit and unit.category is not Category.FORTIFICATION:
        return f"{name} at {square}, replacing {old.name}"
    return f"{name} at {square}"


@dataclass(frozen=True, slots=True)
class _MayUnseat(BudgetedVerb):
    """A play that can cost votes, and that can be undone unless an Advisor then leaves."""

    def may_be_final(self, view: ConquestView) -> bool:
        return bool(self._unseated(view))

    @abstractmethod
    def _unseated(self, view: ConquestView) -> Sequence[str]: ...


@dataclass(frozen=True, slots=True)
class Deploy(_MayUnseat):
    """Pay for a Military card and put it on the field."""

    verb = "deploy"
    title = "Deploy a unit"
    several = True

    card: HandCard
    square: AnySquare

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        modifiers, offers = budget.modifiers, []
        for name in budget.held(Military) if budget.tax else ():
            affordable = modifiers.cost_of(name) <= budget.tax
            if affordable and (budget.military_plays or modifiers.swarms(name)):
                offers += [cls.of(name, square) for square in budget.entry_squares(name)]
        return offers

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return unplayable(state, seat, self.card, Military) or _bad_entry(
            state, seat, self.card, self.square
        )

    @classmethod
    def why_none(cls, state: ConquestState, seat: Seat) -> str:
        return why_none_of(state, seat, Military)

    @classmethod
    def most_at_once(cls, state: ConquestState, seat: Seat) -> int:
        budget, hand = Budget(state, seat), state.nations[seat].hand
        swarming = filter(budget.modifiers.swarms, budget.held(Military))
        return budget.military_plays + sum(map(hand.count, swarming))

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        modifiers = modifiers_of(play.state, seat)
        if modifiers.swarms(self.card):
            play.state.nations[seat].spent += modifiers.cost_of(self.card)
        else:
            pay_for_military(play.state, seat, modifiers.cost_of(self.card))
        hidden_cards.play_openly(play.state.nations[seat], self.card)
        replaced = _enter(play.state, seat, self.card, self.square)
        play.tell(events.Deployed(seat, self.card, self.square, replaced))
        recount_votes(play, seat)

    def caption(self, view: ConquestView) -> Caption:
        label = _entry_label(view, self.card, self.square)
        label += unseating(self._unseated(view))
        return Caption(f"Deploy {label}", view.summary_of(self.card))

    def _unseated(self, view: ConquestView) -> Sequence[str]:
        return view.unseated(field={self.square: self.card})


@dataclass(frozen=True, slots=True)
class Muster(_MayUnseat):
    """Send an untaxed Population card that can serve to the field, for good."""

    verb = "muster"
    title = "Muster Population as a unit"
    prominence = Prominence.RARE

    card: CenterCard
    square: AnySquare

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        state, offers = budget.state, []
        for name in dict.fromkeys(state.nations[budget.seat].center) if budget.affords(1) else ():
            unit = state.cards.unit(name)
            if unit and not cls._unready(budget, name, unit):
                offers += [cls.of(name, square) for square in budget.entry_squares(name)]
        return offers

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        if self.card not in state.nations[seat].center:
            return f"{self.card} is not in your Population Center."
        unit = state.cards.unit(self.card)
        if unit is None:
            return f"{self.card} cannot do military service."
        return self._unready(Budget(state, seat), self.card, unit) or _bad_entry(
            state, seat, self.card, self.square
        )

    @staticmethod
    def _unready(budget: Budget, name: str, unit: Unit) -> str | None:
        if obstacle := budget.military_obstacle(f"Mustering {name}", unit.cost):
            return obstacle.reason
        if budget.tax - budget.modifiers.tax_from(name) < unit.cost:
            return f"{name} must leave untaxed, and without its tax you cannot pay {unit.cost}."
        return None

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        unit = play.state.cards.unit(self.card)
        assert unit is not None
        pay_for_military(play.state, seat, unit.cost)
        center = play.state.nations[seat].center
        center.remove(self.card)
        replaced = _enter(play.state, seat, self.card, self.square)
        play.tell(events.Mustered(seat, self.card, self.square, replaced, len(center)))
        recount_votes(play, seat)

    def caption(self, view: ConquestView) -> Caption:
        label = _entry_label(view, self.card, self.square)
        label += unseating(self._unseated(view))
        unit = view.cards.unit(self.card)
        assert unit is not None
        numbers = f"Cost {unit.cost}, {view.modifiers.stats(self.card)}."
        return Caption(f"Muster {label}", f"{numbers} It leaves your Center for good.")

    def _unseated(self, view: ConquestView) -> Sequence[str]:
        return view.unseated(mustered=self.card, field={self.square: self.card})


def _may_entrench_on(state: ConquestState, seat: Seat, square: Square) -> bool:
    return PLACES[square].nation == seat or not state.house.home_forts


def _cannot_build(state: ConquestState, seat: Seat) -> str | None:
    obstacle = Budget(state, seat).military_obstacle("A fort", FORT_COST)
    return obstacle.reason if obstacle else None


@dataclass(frozen=True, slots=True)
class Fortify(BudgetedVerb):
    """Lay a Military card face down as a fort, on an empty square of yours."""

    verb = "fortify"
    title = "Build a fort"
    prominence = Prominence.RARE

    card: HandCard
    square: AnySquare

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        if not budget.affords(FORT_COST):
            return []
        empty = [square for square in territory(budget.seat) if square not in budget.state.pieces]
        return [cls.of(name, square) for name in budget.held(Military) for square in empty]

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        if reason := not_in_hand(state, seat, self.card) or _cannot_build(state, seat):
            return reason
        if not isinstance(state.cards[self.card], Military):
            return f"A fort is built from a Military card, and {self.card} is not one."
        if PLACES[self.square].nation != seat:
            return f"A fort is built in your own territory, and {self.square} is not in it."
        return taken(state, seat, self.square)

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        pay_for_military(play.state, seat, FORT_COST)
        nation = play.state.nations[seat]
        hidden_cards.play_secretly(play.state, nation, self.card, lambda it: it.type == "military")
        play.state.pieces[self.square] = Piece(seat, self.card, fort=True)
        play.tell(events.Fortified(seat, self.square))
        play.tell(events.Secret(seat, (self.card,)))

    def caption(self, view: ConquestView) -> Caption:
        return Caption(f"Build a fort at {self.square} from {self.card}", _FORT_SUMMARY)


@dataclass(frozen=True, slots=True)
class Entrench(_MayUnseat):
    """Turn one of your units into a fort. It never turns back."""

    verb = "entrench"
    title = "Entrench a unit"
    prominence = Prominence.RARE

    unit: UnitSquare

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        if not budget.affords(FORT_COST):
            return []
        state, seat = budget.state, budget.seat
        units = sorted(square for square, piece in state.pieces_of(seat).items() if not piece.fort)
        return [cls.of(square) for square in units if _may_entrench_on(state, seat, square)]

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        if reason := not_your_piece(state, seat, self.unit) or _cannot_build(state, seat):
            return reason
        if state.pieces[self.unit].fort:
            return f"{self.unit} is already a fort."
        if not _may_entrench_on(state, seat, self.unit):
            return "Only a unit in your own territory can become a fort."
        return None

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        pay_for_military(play.state, seat, FORT_COST)
        piece = play.state.pieces[self.unit]
        piece.fort = piece.entrenched = True
        piece.pinned, piece.bonus = False, None
        play.tell(events.Fortified(seat, self.unit, piece.card))
        recount_votes(play, seat)

    def caption(self, view: ConquestView) -> Caption:
        cost = unseating(self._unseated(view))
        return Caption(f"Turn {view.figures[self.unit]} into a fort{cost}", _FORT_SUMMARY)

    def _unseated(self, view: ConquestView) -> Sequence[str]:
        return view.unseated(field={self.unit: None})
