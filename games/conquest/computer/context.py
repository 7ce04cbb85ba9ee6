"""One decision: the view sorted into friend and foe, and the actions sorted by verb."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from math import inf
from random import Random
from typing import TypeVar, cast

from games.conquest.field import PLACES
from games.conquest.model.modifiers import Modifiers
from games.conquest.model.state import Figure
from games.conquest.rules.endings import army_needed
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView
from games.conquest.view.model import NationView
from games.engine import Card, Seat

VerbT = TypeVar("VerbT", bound=Verb)
CardT = TypeVar("CardT", bound=Card)
T = TypeVar("T")


class Context:
    def __init__(self, view: ConquestView, actions: Sequence[Verb], rng: Random) -> None:
        self.view = view
        self.house = view.house
        self.own = view.own
        self.seat = view.own.seat
        self._rng = rng
        self.offers: dict[type[Verb], list[Verb]] = {}
        for verb, alike in groupby(actions, type):
            self.offers.setdefault(verb, []).extend(alike)

        self.rivals = [each for each in view.nations if each is not self.own and not each.defeated]
        self.friends: list[Figure] = []
        self.enemies: list[Figure] = []
        self.armies: list[list[Figure]] = [[] for _ in view.nations]
        """Each nation's mobile units."""
        for figure in view.figures.values():
            (self.friends if figure.owner == self.seat else self.enemies).append(figure)
            if figure.stats.move:
                self.armies[figure.owner].append(figure)
        self.army = self.armies[self.seat]
        self.bounties: dict[tuple[str, Seat], float] = {}
        """What `targets` has found each square and Center to be worth."""
        self.card_values: dict[tuple[str, Seat], float] = {}
        """What `abilities` has found each card to be worth to each nation."""
        self._columns: dict[tuple[Seat, Seat], dict[int, int]] = {}

    def offered(self, verb: type[VerbT]) -> list[VerbT]:
        return cast("list[VerbT]", self.offers.get(verb) or [])

    def any_action(self) -> Verb:
        return self._rng.choice([action for alike in self.offers.values() for action in alike])

    def best(
        self, choices: Iterable[T], value: Callable[[T], float], above: float = -inf
    ) -> T | None:
        """The most valuable choice, if it clears the bar. Luck settles a tie."""
        top, tied = above, []
        for choice in choices:
            if (worth := value(choice)) > top:
                top, tied = worth, [choice]
            elif worth == top and tied:
                tied.append(choice)
        return self._rng.choice(tied) if tied else None

    def in_hand(self, kind: type[CardT]) -> list[CardT]:
        cards = (self.view.cards[held.name] for held in self.view.hand)
        return [card for card in cards if isinstance(card, kind)]

    def columns_held(self, invader: Seat, nation: Seat) -> dict[int, int]:
        """How many of an invader's units stand in each column of a nation's territory."""
        if (held := self._columns.get((invader, nation))) is None:
            held = self._columns[invader, nation] = {}
            for unit in self.armies[invader]:
                if (place := PLACES[unit.square]).nation == nation:
                    held[place.column] = held.get(place.column, 0) + 1
        return held

    @cached_property
    def pieces_by_column(self) -> Counter[int]:
        return Counter(PLACES[each.square].column for each in self.friends)

    @cached_property
    def quarry(self) -> NationView:
        """The rival nearest to defeat: few units, few people, and many of ours on its ground."""

        def resilience(rival: NationView) -> int:
            invaders = sum(self.columns_held(self.seat, rival.seat).values())
            return len(self.armies[rival.seat]) + len(rival.center) - invaders

        return min(self.rivals, key=resilience) if self.rivals[1:] else self.rivals[0]

    @cached_property
    def units_short(self) -> int:
        """How many more mobile units we need if they are to count as an army."""
        rivals = (len(self.armies[rival.seat]) for rival in self.rivals)
        needed = army_needed(self.house, self.view.round, rivals)
        return max(needed - len(self.army), 0)

    @cached_property
    def modifiers_by_seat(self) -> list[Modifiers]:
        """What each nation's theme and cards in play add up to."""
        return [self.view.modifiers_of(nation.seat) for nation in self.view.nations]

    @property
    def modifiers(self) -> Modifiers:
        return self.modifiers_by_seat[self.seat]

    @cached_property
    def income(self) -> int:
        """The tax of an ordinary Prep, before anything is spent."""
        return self.modifiers.tax_of(self.own.center)
