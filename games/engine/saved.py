"""The shape of a dump. A change that old dumps would not fit takes a step in `dump_upgrades`."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import PositiveInt, TypeAdapter

from games.engine.state import S

StepT = TypeVar("StepT")


@dataclass(slots=True)
class Header:
    """As much of a dump as says how to read the rest."""

    format: PositiveInt
    """Each game numbers its own."""
    game: str


@dataclass(slots=True)
class Saved(Header, Generic[S, StepT]):
    key: str
    drawn: int
    state: S
    stack: list[StepT]


HEADER = TypeAdapter(Header)
