"""The Court action, and the kingdom cards that are played outside contests."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from games.conan import events
from games.conan.components import DieAction, EventCard, Piece, TableCard
from games.conan.components.effects import ClearRaiders, DrawStrategy, Gain, MilitaryAction, Place
from games.conan.model.board import add
from games.conan.model.expansion_hooks import Moment
from games.conan.model.records import Levy, Removal, without
from games.conan.model.state import ConanPlay, ConanState
from games.conan.rules import supply
from games.conan.rules.actions import military
from games.conan.rules.ask_steps import Ask, ConanStep
from games.conan.rules.pieces import PlaceLevy, RemovePieces
from games.conan.verbs import Done, HandCard, Verb, choice_argument, not_held
from games.conan.view import ConanView
from games.engine import Action, Caption, Seat
from games.engine.wording import count, series


class Mix(StrEnum):
    """The two cards that a Court action draws."""

    KINGDOM = "kingdom"
    BOTH = "both"
    STRATEGY = "strategy"

    @property
    def numbers(self) -> tuple[int, int]:
        """How many are kingdom cards, and how many strategy cards."""
        return _NUMBERS[self]


_NUMBERS = {Mix.KINGDOM: (2, 0), Mix.BOTH: (1, 1), Mix.STRATEGY: (0, 2)}


@dataclass(frozen=True, slots=True)
class Draw(Verb):
    """Draw two cards with a Court action."""

    verb = "draw"
    title = "Draw two cards"

    cards: Annotated[Mix, choice_argument("kind of card", "Kingdom, strategy or both", Mix)]

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, _NUMBERS)

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        kingdom, strategy = self.cards.numbers
        if kingdom and not supply.kingdom_cards_left(state, seat):
            return "You have no kingdom card left to draw."
        if strategy and not supply.strategy_cards_left(state):
            return "Every strategy card is in someone's hand."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        kingdom, strategy = self.cards.numbers
        supply.draw(play, seat, kingdom=kingdom, strategy=strategy)

    def caption(self, view: ConanView) -> Caption:
        both = self.cards is Mix.BOTH
        return Caption("Draw one of each" if both else f"Draw 2 {self.cards} cards")


@dataclass(frozen=True, slots=True)
class PlayEvent(Verb):
    """Play an event card with a Court action."""

    verb = "play"
    title = "Play an event"

    card: HandCard

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        cards, held = state.board.box.cards, dict.fromkeys(state.hands[seat].kingdom)
        return map(cls.of, [name for name in held if type(cards[name]) is EventCard])

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        if not isinstance(state.board.box.cards.get(self.card), EventCard):
            return f"{self.card} is not an event."
        return not_held(state, seat, self.card)

    @classmethod
    def why_none(cls, state: ConanState, seat: Seat) -> str:
        return "You hold no event card."

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        supply.discard(play.state, seat, self.card)
        play.tell(events.Played(seat, (self.card,)))
        effects = play.state.board.box.cards[self.card].effects
        play.then(*(ApplyEffect(seat, self.card, index) for index in range(len(effects))))

    def caption(self, view: ConanView) -> Caption:
        return Caption(f"{self.card}: {view.board.box.cards[self.card].summary}")


@dataclass(slots=True)
class ApplyEffect(ConanStep):
    """One effect of an event."""

    seat: Seat
    card: str
    index: int
    kind: Literal["enact"] = "enact"

    def run(self, play: ConanPlay) -> None:
        board, seat = play.state.board, self.seat
        if seat in play.state.out:
            return
        match board.box.cards[self.card].effects[self.index]:
            case Gain(gold=gold, sorcery=sorcery):
                supply.gain(play, seat, gold, sorcery)
            case DrawStrategy(number=number):
                supply.draw(play, seat, strategy=number)
            case Place(piece=piece, number=number, at_home=True):
                realm = board.realms[seat]
                if number := min(number, board.reserve(seat, piece)):
                    add(realm.pieces(piece), realm.home, number)
                    play.tell(events.Placed(seat, piece, (realm.home,) * number))
            case Place(piece=piece, number=number):
                board.turn.levy = Levy(piece, number)
                play.then(PlaceLevy(seat))
            case ClearRaiders(number=number):
                board.turn.removal = Removal(Piece.RAIDER, number)
                play.then(RemovePieces(seat))
            case MilitaryAction(extra_marches=marches):
                military.begin(play, seat, marches)


@dataclass(slots=True)
class CourtStep(Ask):
    awaited = "a Court action"
    verbs = (Draw, PlayEvent, Done)
    moment = Moment.COURT

    kind: Literal["hold-court"] = "hold-court"

    def worth_asking(self, state: ConanState) -> bool:
        if state.board.turn.deed is not DieAction.COURT:
            return False
        return bool(state.hands[self.seat].kingdom) or Ask.worth_asking(self, state)

    def named(self, state: ConanState, seat: Seat) -> Iterable[type[Action[Any, Any]]]:
        return (verb for verb in self.allowed(state) if verb is not Done)

    def prompt(self, state: ConanState, seat: Seat) -> str:
        uses = (verb.title.lower() for verb in self.named(state, seat))
        return f"Court: {series(uses, 'or')}."


@dataclass(frozen=True, slots=True)
class Ready(Verb):
    """Pay to put down a table card, or to refresh one."""

    verb = "ready"
    title = "Put down or refresh a table card"
    several = True
    settles = False

    card: HandCard

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        realm, cards = state.board.realms[seat], state.board.box.cards
        names = dict.fromkeys(state.hands[seat].kingdom + realm.exhausted)
        return map(cls.of, [name for name in names if type(cards[name]) is TableCard])

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        realm, card = state.board.realms[seat], state.board.box.cards.get(self.card)
        if not isinstance(card, TableCard):
            return f"{self.card} is not a table card."
        if self.card not in state.hands[seat].kingdom + realm.exhausted:
            return f"You have no {self.card} in your hand, and none that is exhausted."
        if card.cost > realm.gold:
            return f"{self.card} costs {card.cost} gold and you have {realm.gold}."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        """A copy in the hand goes first: it costs the same, and leaves one more on the table."""
        board, hand = play.state.board, play.state.hands[seat]
        realm, card = board.realms[seat], board.box.cards[self.card]
        assert isinstance(card, TableCard)
        if self.card in hand.kingdom:
            hand.kingdom = without(hand.kingdom, self.card)
        else:
            realm.exhausted = without(realm.exhausted, self.card)
        realm.ready += (self.card,)
        realm.gold -= card.cost
        play.tell(events.Readied(seat, self.card, card.cost))

    def caption(self, view: ConanView) -> Caption:
        card = view.board.box.cards[self.card]
        label = "Put down" if self.card in view.hand.kingdom else "Refresh"
        return Caption(f"{label} {self.card} ({card.figures})", card.summary)


def might_ready(state: ConanState, seat: Seat) -> bool:
    """Whether, for all that the others know, a player could pay for a table card."""
    box, realm = state.board.box, state.board.realms[seat]
    unseen = box.kingdoms[realm.kingdom].deck if state.hands[seat].kingdom else ()
    cards = (box.cards[name] for name in (*realm.exhausted, *unseen))
    return any(isinstance(card, TableCard) and card.cost <= realm.gold for card in cards)


@dataclass(frozen=True, slots=True)
class Discard(Verb):
    """Discard a card to meet the hand limit."""

    verb = "discard"
    title = "Discard"
    several = True
    settles = False

    card: HandCard

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, dict.fromkeys(state.hands[seat].cards))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        return not_held(state, seat, self.card)

    @classmethod
    def most_at_once(cls, state: ConanState, seat: Seat) -> int:
        return len(state.hands[seat].cards) - state.board.box.limits.hand

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        supply.discard(play.state, seat, self.card)
        play.tell(events.Discarded(seat, self.card))

    def caption(self, view: ConanView) -> Caption:
        return Caption(self.card, view.summary_of(self.card))


@dataclass(slots=True)
class TrimHand(Ask):
    awaited = "a discard"
    verbs = (Discard,)

    kind: Literal["trim-hand"] = "trim-hand"

    def worth_asking(self, state: ConanState) -> bool:
        return len(state.hands[self.seat].cards) > state.board.box.limits.hand

    def prompt(self, state: ConanState, seat: Seat) -> str:
        limit = state.board.box.limits.hand
        return f"A hand holds {limit} cards. Discard {count(self._excess(state), 'card')}."

    def _excess(self, state: ConanState) -> int:
        return Discard.most_at_once(state, self.seat)
