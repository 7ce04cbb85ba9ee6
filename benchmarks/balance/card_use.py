"""How often each card was played, as a CSV file."""

import csv
from collections.abc import Mapping
from pathlib import Path

from benchmarks.balance.findings import Rate

_HEADER = ("card", "played_percent", "interval_low", "interval_high")


def write(use: Mapping[str, Rate], path: Path) -> None:
    """The least played first."""
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(_HEADER)
        for name in sorted(use, key=lambda name: (use[name].share, name)):
            share, (low, high) = use[name].share, use[name].interval
            table.writerow((name, f"{share * 100:.1f}", f"{low * 100:.0f}", f"{high * 100:.0f}"))
