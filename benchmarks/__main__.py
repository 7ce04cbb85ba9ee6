"""Prints each figure beside its target, and fails if one is missed.

python -m benchmarks                         all of it
python -m benchmarks boards --share 0.25     one part, on a quarter of its samples
"""

import os
import platform
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum
from typing import Annotated

import typer

from benchmarks.parts import PARTS, run

Part = StrEnum("Part", {name: name for name in PARTS})


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="All, if none is named.")] = None,
    share: Annotated[float, typer.Option(min=0.01, help="Scales every sample.")] = 1,
) -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    # Each part has a new process, so that none is helped by the caches of another.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        missed = sum(pool.submit(run, str(part), share).result() for part in parts or Part)
    print(f"Targets missed: {missed}")
    raise typer.Exit(bool(missed))


typer.run(main)
