"""Resolve: refill the hand, then use Advisors and Black Ops, then pass the turn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from games.conquest import events
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState, Phase
from games.conquest.rules import draw_cards
from games.conquest.rules.black_ops import Launch
from games.conquest.rules.costs import Budget
from games.conquest.rules.firing import set_off_mines
from games.conquest.rules.powers import Use
from games.conquest.verbs import HandCard, RecoveryCard, Split, Verb, not_in_hand
from games.conquest.view import ConquestView
from games.engine import Action, Caption, Prominence, Seat, Step
from games.engine.wording import series


@dataclass(frozen=True, slots=True)
class Cycle(Verb):
    """Put a card under its stack before you refill, up to twice a turn."""

    verb = "cycle"
    title = "Cycle cards, before you draw"
    phase = Phase.RESOLVE
    several = True

    card: HandCard

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        if state.turn.cycled >= state.house.cycles:
            return iter(())
        return map(cls.of, dict.fromkeys(state.nations[seat].hand))

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        allowed = state.house.cycles
        if not allowed:
            return "Cycling is a house rule, which is off in this match."
        if state.turn.cycled >= allowed:
            return f"You may cycle only {allowed} cards a turn."
        return not_in_hand(state, seat, self.card)

    @classmethod
    def most_at_once(cls, state: ConquestState, seat: Seat) -> int:
        return state.house.cycles - state.turn.cycled

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        nation, stack = play.state.nations[seat], play.state.cards[self.card].stack
        hidden_cards.play_secretly(play.state, nation, self.card, lambda it: it.stack is stack)
        hidden_cards.put_under(play.state, seat, self.card, secretly=True)
        play.state.turn.cycled += 1
        play.tell(events.Cycled(seat, stack))
        play.tell(events.Secret(seat, (self.card,)))

    def caption(self, view: ConquestView) -> Caption:
        return Caption(f"Cycle {self.card}", view.summary_of(self.card))


@dataclass(frozen=True, slots=True)
class End(Verb):
    """End your turn and refill your hand to six."""

    verb = "end"
    title = "End your turn and draw"
    phase = Phase.RESOLVE
    prominence = Prominence.CLOSING

    population: Split

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        return map(cls.of, draw_cards.splits(state.nations[seat]))

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return draw_cards.bad_split(state.nations[seat], self.population)

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        draw_cards.refill(play, seat, self.population)
        play.state.turn.refilled = True
        set_off_mines(play, seat)
        if not play.state.house.powers_in_prep:
            for piece in play.state.pieces_of(seat).values():
                piece.bonus = None

    def caption(self, view: ConquestView) -> Caption:
        cards = draw_cards.split_words(view.own, self.population)
        notes = [*view.mined()]
        if view.modifiers.powers and not view.house.powers_in_prep:
            notes.append("You may still use a power after this.")
        return Caption(f"End turn: draw {cards}" if cards else "End turn", " ".join(notes))


def _cannot_recover(state: ConquestState, seat: Seat) -> str | None:
    nation = state.nations[seat]
    if not modifiers_of(state, seat).salvages:
        return "Only a card's text brings anything back from Recovery, and you have no such card."
    if nation.recovered_in is not None and state.round < nation.recovered_in + 2:
        return "You may recover only one card every other turn."
    if not nation.recovery:
        return "Your Recovery is empty."
    return None if _recoverable(state, seat) else "Your cards recover nothing that is there."


def _recoverable(state: ConquestState, seat: Seat) -> list[str]:
    stacks = modifiers_of(state, seat).salvages
    names = dict.fromkeys(state.nations[seat].recovery)
    return [name for name in names if state.cards[name].stack in stacks]


def _may_afford_a_power(state: ConquestState, seat: Seat) -> bool:
    """As far as the table can tell, which is not shown what Black Ops cost."""
    if state.house.powers_in_prep or state.turn.power_used:
        return False
    nation = state.nations[seat]
    tax = max(state.turn.income - nation.spent + nation.spent_on_plots, 0)
    return any(power.cost <= tax for power in modifiers_of(state, seat).powers.values())


@dataclass(frozen=True, slots=True)
class Recover(Verb):
    """Use a card's ability to put one from Recovery under its stack."""

    verb = "recover"
    title = "Recover a card"
    phase = Phase.RESOLVE

    card: RecoveryCard

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        if not _cannot_recover(state, seat):
            yield from map(cls, _recoverable(state, seat))

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        if self.card not in state.nations[seat].recovery:
            return f"{self.card} is not in your Recovery."
        if reason := _cannot_recover(state, seat):
            return reason
        if self.card not in _recoverable(state, seat):
            stack = state.cards[self.card].stack.title()
            return f"None of your cards in play recovers to the {stack} stack."
        return None

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        state, nation = play.state, play.state.nations[seat]
        nation.recovery.remove(self.card)
        hidden_cards.put_under(state, seat, self.card)
        nation.recovered_in = state.round
        play.tell(events.Recovered(seat, self.card))

    def caption(self, view: ConquestView) -> Caption:
        return Caption(f"Recover {self.card}", view.summary_of(self.card))


@dataclass(frozen=True, slots=True)
class Pass(Verb):
    """Pass the turn without launching, recovering or using anything more."""

    verb = "pass"
    title = "Pass the turn"
    phase = Phase.RESOLVE
    prominence = Prominence.CLOSING

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        play.state.turn.passed = True

    def caption(self, view: ConquestView) -> Caption:
        return Caption(self.title)


@dataclass(slots=True)
class UseAbilities(Step[ConquestState]):
    """After refilling, a player may launch Black Ops, recover a card and perhaps use a power.

    Anyone with a card face down is asked, ready or not: skipping them would tell what it is.
    """

    awaited = "Black Ops and abilities"
    verbs = (Launch, Recover, Use, Pass)

    kind: Literal["use-abilities"] = "use-abilities"

    def waiting(self, state: ConquestState) -> Sequence[Seat]:
        seat = state.turn.seat
        if state.turn.passed or seat in state.out:
            return []
        nation = state.nations[seat]
        asked = nation.plots or (nation.recovery and not _cannot_recover(state, seat))
        return [seat] if asked or _may_afford_a_power(state, seat) else []

    def untimely(
        self, state: ConquestState, seat: Seat, verb: type[Action[Any, Any]]
    ) -> str | None:
        if verb is Use and state.house.powers_in_prep:
            return "Prep is over for this turn, so it is too late to use a power."
        return Step.untimely(self, state, seat, verb)

    def named(self, state: ConquestState, seat: Seat) -> Iterable[type[Verb]]:
        return (Launch,) if state.nations[seat].plots else ()

    def prompt(self, state: ConquestState, seat: Seat) -> str:
        phrases: dict[type[Verb], str] = {Launch: "launch a Black Op", Recover: "recover a card"}
        choices = [phrase for verb, phrase in phrases.items() if any(verb.offers(state, seat))]
        if not state.house.powers_in_prep and any(Use.offers(state, seat)):
            choices.append(f"use a power ({Budget(state, seat).tax} tax is left)")
        if not choices:
            lacking = "no Black Op of yours is ready to launch"
            if not state.nations[seat].plots:
                lacking = "no power of yours has anything to work on"
            return f"Resolve: {lacking}, so pass the turn."
        return f"Resolve: {series([*choices, 'pass the turn'], 'or')}."
