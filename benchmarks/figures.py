"""A measured figure, beside its target if it has one."""

import re
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"  [{self.target}: {'met' if self.met else 'MISSED'}]" if self.target else ""
        return f"  {self.name:<54}{self.value}{verdict}"


def under(name: str, value: float, limit: float, unit: str, detail: str = "") -> Figure:
    shown = f"{value:,.0f} {unit}" + (f" ({detail})" if detail else "")
    return Figure(name, shown, f"under {limit:,} {unit}", value < limit)


def at_least(name: str, ratio: float, floor: float, detail: str) -> Figure:
    return Figure(name, f"{ratio:.2f}× ({detail})", f"at least {floor}×", ratio >= floor)


def at_most(name: str, ratio: float, ceiling: float, detail: str) -> Figure:
    return Figure(name, f"{ratio:.2f}× ({detail})", f"at most {ceiling}×", ratio <= ceiling)


def p99(values: Sequence[float]) -> float:
    """By nearest rank, so of fewer than a hundred it is the largest."""
    return sorted(values)[ceil(0.99 * len(values)) - 1]


def share_of(number: int, share: float) -> int:
    return max(round(number * share), 1)


def megabytes(pid: int, field: str) -> float:
    """A process's resident memory: now (VmRSS), or at its peak (VmHWM)."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{field}:\s*(\d+) kB", status)[0]) * 1024 / 1e6


def megabytes_shared_out(pid: int) -> float:
    """The PSS of a process and all its descendants, in which a shared page counts once."""
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    own = int(re.findall(r"^Pss:\s*(\d+) kB", rollup, re.MULTILINE)[0]) * 1024 / 1e6
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    return own + sum(map(megabytes_shared_out, children))
