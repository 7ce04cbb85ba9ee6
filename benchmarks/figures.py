"""A measured figure, beside its target if it has one."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import ceil
from pathlib import Path
from typing import NamedTuple

_USER_AND_SYSTEM_TIME = slice(11, 13)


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


def megabytes_shared_out(pid: int) -> float:
    """The PSS of a process and all its descendants, in which a shared page counts once."""
    rollups = (Path(f"/proc/{each}/smaps_rollup").read_text() for each in _family(pid))
    sizes = (re.findall(r"^Pss:\s*(\d+) kB", each, re.MULTILINE)[0] for each in rollups)
    return sum(map(int, sizes)) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    """What a process and all its descendants have used so far."""
    fields = (Path(f"/proc/{each}/stat").read_text().rpartition(")")[2] for each in _family(pid))
    ticks = (int(tick) for each in fields for tick in each.split()[_USER_AND_SYSTEM_TIME])
    return sum(ticks) / os.sysconf("SC_CLK_TCK")


def _family(pid: int) -> Iterator[int]:
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        # A thread may end between being listed and being read.
        with suppress(FileNotFoundError, ProcessLookupError):
            for child in children.read_text().split():
                yield from _family(int(child))
