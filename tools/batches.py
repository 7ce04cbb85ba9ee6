"""Long runs of numbered games, which can be stopped and resumed, and their settings."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, TypeVar

import typer
from pydantic import BaseModel, ValidationError

T = TypeVar("T")
R = TypeVar("R")
RecordT = TypeVar("RecordT", bound=BaseModel)

_PROGRESS_EVERY = 100


def mapped(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[R]:
    """In order. One job stays in this process, and 0 is one for each core."""
    if jobs == 1:
        yield from map(work, items)
        return
    with ProcessPoolExecutor(jobs or None) as pool:
        yield from pool.map(work, items)


def resumed(
    file: Path, kind: type[RecordT], play: Callable[[int], RecordT], games: int, jobs: int
) -> list[RecordT]:
    """The first so many games. The file keeps a line for each, and only the rest are played."""
    file.parent.mkdir(parents=True, exist_ok=True)
    lines = file.read_text("utf-8").splitlines(keepends=True) if file.exists() else []
    if lines and not lines[-1].endswith("\n"):
        file.write_text("".join(lines := lines[:-1]), "utf-8")
    try:
        records = [kind.model_validate_json(line) for line in lines[:games]]
    except ValidationError:
        raise typer.BadParameter(f"{file} cannot be read. Delete it to begin again.") from None
    with file.open("a", encoding="utf-8") as kept:
        for record in mapped(play, range(len(records), games), jobs):
            print(record.model_dump_json(), file=kept, flush=True)
            records.append(record)
            if not len(records) % _PROGRESS_EVERY:
                print(f"{file.stem}: {len(records)} of {games}", file=sys.stderr)
    return records


def with_settings(settings: Any, typed: Sequence[str]) -> Any:
    """A dataclass with some of its numbers replaced, each typed as NAME=VALUE."""
    numbers = {each.name: each.type for each in fields(settings) if each.type in (int, float)}
    for each in typed:
        name, _, value = each.partition("=")
        try:
            kind: Any = numbers[name]
            settings = replace(settings, **{name: kind(value)})
        except (KeyError, ValueError):
            names = ", ".join(numbers)
            raise typer.BadParameter(f"{each} is not NAME=NUMBER for one of {names}.") from None
    return settings
