"""Backups on a schedule. The files' names say when the next is due, so a restart skips none."""

import asyncio
import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.jobs import KeyedJobs
from bot.settings import BackupPlan
from storage import UnusableDatabase, back_up
from storage.location import Location
from storage.pg_dump import pg_dump

_log = logging.getLogger(__name__)

_ONLY_JOB = 0
_LONGEST_WAIT = 3600
"""Seconds, also after a failure. asyncio's clock stops while the machine sleeps."""
_TIME = "%Y%m%dT%H%M%SZ"


class Backups:
    def __init__(self, database: Location, plan: BackupPlan, clock: Callable[[], float]) -> None:
        self._database, self._plan, self._clock = database, plan, clock
        if isinstance(database, Path):
            self._folder, stem, self._suffix = database.parent / "backups", database.stem, ".db"
        else:
            self._folder, stem, self._suffix = Path("backups"), "unjinxed", ".dump"
        self._prefix = f"{stem}-scheduled-"
        self._jobs = KeyedJobs(self._run)
        self.latest: float | None = None
        """When the newest that is on the disk was begun."""

    def start(self) -> None:
        self._jobs.request(_ONLY_JOB)

    async def close(self) -> None:
        await self._jobs.close()

    async def _run(self, key: int) -> None:
        self._jobs.request_later(key, _LONGEST_WAIT)
        try:
            due = await self._back_up_if_due()
        except (UnusableDatabase, OSError) as error:
            _log.error("A scheduled backup failed, and is tried again in an hour: %s", error)
        else:
            self._jobs.request_later(key, min(due - self._clock(), _LONGEST_WAIT))

    async def _back_up_if_due(self) -> float:
        """Returns when the next is due. An old one goes only once a new one is whole."""
        now, kept = self._clock(), await asyncio.to_thread(self._on_disk)
        # One from the future was made while the machine's clock was wrong.
        self.latest = max((time for time in kept if time <= now), default=None)
        if self.latest is None or now >= self.latest + self._plan.seconds:
            name = f"{self._prefix}{datetime.fromtimestamp(now, UTC):{_TIME}}{self._suffix}"
            await self._write(self._folder / name)
            self.latest = now
            _log.info("Backed the database up to %s", self._folder / name)
            newest_first = sorted(kept, key=lambda time: (time <= now, time), reverse=True)
            for time in newest_first[self._plan.keep - 1 :]:
                await asyncio.to_thread(kept[time].unlink)
        return self.latest + self._plan.seconds

    async def _write(self, file: Path) -> None:
        """By way of a folder with a fixed name, so that what a kill leaves does not pile up."""
        drafts = self._folder / f".{self._prefix}unfinished"
        draft = drafts / file.name
        await asyncio.to_thread(shutil.rmtree, drafts, ignore_errors=True)
        try:
            if isinstance(self._database, Path):
                await asyncio.to_thread(back_up, self._database, draft)
            else:
                await pg_dump(self._database, draft)
            draft.replace(file)
        finally:
            await asyncio.to_thread(shutil.rmtree, drafts, ignore_errors=True)

    def _on_disk(self) -> dict[float, Path]:
        """By their times. Any other file in the folder is the host's own."""
        found = {}
        for file in self._folder.glob(f"*{self._suffix}"):
            if file.name.startswith(self._prefix):
                with suppress(ValueError):
                    time = datetime.strptime(file.stem.removeprefix(self._prefix), _TIME)
                    found[time.replace(tzinfo=UTC).timestamp()] = file
        return found
