"""What the outbox can hold. Each names stored facts, and is drawn only when delivered."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from games.engine import Seat


@dataclass(frozen=True, slots=True)
class LobbyChanged:
    kind: Literal["lobby-changed"] = "lobby-changed"


@dataclass(frozen=True, slots=True)
class HandOff:
    """The game has passed to other people, or has ended."""

    since: int
    until: int
    """It covers the log from `since` up to, but not including, this entry."""
    called: dict[Seat, int]
    """Whom to ping, each with their decision number. One who has moved on since is not pinged."""
    kind: Literal["hand-off"] = "hand-off"


@dataclass(frozen=True, slots=True)
class Call:
    """The ping of a hand-off, once more and without its board."""

    called: dict[Seat, int]
    kind: Literal["call"] = "call"


@dataclass(frozen=True, slots=True)
class Mention:
    """Pings people about their match. It quotes no name, so it outlives `/me forget` safely."""

    user_ids: tuple[int, ...]
    text: str
    """Follows their mentions and a comma."""
    button: Literal["play", "start", "ready"] | None = None
    kind: Literal["mention"] = "mention"


@dataclass(frozen=True, slots=True)
class Seated:
    """Someone has taken a seat in a thread's match, and is to be added to the thread."""

    user_id: int
    kind: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class Joined:
    """Tells a lobby's host of a new player."""

    user_id: int
    kind: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class RematchAsked:
    user_ids: tuple[int, ...]
    kind: Literal["rematch-asked"] = "rematch-asked"


@dataclass(frozen=True, slots=True)
class ThreadRenamed:
    """Play has begun, so the thread can be named for its players."""

    kind: Literal["thread-renamed"] = "thread-renamed"


@dataclass(frozen=True, slots=True)
class DrawOffered:
    turn: int
    kind: Literal["draw-offered"] = "draw-offered"


@dataclass(frozen=True, slots=True)
class Decided:
    """The match has ended by a verdict."""

    called: tuple[Seat, ...]
    kind: Literal["decided"] = "decided"


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that happened to the match, and not in the game."""

    text: str
    time: float | None = None
    """Completes the text, in each reader's own time zone."""
    offer: Seat | None = None
    """A seat that a reader may take."""
    ends_the_match: bool = False
    kind: Literal["notice"] = "notice"


class ReminderKind(StrEnum):
    TURN = "turn"
    """Only ever a DM, beside the hand-off in the channel."""
    REMINDER = "reminder"
    NUDGE = "nudge"


@dataclass(frozen=True, slots=True)
class Reminder:
    """A message for someone who is waited for. It is dropped if they have moved since."""

    seat: Seat
    decision: int
    prod: ReminderKind
    """Stored under this name."""
    kind: Literal["reminder"] = "reminder"


@dataclass(frozen=True, slots=True)
class Overdue:
    """Asks the others what to do about a seat."""

    seat: Seat
    decision: int
    gone: bool = False
    """Whether its holder has left the server, rather than missed a deadline."""
    kind: Literal["overdue"] = "overdue"


@dataclass(frozen=True, slots=True)
class Ended:
    """Tells those who watch the match."""

    watchers: tuple[int, ...] | None = None
    """None for all of them."""
    kind: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class DirectMessage:
    """It waits in a queue of its recipient's own, so that no channel can hold it up."""

    user_id: int
    about: Annotated[Reminder | Ended, Field(discriminator="kind")]
    """What the channel is told instead, if the DM is refused."""
    kind: Literal["direct-message"] = "direct-message"


Notification: TypeAlias = (
    LobbyChanged
    | HandOff
    | Call
    | Mention
    | Seated
    | Joined
    | RematchAsked
    | ThreadRenamed
    | DrawOffered
    | Decided
    | Notice
    | Reminder
    | Overdue
    | Ended
    | DirectMessage
)

NOTIFICATION: TypeAdapter[Notification] = TypeAdapter(
    Annotated[Notification, Field(discriminator="kind")]
)
