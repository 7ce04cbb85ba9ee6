"""When the bot could not be reached: stopped, asleep, or cut off from Discord.

Nobody can move then, so the clocks leave it out.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from storage import Database

_SHORTEST = 60
"""Seconds. Discord has its clients reconnect now and then, which keeps nobody from a move."""
_MOST_SPANS = 100


class Span(NamedTuple):
    start: float
    end: float


def overlap(spans: Iterable[Span], start: float, end: float) -> float:
    """How many seconds between two moments fall within the spans."""
    return sum(max(min(span.end, end) - max(span.start, start), 0) for span in spans)


class _Saved(BaseModel):
    last_seen: float = 0
    """After a crash, the bot is taken to have been down since then, in the players' favour."""
    spans: list[Span] = []


class Downtime:
    """It notes nothing until it is started, so a referee with a clock of its own has none."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock
        self._key: str | None = None
        self._spans: list[Span] = []
        self._offline_since: float | None = None
        self._awake_at = 0.0
        self._expected_by: float | None = None

    @property
    def offline(self) -> bool:
        return self._offline_since is not None

    async def start(self, key: str = "downtime") -> None:
        """Take up the record that is stored under `key`. The bot is offline until it connects."""
        async with self._database.transaction() as store:
            text = await store.key_values.get(key)
        try:
            saved = _Saved.model_validate_json(text or "{}")
        except ValidationError:
            saved = _Saved()
        # The machine's clock may have been put back since.
        now = self._clock()
        self._spans = [Span(start, min(end, now)) for start, end in saved.spans if start < now]
        self._key, self._offline_since = key, min(saved.last_seen, now)

    def disconnected(self) -> None:
        if self._key and not self.offline:
            self._offline_since = self._clock()

    def connected(self) -> None:
        if self._offline_since is not None:
            self._add(self._offline_since, self._clock())
            self._offline_since = None

    def expect_within(self, seconds: float | None) -> None:
        """A timer will call this again by then. If it is late, the machine has slept."""
        self._notice_sleep()
        self._expected_by = None if seconds is None else self._clock() + seconds

    def spans(self) -> Sequence[Span]:
        """In order, and with none overlapping. The last may still be growing."""
        self._notice_sleep()
        if self._offline_since is None:
            return tuple(self._spans)
        return _joined(self._spans, Span(self._offline_since, self._clock()))

    async def save(self) -> None:
        if self._key:
            self._notice_sleep()
            seen = self._clock() if self._offline_since is None else self._offline_since
            saved = _Saved(last_seen=seen, spans=self._spans)
            async with self._database.transaction() as store:
                await store.key_values.put(self._key, saved.model_dump_json())

    def _notice_sleep(self) -> None:
        now = self._clock()
        if self._key and self._expected_by is not None and now > self._expected_by + _SHORTEST:
            self._add(self._awake_at, now)
            self._expected_by = now
        self._awake_at = now

    def _add(self, start: float, end: float) -> None:
        if end - start >= _SHORTEST:
            self._spans = _joined(self._spans, Span(start, end))[-_MOST_SPANS:]


def _joined(spans: Sequence[Span], latest: Span) -> list[Span]:
    before = [span for span in spans if span.end < latest.start]
    start = min(span.start for span in [*spans[len(before) :], latest])
    return [*before, Span(start, latest.end)]
