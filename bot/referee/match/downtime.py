"""When the bot could not be reached: stopped, asleep, or cut off from Discord.

Nobody can move then, so the clocks leave it out. Each range of shards has a record of its own.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import BaseModel, PositiveInt, ValidationError

from storage import Database, Shards

_SHORTEST = 60
"""Seconds. Discord has its clients reconnect now and then, which keeps nobody from a move."""
_MOST_SPANS = 100
_KEY = "downtime"
_EVERY_SERVER = Shards(1, [0])
_SILENT_FOR = 180
"""Seconds. A process that shares its database leaves a sign of life every minute."""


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
    shard_count: PositiveInt = 1
    shard_ids: list[int] = [0]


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

    async def start(self) -> None:
        """Take up what is on record. The bot is offline until it connects."""
        shards = self._database.shards
        saved = await self._on_record(shards or _EVERY_SERVER)
        key = f"{_KEY} {min(shards.ids)}-{max(shards.ids)} of {shards.count}" if shards else _KEY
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
        return _merged([*self._spans, Span(self._offline_since, self._clock())])

    async def spans_for(self, guild_id: int) -> Sequence[Span]:
        """For a server of another process's, it is that process's downtime that counts."""
        shards = self._database.shards
        if shards is None or self._database.owns(guild_id):
            return self.spans()
        saved = await self._on_record(Shards(shards.count, [shards.shard_of(guild_id)]))
        silence = Span(saved.last_seen, self._clock())
        if silence.end - silence.start < _SILENT_FOR:
            return saved.spans
        return _merged([*saved.spans, silence])

    async def save(self) -> None:
        if self._key:
            self._notice_sleep()
            seen = self._clock() if self._offline_since is None else self._offline_since
            saved = _Saved(last_seen=seen, spans=self._spans)
            if shards := self._database.shards:
                saved.shard_count, saved.shard_ids = shards.count, list(shards.ids)
            async with self._database.transaction() as store:
                await store.key_values.put(self._key, saved.model_dump_json())

    async def _on_record(self, shards: Shards) -> _Saved:
        """Of whichever processes last had any of these servers, however the ranges were then.

        Where there were several, it counts that any was down, in the players' favour.
        """
        async with self._database.transaction() as store:
            records = _readable(await store.key_values.starting_with(_KEY))
        ours = []
        for record in sorted(records, key=lambda each: each.last_seen, reverse=True):
            rest = shards.without(Shards(record.shard_count, record.shard_ids))
            if rest.share < shards.share:
                ours.append(record)
                shards = rest
        return _Saved(
            last_seen=min((record.last_seen for record in ours), default=0),
            spans=_merged(span for record in ours for span in record.spans),
        )

    def _notice_sleep(self) -> None:
        now = self._clock()
        if self._key and self._expected_by is not None and now > self._expected_by + _SHORTEST:
            self._add(self._awake_at, now)
            self._expected_by = now
        self._awake_at = now

    def _add(self, start: float, end: float) -> None:
        if end - start >= _SHORTEST:
            self._spans = _merged([*self._spans, Span(start, end)])[-_MOST_SPANS:]


def _readable(texts: Iterable[str]) -> list[_Saved]:
    records = []
    for text in texts:
        with suppress(ValidationError):
            records.append(_Saved.model_validate_json(text))
    return records


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start <= merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged
