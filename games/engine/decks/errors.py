"""The refusal of a deck list."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from games.engine.options import BadSetup

Copies: TypeAlias = Mapping[str, int]
"""How many there are of each card, by name."""


class BadDeck(BadSetup):
    def __init__(
        self, problems: Sequence[str], understood: Copies | None = None, notes: Sequence[str] = ()
    ) -> None:
        super().__init__(" ".join(problems))
        self.problems = problems
        self.understood = understood
        """The deck that was probably meant, if every faulty line has a likely reading."""
        self.notes = notes
        """What was left out of the list, which may be why its deck is not legal."""
