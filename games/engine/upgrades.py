"""Bringing what an earlier release stored, a dump or a card set, into today's shape."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

Upgrade: TypeAlias = Callable[[dict[str, Any]], None]
"""Edits parsed JSON in place, from the shape of one version to that of the next."""

FIRST_VERSION = 1


def latest_version(steps: Sequence[Upgrade]) -> int:
    return FIRST_VERSION + len(steps)


def upgrade(data: dict[str, Any], version: int, steps: Sequence[Upgrade]) -> None:
    """Run, in order, the steps that data of this version has not had."""
    for number, step in enumerate(steps[version - FIRST_VERSION :], start=version):
        try:
            step(data)
        except (AttributeError, LookupError, TypeError) as error:
            # A step sees the data before it is validated, so this is how damage shows.
            raise ValueError(f"it cannot be upgraded from version {number}: {error!r}") from error
