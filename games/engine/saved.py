"""The shape of a dump. Changing it, or any game's state or steps, takes a new format number."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from games.engine.state import S

FORMAT = 1

StepT = TypeVar("StepT")


@dataclass(slots=True)
class Header:
    """As much of a dump as says how to read the rest."""

    format: int
    game: str


@dataclass(slots=True)
class Saved(Header, Generic[S, StepT]):
    key: str
    drawn: int
    state: S
    stack: list[StepT]


HEADER = TypeAdapter(Header)
