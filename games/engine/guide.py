"""What a newcomer is told of a game. It is data, in `guide.toml` beside the rulebook."""

import re
from collections.abc import Collection
from typing import NamedTuple

from pydantic import Field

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
    """Said before one of the verbs `lost_by` gives up the chance of this one."""
    lost_by: frozenset[str] = frozenset()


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

    def about(self, verbs: Collection[str]) -> dict[str, Lesson]:
        return {verb: lesson for verb, lesson in self.lessons.items() if verb in verbs}

    def left_undone(self, offered: Collection[str], taken: str) -> list[str]:
        """What a player would want to hear before taking one of the verbs on offer."""
        return [each.undone for each in self.about(offered).values() if taken in each.lost_by]
