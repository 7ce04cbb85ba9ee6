"""What is wrong with a designer's file, and where."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from games.engine.options import BadSetup

MOST_PROBLEMS = 1000


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing to put right. It quotes the designer's text, so escape it in a message."""

    message: str
    suggestion: str = ""
    sheet: str = ""
    """In TOML, the entry's heading, in its brackets."""
    row: int | None = None
    """From 1, as a spreadsheet numbers it."""
    column: str = ""

    def __str__(self) -> str:
        place = _where(self.sheet, self.row, self.column)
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


class Misread(ValueError):
    """What is wrong with one cell. Whoever catches it knows where that is."""

    def __init__(self, message: str, suggestion: str = "", header: str = "") -> None:
        super().__init__(message)
        self.message, self.suggestion = message, suggestion
        self.header = header
        """Given if the fault is in another cell than the one being read."""


@dataclass(frozen=True, slots=True)
class Place:
    """A row of a sheet, or an entry of a TOML file."""

    sheet: str = ""
    row: int | None = None
    letters: Mapping[str, str] = field(default_factory=dict)
    """The letter of each column that the sheet has, by its proper header."""

    def problem(self, message: str, suggestion: str = "", header: str = "") -> Problem:
        column = f"{self.letters[header]} ({header})" if header in self.letters else header
        return Problem(message, suggestion, self.sheet, self.row, column)

    def __str__(self) -> str:
        return _where(self.sheet, self.row, "")


@dataclass(slots=True)
class Findings:
    """All that a reading has to tell, gathered so that it is told at once."""

    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, place: Place, message: str, header: str = "") -> None:
        self.notes.append(str(place.problem(message, header=header)))

    @contextmanager
    def at(self, place: Place, header: str) -> Iterator[None]:
        """Keep what is wrong with a cell, and go on."""
        try:
            yield
        except Misread as fault:
            where = fault.header or header
            self.problems.append(place.problem(fault.message, fault.suggestion, where))

    def refuse_if_any(self) -> None:
        if not self.problems:
            return
        sheets = list(dict.fromkeys(each.sheet for each in self.problems))
        ranks = {sheet: rank for rank, sheet in enumerate(sheets)}
        ordered = sorted(self.problems, key=lambda each: (ranks[each.sheet], each.row or 0))
        if (more := len(ordered) - MOST_PROBLEMS) > 0:
            ordered[MOST_PROBLEMS:] = [Problem(f"There are {more:,} more problems.")]
        raise BadSet(ordered)


def _where(sheet: str, row: int | None, column: str) -> str:
    if sheet and row is None and sheet.startswith("["):
        return f"{sheet} {column}".strip()
    parts = (sheet and f"sheet {sheet}", row and f"row {row}", column and f"column {column}")
    return ", ".join(part for part in parts if part)
