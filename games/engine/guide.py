"""What a newcomer is told of a game. It is data, in `guide.toml` beside the rulebook."""

import re
from collections.abc import Collection
from typing import NamedTuple

from pydantic import Field, PositiveInt

from games.engine.content import Term


class Section(NamedTuple):
    """One page of a rulebook."""

    heading: str
    markdown: str


def sections_of(rulebook: str) -> list[Section]:
    parts = re.split(r"^(?=## )", rulebook, flags=re.MULTILINE)
    return [Section(part.partition("\n")[0].lstrip("# "), part.strip()) for part in parts]


class Lesson(Term):
    """All that is said of one verb."""

    section: str
    """The heading of its rules."""
    text: str
    """Explains it in a guided game."""
    final: bool | str = False
    """Whether it cannot be undone, or the words for when, such as "if it draws a card"."""
    undone: str = ""
    """Said before one of the verbs `lost_by` gives up the chance of this one.

    A panel first asks the game's `choose`, among fewer actions, whether this one is worth taking.
    """
    lost_by: frozenset[str] = frozenset()


class Briefing(Term):
    """A rule that no verb would bring up in time, such as a way to lose."""

    name: str
    """Stored with the lessons that a player has had, so it is permanent and is no verb."""
    round: PositiveInt
    """When a guided game tells it, which is before it can matter."""
    title: str
    text: str
    endings: frozenset[str] = frozenset()
    """The game's endings that it explains."""


class Note(Term):
    icon: str
    title: str
    text: str


class Guide(Term):
    goal: str = ""
    summary: dict[str, list[Note]] = Field(default_factory=dict)
    """The game in one picture: a few notes under each heading."""
    options: dict[str, str] = Field(default_factory=dict)
    picks: tuple[str, ...] = ()
    """For a guided game: the newcomer's, and then the computer's."""
    lessons: dict[str, Lesson] = Field(default_factory=dict)
    """By verb, in the order in which they are best learnt."""
    briefings: tuple[Briefing, ...] = ()
    index: dict[str, str] = Field(default_factory=dict)
    """By a heading of the rulebook, further words that someone might look for it under."""

    def briefing_due(self, this_round: int, taught: Collection[str]) -> Briefing | None:
        """The first that a player is yet to be told. One comes with each decision."""
        due = (each for each in self.briefings if each.round <= this_round)
        return next((each for each in due if each.name not in taught), None)

    def about(self, verbs: Collection[str]) -> dict[str, Lesson]:
        return {verb: lesson for verb, lesson in self.lessons.items() if verb in verbs}

    def left_undone(self, offered: Collection[str], taken: str) -> list[str]:
        """What a player would want to hear before taking one of the verbs on offer."""
        return [each.undone for each in self.about(offered).values() if taken in each.lost_by]
