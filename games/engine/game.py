"""What a game declares about itself. Everything outside `games` learns of it from here."""

import tomllib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from importlib.resources import files
from operator import or_
from random import Random
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Generic, TypeAlias

from pydantic import Field, TypeAdapter

from games.engine.actions import Action, Prominence
from games.engine.content import Content
from games.engine.decks.card_testing import AnyCardTesting
from games.engine.dice import Dice
from games.engine.events import Event
from games.engine.guide import Guide
from games.engine.options import BadSetup, Options, one_of
from games.engine.orders import Question
from games.engine.saved import Saved
from games.engine.search.evaluation import Evaluation
from games.engine.state import S, Seat
from games.engine.steps import Play, Step
from games.engine.upgrades import Upgrade, latest_version
from games.engine.views import V


class Game(ABC, Generic[S, V]):
    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    version: ClassVar[int]
    """Raised whenever the same actions and dice would no longer play the same game."""
    players: ClassVar[range]
    pick_noun: ClassVar[str] = "deck"
    """What a seat picks before the game."""
    open_picks: ClassVar[bool] = False
    """Whether picks are public, and each can be one seat's only, as kingdoms are."""
    endings: ClassVar[Mapping[str, str]]
    """Each `Result.reason`, with the words that complete "Ana wins ..."."""

    options: ClassVar[type[Options]] = Options
    lobby_options: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """What a new lobby begins with, where a default would make too long a game by post."""
    content: ClassVar[type[Content]]
    state: type[S]
    steps: ClassVar[Sequence[type[Step[Any]]]]
    verbs: ClassVar[Sequence[type[Action[Any, Any]]]]
    events: ClassVar[Sequence[type[Event]]]
    fight_rolls: ClassVar[tuple[type[Event], ...]] = (Event,)
    """The events whose dice a picture of a fight shows. By default, any that comes with a draw."""
    questions: ClassVar[Sequence[Question]] = ()
    """Every kind of question that a standing order can answer."""
    dump_upgrades: ClassVar[Sequence[Upgrade]] = ()
    """The first takes a dump from format 1 to 2, and so on. A released one never changes."""
    card_testing: AnyCardTesting | None = None
    """With this, a designer's cards can be tested."""
    oversight: float = 0
    """How often `easy` overlooks the action that it would take. At 0 there is no such level."""
    evaluation: Evaluation[S] | None = None
    """With this, its trained weights and `redraw`, a game has `hard` and reviews."""

    @abstractmethod
    def set_up(
        self, dice: Dice, content: Any, options: Any, picks: Sequence[str | None]
    ) -> Play[S]:
        """Lay out a game, with its first steps on the stack. There is a pick or None per seat."""

    @abstractmethod
    def view(self, state: S, viewer: Seat | None, **shared: Any) -> V:
        """Build what the viewer may know. `shared` holds the other fields of every `View`."""

    @abstractmethod
    def concede(self, play: Play[S], seat: Seat) -> None:
        """Take a seat out of the game, whoever's turn it is."""

    @abstractmethod
    def choose(self, view: V, actions: Sequence[Any], rng: Random) -> Action[S, V]:
        """The `normal` computer player's choice."""

    def choose_easy(self, view: V, actions: Sequence[Any], rng: Random) -> Action[S, V]:
        """The `easy` player's choice: `normal`'s, among the actions that it has not overlooked."""
        choice, noticed = self.choose(view, actions, rng), list(actions)
        while choice.prominence is not Prominence.CLOSING and rng.random() < self.oversight:
            noticed.remove(choice)
            if not noticed or (second := self.choose(view, noticed, rng)) not in noticed:
                break
            choice = second
        return choice

    def redraw(self, play: Play[S], seat: Seat, rng: Random) -> None:
        """In a copy of the game, replace all that the seat may not know by a guess from `rng`.

        The outcome must not depend on what is replaced. The dice are new already, so a game
        without secrets overrides this to do nothing.
        """
        raise NotImplementedError(f"{self.title} does not say what it hides from a seat.")

    @property
    def can_sample(self) -> bool:
        return type(self).redraw is not Game.redraw

    def fight(self, state: S) -> str | None:
        """Names the fight under way, unlike any before it. An order can be given for it alone."""
        return None

    def score(self, state: S, seat: Seat) -> tuple[int, ...]:
        """Orders the seats that are still in the game at its end. By default they are level."""
        return ()

    def expected_days(self, options: Options, players: int) -> int | None:
        """How long a game takes if everyone looks in twice a day, where that has been measured."""
        for row in self._days:
            if all(options.word(name) == word for name, word in row["options"].items()):
                days: int | None = row["by_players"].get(str(players))
                return days
        return None

    def check_players(self, players: int) -> None:
        if players not in self.players:
            fewest, most = self.players[0], self.players[-1]
            raise BadSetup(f"{self.title} takes {fewest} to {most} players, not {players}.")

    def read_pick(self, typed: str, content: Content | None = None) -> str:
        return (content or self.content.shipped()).read_pick(self.pick_noun, typed)

    @cached_property
    def rulebook(self) -> str:
        """The players' rules, in Markdown."""
        return (files(self.content.package) / "rulebook.md").read_text("utf-8")

    @cached_property
    def guide(self) -> Guide:
        """A game without one is played all the same, but is not taught."""
        file = files(self.content.package) / "guide.toml"
        return Guide(**tomllib.loads(file.read_text("utf-8"))) if file.is_file() else Guide()

    @cached_property
    def _days(self) -> list[dict[str, Any]]:
        file = files(self.content.package) / "days.toml"
        return tomllib.loads(file.read_text("utf-8"))["days"] if file.is_file() else []

    @property
    def dump_format(self) -> int:
        """The number that today's dumps of this game carry."""
        return latest_version(self.dump_upgrades)

    @cached_property
    def saved_format(self) -> TypeAdapter[Saved[S, Step[S]]]:
        generic: Any = Saved
        return TypeAdapter(generic[self.state, _tagged(self.steps)])

    @cached_property
    def event_format(self) -> TypeAdapter[list[Event]]:
        generic: Any = list
        return TypeAdapter(generic[_tagged(self.events)])


def _tagged(kinds: Sequence[type]) -> Any:
    """A union told apart by `kind`, without which one record would load as another of its shape."""
    return Annotated[reduce(or_, kinds), Field(discriminator="kind")]


AnyGame: TypeAlias = Game[Any, Any]

GAMES: dict[str, AnyGame] = {}
"""Every game that can be played, by name."""


def register(game: AnyGame) -> None:
    GAMES[game.name] = game


def find_game(typed: str) -> AnyGame:
    """The game with this name, however it was typed."""
    return GAMES[one_of("game", typed, GAMES)]
