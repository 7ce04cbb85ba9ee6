"""Setting up: the shuffle, the roll for first turn, the direction and the opening hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from games.conquest import events
from games.conquest.cards import CardSet, Deck, Stack
from games.conquest.model.state import ConquestPlay, ConquestState, Nation
from games.conquest.rules import draw_cards
from games.conquest.verbs import Split, Verb
from games.conquest.view import ConquestView
from games.engine import Argument, Caption, Dice, Seat, Step, player
from games.engine.wording import series

_WAYS = ("left", "right")


def found_nation(dice: Dice, cards: CardSet, deck: Deck) -> Nation:
    """Part a deck into its two stacks and shuffle each."""
    stacks = {stack: cards.stack_of(deck, stack) for stack in Stack}
    for stack in stacks.values():
        dice.shuffle(stack)
    return Nation(theme=cards.theme_of(deck), stacks=stacks)


def roll_for_first_turn(play: ConquestPlay) -> None:
    """The highest roll starts, and those who tie for it roll again."""
    state = play.state
    contenders = list(state.order)
    while len(contenders) > 1:
        rolls = tuple(zip(contenders, play.dice.roll(len(contenders)), strict=True))
        highest = max(roll for _seat, roll in rolls)
        contenders = [seat for seat, roll in rolls if roll == highest]
        play.tell(events.RolledOff(rolls, contenders[0] if len(contenders) == 1 else None))
    starter = contenders[0]
    state.order = state.order[starter:] + state.order[:starter]


@dataclass(frozen=True, slots=True)
class Direction(Verb):
    """As the starter, choose which way play passes."""

    verb = "direction"
    title = "Choose the direction"

    way: Annotated[str, Argument("direction", "left or right", lambda _state: _WAYS)]

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        return map(cls, _WAYS)

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return None

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        state = play.state
        state.order = self._reorder(state.order)
        state.direction_chosen = True
        play.tell(events.OrderChosen(tuple(state.playing)))

    def caption(self, view: ConquestView) -> Caption:
        _starter, *others = self._reorder(view.order)
        others = [seat for seat in others if not view.nations[seat].defeated]
        return Caption(f"{self.way.title()}: {series(map(player, others), 'then')}")

    def _reorder(self, order: Sequence[Seat]) -> list[Seat]:
        starter, *others = order
        return [starter, *(others if self.way == "left" else reversed(others))]


@dataclass(slots=True)
class ChooseDirection(Step[ConquestState]):
    """The starter picks the direction of play. In a duel both ways are the same."""

    awaited = "the direction of play"
    verbs = (Direction,)

    kind: Literal["choose-direction"] = "choose-direction"

    def waiting(self, state: ConquestState) -> Sequence[Seat]:
        starter = state.order[0]
        matters = len(state.playing) > 2 and starter not in state.out
        return [starter] if matters and not state.direction_chosen else []

    def prompt(self, state: ConquestState, seat: Seat) -> str:
        return "You start. Choose which way play passes."


@dataclass(frozen=True, slots=True)
class DrawOpening(Verb):
    """Draw your opening six, split between the stacks as you like."""

    verb = "draw"
    title = "Draw your opening hand"

    population: Split

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        return map(cls, draw_cards.splits(state.nations[seat]))

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return draw_cards.bad_split(state.nations[seat], self.population)

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        draw_cards.refill(play, seat, self.population)
        play.state.nations[seat].opened = True

    def caption(self, view: ConquestView) -> Caption:
        return Caption(f"Draw {draw_cards.split_words(view.own, self.population)}")


@dataclass(slots=True)
class DrawOpeningHand(Step[ConquestState]):
    """Each player splits their first six cards as the first decision of their first turn."""

    awaited = "an opening hand"
    verbs = (DrawOpening,)

    kind: Literal["draw-opening-hand"] = "draw-opening-hand"

    def waiting(self, state: ConquestState) -> Sequence[Seat]:
        seat = state.turn.seat
        return [] if state.nations[seat].opened or seat in state.out else [seat]

    def prompt(self, state: ConquestState, seat: Seat) -> str:
        return (
            "Draw your opening six. Population pays the tax that buys Military; 3 and 3 is sound."
        )
