"""A match and its seats, as they are stored."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import BaseModel, Field

from storage.repository import AsJson, Record, Time
from storage.terms import DrawOffer, Terms, Verdict


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CALLED_OFF = "called-off"


class Clock(BaseModel):
    """Runs while a person is waited for. Time that it spends stopped is added to its marks."""

    since: float
    remind_from: float
    deadline_from: float
    moved: bool = False
    """Whether it was started by the person's own move, and not by a call to them."""
    reminders: int = 0
    overdue: bool = False
    stopped_at: float | None = None
    excused_until: float = 0
    """The bot's own downtime before this has been added to the marks."""
    spent: float = 0
    """The seconds that have gone on moves which could be undone, since the last that could not."""


class Orders(BaseModel):
    """A seat's standing orders: the name of a policy, by the name of its question."""

    always: dict[str, str] = {}
    for_fight: dict[str, str] = {}
    fight: str | None = None


class Tenure(BaseModel):
    """An earlier holder's time in a seat. A person's name is kept with the former holders."""

    user_id: int | None
    level: str | None
    until: int
    """The first log entry that came after it."""


class SeatHolder(Record):
    """Who is in a seat. The rules know a seat only by its number."""

    table = "seats"
    expendable = frozenset({"name", "away_until", "clock", "orders", "taught", "earlier", "note"})

    user_id: int | None = None
    name: str = ""
    level: str | None = None
    """Set when the computer plays the seat."""
    pick: str | None = None
    deck_id: int | None = None
    """A saved deck, whose list becomes the pick when the match starts."""
    deck_unfit: bool = False
    """Whether that deck has since been deleted or made illegal."""
    cut: str = ""
    cut_chosen: bool = False
    """Whether the cut came from a phrase, so that later clicks leave it alone."""
    decision: int = 0
    """Only ever rises. A button that carries another number is stale."""
    news_from: int = 0
    """The log entry with which this seat's latest move began."""
    offered: bool = False
    """Whether anyone in the channel may take the seat."""
    covered_turn: int | None = None
    """The one turn that the computer was asked to play for an absent person."""
    away_until: Time | None = None
    """As far as the table has been told."""
    clock: AsJson[Clock | None] = None
    orders: AsJson[Orders] = Field(default_factory=Orders)
    won: bool = False
    taught: AsJson[list[str] | None] = None
    """In a guided game, the verbs that have been explained."""
    earlier: AsJson[list[Tenure]] = Field(default_factory=list)
    """Those who held the seat before, the first first."""
    note: str = ""
    """The holder's own, which nobody else is shown."""
    ready: bool = False
    away_left: float | None = None
    """Where days away are capped, the seconds that are left beyond `away_until`."""


class FormerHolder(Record):
    table = "former_holders"
    expendable = frozenset({"name"})

    user_id: int
    seat: int
    name: str = ""


class Watcher(Record):
    table = "watchers"

    user_id: int


class Match(Record):
    table = "matches"
    expendable = frozenset(
        {"parent_id", "lobby_message_id", "due_at", "nudged_at", "idle", "draw_offer"}
    )

    id: int = Field(default=0, exclude=True)
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """The channel that holds its thread, if it is in one."""
    game: str
    status: Status = Status.LOBBY
    host_id: int | None
    seed: bytes = Field(repr=False)
    options: AsJson[dict[str, str]] = Field(default_factory=dict)
    deadline_hours: int | None = None
    terms: AsJson[Terms] = Field(default_factory=Terms)
    thread_number: int | None = None
    """In the name of a thread that was made for its lobby, and is renamed when play begins."""
    card_set: str | None = None
    """The digest of the cards, from the start of play."""
    set_version: int | None = None
    """The id of a version of the server's own set, if it is played with one."""
    set_title: str | None = None
    rules_version: int | None = None
    """None if no one version of the rules has played the whole match."""
    lobby_message_id: int | None = None
    entries: int = 0
    """The number that the next log entry will have."""
    announced: int = 0
    """The first log entry that no public message has covered."""
    computer_due: bool = False
    due_at: float | None = None
    """When a clock next needs attention."""
    opened_at: float
    paused_at: float | None = None
    nudged_at: float | None = None
    idle: AsJson[Clock | None] = None
    """Runs from when a player last did anything."""
    draw_offer: AsJson[DrawOffer | None] = None
    verdict: AsJson[Verdict | None] = None
    ended_at: float | None = None
    revision: int = 0
    """How often it has been changed. A save is refused unless the stored number is still this."""

    chairs: list[SeatHolder] = Field(default_factory=list, exclude=True)
    """The released name of `holders`."""
    former_holders: dict[int, int] = Field(default_factory=dict, exclude=True)
    """The seat that each user has given up, and whose hidden cards they have seen.

    In a lobby, these are the people who have been removed from it.
    """
    former_names: dict[int, str] = Field(default_factory=dict, exclude=True)
    """What each of those was called."""
    watchers: list[int] = Field(default_factory=list, exclude=True)

    @property
    def holders(self) -> list[SeatHolder]:
        """Who is in each seat."""
        return self.chairs

    @property
    def live(self) -> bool:
        return self.ended_at is None

    def seat_of(self, user_id: int) -> int | None:
        seats = (seat for seat, holder in enumerate(self.holders) if holder.user_id == user_id)
        return next(seats, None)


class Waiting(NamedTuple):
    """A match in which it is someone's move."""

    since: float
    match_id: int
    guild_id: int
    game: str
