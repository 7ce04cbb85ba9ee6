"""What a test found: as data, in sentences and as a table."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import Self

from pydantic import BaseModel, computed_field

from games.engine.balance.verdicts import Verdict
from games.engine.wording import count, series

CAVEAT = (
    "This is computer play, not a playtest. The computer misses combinations, and a card is tried "
    "against its own starter, which may lack what it is meant to answer."
)
NOTHING_CHANGED = "No card or starter differs from the shipped set, so there is nothing to test."

_DIGITS = 4
_MOST_NAMED = 8
_HEADINGS = (
    "Name",
    "Verdict",
    "Win rate",
    "Effect",
    "Played",
    "Rounds",
    "For parts",
    "Games",
    "Setting",
)
_FORMULA_SIGNS = tuple("=+-@")


class Estimate(BaseModel):
    """A share, with its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, value: float, low: float, high: float) -> Self:
        low, high = min(low, value), max(high, value)
        return cls(value=round(value, _DIGITS), low=round(low, _DIGITS), high=round(high, _DIGITS))

    @property
    def percent(self) -> str:
        return f"{self.value:.0%} ({self.low * 100:.0f}–{self.high * 100:.0f})"

    @property
    def points(self) -> str:
        value, low, high = (round(each * 100) for each in (self.value, self.low, self.high))
        return f"{signed(value)} ({signed(low)} to {signed(high)})"


class Finding(BaseModel):
    name: str
    verdict: Verdict
    is_starter: bool = False
    is_shared: bool = False
    """If so, its win rate is that of whoever takes it first."""
    hosts: str = ""
    against: str = ""
    copies: int = 0
    games: int = 0
    rounds: float | None = None
    """The mean length of its games."""
    win_rate: Estimate | None = None
    effect: Estimate | None = None
    """What it adds to the chance of winning."""
    played: Estimate | None = None
    """The share of the copies drawn that were played."""
    rival_played: float | None = None
    """The same, for the shipped card that it is compared with."""
    for_parts: float = 0
    """The share that were used for their parts instead."""
    note: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} (starter)" if self.is_starter else self.name

    @property
    def setting(self) -> str:
        """Such as "4 in red, against Tank"."""
        if self.hosts:
            return f"{self.copies} in {self.hosts}, against {self.against}"
        return self.note.rstrip(".") or f"against {self.against}"

    @property
    def sentence(self) -> str:
        parts = [f"{self.label}: {self.verdict}.", f"{self.setting[0].upper()}{self.setting[1:]}."]
        if self.win_rate and self.effect:
            who = "Whoever takes it first wins" if self.is_shared else "Wins"
            length = f"{count(self.games, 'game')}, of {self.rounds} rounds on average"
            parts += [f"{who} {self.win_rate.percent} in {length}: {self.effect.points} points."]
        if self.played:
            beside = "" if self.rival_played is None else f", against {self.rival_played:.0%}"
            parts.append(f"Of the copies drawn, {self.played.percent} were played{beside}.")
        if self.for_parts:
            parts.append(f"Another {self.for_parts:.0%} were used for parts.")
        return " ".join(parts)


class Report(BaseModel):
    """What `unjinxed workshop test --json` prints."""

    game: str
    seed: int
    games: int
    cards: list[Finding]
    starters: list[Finding]
    crowded_out: int = 0
    caveat: str = CAVEAT

    @computed_field  # type: ignore[prop-decorator]
    @property
    def too_strong(self) -> list[str]:
        return _named(self.cards, Verdict.TOO_STRONG)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def too_weak(self) -> list[str]:
        """With those that are rarely played."""
        return _named(self.cards, Verdict.TOO_WEAK, Verdict.RARELY_PLAYED)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def cannot_tell(self) -> list[str]:
        return _named(self.cards, Verdict.CANNOT_TELL)

    @property
    def findings(self) -> list[Finding]:
        return [*self.cards, *self.starters]

    def summary(self) -> list[str]:
        if not self.findings:
            return [NOTHING_CHANGED]
        openings = {
            Verdict.TOO_STRONG: "Too strong",
            Verdict.TOO_WEAK: "Too weak",
            Verdict.RARELY_PLAYED: "Rarely played",
            Verdict.CANNOT_TELL: "This sample cannot tell",
            Verdict.FAIR: "Fair",
            Verdict.SAME_RULES: "Plays just like a shipped card",
            Verdict.NOT_TESTED: "Not tested",
        }
        lines = []
        for verdict, opening in openings.items():
            if names := [each.label for each in self.findings if each.verdict is verdict]:
                more = [f"{len(names) - _MOST_NAMED} more"] if names[_MOST_NAMED + 1 :] else []
                lines.append(f"{opening}: {series(names[:_MOST_NAMED] + more if more else names)}.")
        if self.crowded_out:
            untested = count(self.crowded_out, "change")
            lines.append(f"There were too few games for {untested}. Test a few cards at a time.")
        return [*lines, f"{count(self.games, 'duel')}, with 95% intervals. {CAVEAT}"]

    def lines(self) -> list[str]:
        return [finding.sentence for finding in self.findings]

    def table(self) -> list[tuple[str, ...]]:
        """The first row is the headings."""
        return [_HEADINGS, *map(_row, self.findings)]

    def csv(self) -> str:
        """A name that a spreadsheet would take for a formula is marked as text."""
        rows = (
            [f"'{cell}" if cell.startswith(_FORMULA_SIGNS) else cell for cell in row]
            for row in self.table()
        )
        csv.writer(file := StringIO(), lineterminator="\n").writerows(rows)
        return file.getvalue()


def signed(points: int) -> str:
    return f"{points:+d}" if points else "0"


def _named(findings: Sequence[Finding], *verdicts: Verdict) -> list[str]:
    return [finding.name for finding in findings if finding.verdict in verdicts]


def _row(finding: Finding) -> tuple[str, ...]:
    return (
        finding.label,
        finding.verdict,
        finding.win_rate.percent if finding.win_rate else "",
        finding.effect.points if finding.effect else "",
        finding.played.percent if finding.played else "",
        str(finding.rounds or ""),
        f"{finding.for_parts:.0%}" if finding.for_parts else "",
        str(finding.games or ""),
        finding.setting,
    )
