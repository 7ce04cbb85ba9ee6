"""What happens next is a stack of steps, saved with the state."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from games.engine.actions import Action
from games.engine.dice import Dice
from games.engine.events import Event
from games.engine.orders import Question
from games.engine.state import S, Seat


class Step(Generic[S]):
    """A small record that asks seats to decide, runs by itself, or does one and then the other.

    The top step stays while `waiting` names a seat. Then it is taken off the stack and `run`.
    So a step skips itself by waiting for nobody. Subclasses are dataclasses with a permanent
    `kind` tag.

    A simultaneous step keeps each seat's draft in the state, not in its own fields: actions and
    views are made from the state, and a seat's view must show its draft. The step applies the
    drafts in `run`, with an event that `reveals` them, so that nobody can look at the others' and
    then undo.
    """

    __slots__ = ()

    awaited: ClassVar[str] = ""
    """What the table is waiting for, such as "sealed bids for the Heroes". Everyone is told it."""
    verbs: ClassVar[tuple[type[Action[Any, Any]], ...]] = ()

    def waiting(self, state: S) -> Sequence[Seat]:
        """The seats that still owe a decision. This must follow from public facts alone."""
        return ()

    def prompt(self, state: S, seat: Seat) -> str:
        """One line that tells a waiting seat what it is deciding."""
        return ""

    def named(self, state: S, seat: Seat) -> Iterable[type[Action[Any, Any]]]:
        """The verbs that the prompt speaks of, whether or not they can be taken."""
        return ()

    def unavailable(self, state: S, seat: Seat) -> Iterator[str]:
        """A line for each choice that the prompt names and that is not on offer, to say why."""
        for verb in self.named(state, seat):
            if reason := self.untimely(state, seat, verb):
                yield f"{verb.title}: {reason}"
            elif not any(verb.offers(state, seat)):
                yield f"{verb.title}: {verb.why_none(state, seat)}"

    def question(self, state: S, seat: Seat) -> Question | None:
        """The kind of question that a waiting seat is being asked, if an order can answer it."""
        return None

    def untimely(self, state: S, seat: Seat, verb: type[Action[Any, Any]]) -> str | None:
        """Why no action of this verb can be taken now, if that is so."""
        if verb in self.verbs:
            return None
        return f"You cannot {verb.verb} now. {self.prompt(state, seat)}"

    def actions(self, state: S, seat: Seat) -> Iterable[Action[Any, Any]]:
        offers: list[Action[Any, Any]] = []
        for verb in self.verbs:
            if not self.untimely(state, seat, verb):
                offers += verb.offers(state, seat)
        return offers

    def answer(self, play: "Play[S]", seat: Seat, action: Action[Any, Any]) -> None:
        action.perform(play, seat)

    def run(self, play: "Play[S]") -> None:
        """Do whatever needs no decision."""


@dataclass(slots=True)
class Play(Generic[S]):
    """A rule's handle on the game while it changes."""

    state: S
    stack: list[Step[S]]
    dice: Dice
    events: list[Event] = field(default_factory=list)

    def then(self, *steps: Step[S]) -> None:
        """Take these steps next, in the order given, before anything already on the stack."""
        self.stack.extend(reversed(steps))

    def tell(self, event: Event) -> None:
        self.events.append(event)
