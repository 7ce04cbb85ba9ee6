"""The `length` option."""

from typing import Literal

from pydantic import Field

from games.engine import Options

_KEYSTONES_EACH = {"short": 2, "standard": 3, "long": 4}


class AdversariesOptions(Options):
    length: Literal["short", "standard", "long"] = Field(
        default="standard",
        description="Each player lays 2 Keystones in a short game, 3 in a standard, 4 in a long.",
    )

    @property
    def keystones_each(self) -> int:
        return _KEYSTONES_EACH[self.length]
