"""An action is a verb and a few named arguments. Its class holds the rule behind it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import product, starmap
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, get_type_hints

from games.engine.state import S, Seat
from games.engine.views import V

if TYPE_CHECKING:
    from games.engine.steps import Play


class Caption(NamedTuple):
    """How a choice is shown: a few words, and a line of detail such as its odds."""

    label: str
    detail: str = ""


class Prominence(Enum):
    """How near to hand a panel keeps a verb."""

    USUAL = auto()
    RARE = auto()
    """Kept behind a button, so that the usual choices fit a phone."""
    CLOSING = auto()
    """Moves the game on, so it is shown last and stands out."""


@dataclass(frozen=True, slots=True)
class Argument:
    """Declares an action's field: `card: Annotated[str, Argument(...)]`."""

    noun: str
    help: str
    values: Callable[[Any], Iterable[Any]]
    """Everything the word could mean in a state, legal or not. It must hold no secret."""
    spell: Callable[[Any], str] = str
    caption: Callable[[Any, Any], Caption] = lambda _view, value: Caption(str(value))
    """Shows one value, given a view, where a long list is narrowed by this argument."""


class Action(ABC, Generic[S, V]):
    """Subclasses are frozen dataclasses. A docstring's first line describes the slash command."""

    __slots__ = ()

    verb: ClassVar[str]
    command: ClassVar[str | None] = None
    title: ClassVar[str]
    """Names the whole list of this verb's choices, as in "Deploy a unit"."""
    prominence: ClassVar[Prominence] = Prominence.USUAL
    several: ClassVar[bool] = False
    """Whether a panel lets a player pick many of these at once."""

    @classmethod
    def offers(cls, state: S, seat: Seat) -> Iterator[Self]:
        """Every legal action of this verb, given that the step at hand allows the verb.

        A verb need only state its objections. One with many offers may list them more directly.
        """
        for action in cls.candidates(state, seat):
            if not action.objection(state, seat):
                yield action

    @classmethod
    def candidates(cls, state: S, seat: Seat) -> Iterable[Self]:
        """Every legal action and perhaps others. A verb with many meanings narrows this."""
        if not (arguments := cls.arguments()):
            return [cls.of()]
        meanings = [argument.values(state) for argument in arguments.values()]
        return starmap(cls.of, product(*meanings))

    def objection(self, state: S, seat: Seat) -> str | None:
        """Why this action is not among the offers, in terms of what the seat may know."""
        return None

    @classmethod
    def why_none(cls, state: S, seat: Seat) -> str:
        """Why it has no offer at all. A verb whose first objection would not do says it better."""
        objections = (action.objection(state, seat) for action in cls.candidates(state, seat))
        return next(filter(None, objections), "")

    @classmethod
    def most_at_once(cls, state: S, seat: Seat) -> int | None:
        """How many of `several` picks could be taken, where a rule counts them."""
        return None

    @abstractmethod
    def perform(self, play: "Play[S]", seat: Seat) -> None:
        """Carry out an action that was offered."""

    @abstractmethod
    def caption(self, view: V) -> Caption:
        """Describe an offered action to the seat that may take it."""

    def may_be_final(self, view: V) -> bool:
        """Whether the condition under which its lesson calls it final could hold now."""
        return True

    def meaning(self, view: V) -> str:
        """What a player agrees to by picking it: its label, less any forecast in that.

        Of `several` picks, one whose meaning an earlier one has changed is not taken.
        """
        return self.caption(view).label

    @classmethod
    @lru_cache(maxsize=8192)
    def of(cls, *values: Hashable) -> Self:
        """One shared action, for long lists of offers: finding it is quicker than making it."""
        return cls(*values)

    @classmethod
    def arguments(cls) -> dict[str, Argument]:
        """The declared fields, in the order they are typed."""
        return _declared_arguments(cls)

    @classmethod
    def usage(cls) -> str:
        """The shape of the text form, such as "deploy <card> <square>"."""
        return " ".join([cls.verb, *(f"<{name}>" for name in cls.arguments())])

    @property
    def values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.arguments())

    @property
    def words(self) -> tuple[str, ...]:
        """Each argument as it is typed."""
        return tuple(each.spell(getattr(self, name)) for name, each in self.arguments().items())

    def __str__(self) -> str:
        return " ".join([self.verb, *self.words])


@cache
def _declared_arguments(verb: type) -> dict[str, Argument]:
    hints = get_type_hints(verb, include_extras=True)
    return {
        name: note
        for name, hint in hints.items()
        for note in getattr(hint, "__metadata__", ())
        if isinstance(note, Argument)
    }


class IllegalAction(ValueError):
    """An action was refused, and nothing changed."""

    def __init__(self, reason: str, nearest: str | None = None, caution: str = "") -> None:
        """`caution` goes on from the name of the nearest action, to say what that would do."""
        offer = f" The nearest legal action is “{nearest}”{caution}." if nearest else ""
        super().__init__(reason + offer)
        self.reason = reason
        self.nearest = nearest
