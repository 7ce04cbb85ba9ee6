"""Who is asking, and what the people in the seats are called."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from games.engine import Seat
from games.engine.computer import Level
from storage import Chair, Match

_LONGEST_NAME = 32
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""Control characters, and those that would turn the rest of a sentence back to front."""


@dataclass(frozen=True, slots=True)
class Caller:
    """One person's one request."""

    user_id: int
    name: str
    guild_id: int
    channel_id: int
    request_id: int
    """A number that the host could not choose. It serves as a cut of the dice."""
    match_id: int | None = None
    """The match that a button was drawn for. A command means the channel's latest."""
    parent_id: int | None = None
    """The channel that holds the thread, in a thread."""
    manages: bool = False
    """Whether they have Manage Server, or Manage Channels here."""
    roles: frozenset[int] = frozenset()


class Decision(NamedTuple):
    """What a message's buttons were drawn for."""

    seat: Seat
    number: int


def tidy(typed: str) -> str:
    """One line of printable text."""
    return " ".join(_UNPRINTABLE.sub(" ", typed).split())


def tidy_name(name: str) -> str:
    return tidy(name)[:_LONGEST_NAME] or "Unnamed"


def tag(seat: Seat) -> str:
    """A seat as it is typed in actions and shown on the board."""
    return f"P{seat + 1}"


def names_in(match: Match) -> list[str]:
    """A name for each seat. Any that two seats share is told apart by the seat's tag."""
    names = [_name_of(chair) for chair in match.chairs]
    uses = Counter(name.casefold() for name in names)
    return [
        name if uses[name.casefold()] == 1 else f"{name} {tag(seat)}"
        for seat, name in enumerate(names)
    ]


def _name_of(chair: Chair) -> str:
    if chair.level is None:
        return chair.name
    return "Computer" if chair.level == Level.NORMAL else f"Computer ({chair.level})"
