"""One process's figures, for Prometheus. No label holds an id, a name or anything typed."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from games import GAMES
from storage import Database, Outage, Status

_CLICK_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5, 10, 30)
_OPEN = (Status.LOBBY, Status.PLAYING)
_PARTS = ("bot", "storage", "discord", "other")
"""Of the program, by how a logger's name begins."""


class Metrics:
    """What is stored is counted for this process's shards, so several processes' figures add up."""

    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.click_seconds = Histogram(
            "unjinxed_click_seconds",
            "From the arrival of a click or a command until it has been answered.",
            buckets=_CLICK_BUCKETS,
            registry=self.registry,
        )
        self._errors = Counter(
            "unjinxed_errors", "Errors in the log.", ["part"], registry=self.registry
        )
        for part in _PARTS:
            self._errors.labels(part)
        self.pool_backlog = self._gauge("pool_backlog", "Jobs that are waiting for a worker.")
        self.connected = self._gauge("connected", "1 if every shard is connected to Discord.")
        self.last_backup = self._gauge(
            "last_backup_timestamp_seconds", "When the latest scheduled backup was begun, or 0."
        )
        self._database_up = self._gauge(
            "database_up", "1 if the database answered. If not, what it counts is as it last was."
        )
        self._outbox_backlog = self._gauge("outbox_backlog", "Posts and DMs that are yet to go.")
        self._outbox_age = self._gauge("outbox_oldest_seconds", "The age of the oldest of them.")
        self._matches = self._gauge("matches", "Lobbies and running matches.", "game", "status")

    async def count_what_is_stored(self, database: Database, now: float) -> None:
        try:
            async with database.transaction() as store:
                unsent, oldest = await store.outbox.backlog()
                matches = await store.counts.open_matches_by_kind()
        except Outage:
            self._database_up.set(0)
            return
        self._database_up.set(1)
        self._outbox_backlog.set(unsent)
        self._outbox_age.set(0 if oldest is None else max(0, now - oldest))
        for game in GAMES:
            for status in _OPEN:
                self._matches.labels(game, status.value).set(matches.get((game, status.value), 0))

    @contextmanager
    def counting_errors(self) -> Iterator[None]:
        handler = _ErrorHandler(lambda part: self._errors.labels(part).inc())
        logging.root.addHandler(handler)
        try:
            yield
        finally:
            logging.root.removeHandler(handler)

    def _gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"unjinxed_{name}", meaning, labels, registry=self.registry)


class _ErrorHandler(logging.Handler):
    def __init__(self, count: Callable[[str], None]) -> None:
        super().__init__(logging.ERROR)
        self._count = count

    def emit(self, record: logging.LogRecord) -> None:
        package = record.name.partition(".")[0]
        self._count(package if package in _PARTS else "other")
