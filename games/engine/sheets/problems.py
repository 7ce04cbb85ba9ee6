"""The refusal of a designer's file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.options import BadSetup


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing to put right. It quotes the designer's text, so escape it in a message."""

    message: str
    suggestion: str = ""
    sheet: str = ""
    row: int | None = None
    """From 1, as a spreadsheet numbers it."""
    column: str = ""

    def __str__(self) -> str:
        parts = (
            self.sheet,
            self.row and f"row {self.row}",
            self.column and f"column {self.column}",
        )
        place = ", ".join(part for part in parts if part)
        advice = f"{self.message} {self.suggestion}".strip()
        return f"{place[0].upper()}{place[1:]}: {advice}" if place else advice


class BadSet(BadSetup):
    """Its message has a line for each problem."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)

    def __reduce__(self) -> tuple[Any, ...]:
        return BadSet, (self.problems,)


def refusal(message: str, suggestion: str = "") -> BadSet:
    """For a fault of the whole file."""
    return BadSet([Problem(message, suggestion)])
