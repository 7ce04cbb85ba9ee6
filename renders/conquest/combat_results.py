"""Reads the marks of a turn's Combat, for the pictures that must agree about it."""

from collections.abc import Iterator

from games.conquest.model.state import Clash, Figure, Marks


def numbered(marks: Marks) -> Iterator[tuple[int, Clash]]:
    """Each clash with its number, from 1. A counter-strike shares the number of its attack."""
    number = 0
    for clash in marks.clashes:
        number += not clash.counter_strike
        yield number, clash


def casualties(marks: Marks) -> list[Figure]:
    """Everything that was destroyed. A Center appears once for each card that it lost."""
    lost = (clash.defender for clash in marks.clashes if clash.kills and not clash.captures)
    return [*lost, *marks.sabotaged]
