"""Who is asking, and what the people in the seats are called."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from games.engine import Seat
from games.engine.computer import Level
from games.engine.state import seat_tag
from storage import Guild, Match, SeatHolder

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
    manages_server: bool = False
    """Whether they have Manage Server, which no one channel can grant."""

    def moderates(self, guild: Guild) -> bool:
        """Here, at least."""
        return self.manages or guild.moderator_role in self.roles

    def moderates_everywhere(self, guild: Guild) -> bool:
        return self.manages_server or guild.moderator_role in self.roles


class Decision(NamedTuple):
    """What a message's buttons were drawn for."""

    seat: Seat
    number: int


def tidy(typed: str) -> str:
    """One line of printable text."""
    return " ".join(_UNPRINTABLE.sub(" ", typed).split())


def tidy_name(name: str, longest: int = _LONGEST_NAME) -> str:
    """A slash that begins a word is parted from it, or the name could pass for a command."""
    name = tidy(name)[:longest] or "Unnamed"
    return re.sub(r"(?<!\w)/(?=[a-z])", "/\N{ZERO WIDTH SPACE}", name)


def names_in(match: Match) -> list[str]:
    """A name for each seat. Any that two seats share is told apart by the seat's tag."""
    names = [_name_of(holder) for holder in match.holders]
    uses = Counter(name.casefold() for name in names)
    return [
        name if uses[name.casefold()] == 1 else f"{name} {seat_tag(seat)}"
        for seat, name in enumerate(names)
    ]


def _name_of(holder: SeatHolder) -> str:
    if holder.level is None:
        return holder.name
    return "Computer" if holder.level == Level.NORMAL else f"Computer ({holder.level})"
