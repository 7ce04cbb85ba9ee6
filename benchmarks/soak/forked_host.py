"""A host whose processes come from `fork_server`."""

import asyncio
import os
import signal
from asyncio.subprocess import PIPE
from pathlib import Path

from benchmarks.soak.progress import Progress
from benchmarks.soak.records import Breach
from tests.bot.loopback.host import CHECKOUT, Host

_SCRIPT = str(Path(__file__).with_name("fork_server.py"))
_STARTED_AFRESH = 0.01
_TIME_TO_GO = 20


class _Forked:
    """As much of asyncio's `Process` as a host uses."""

    def __init__(self, pid: int, reports: asyncio.StreamReader) -> None:
        self.pid, self.ending = pid, asyncio.create_task(reports.readline())

    def send_signal(self, number: int) -> None:
        if not self.ending.done():
            os.kill(self.pid, number)

    async def wait(self) -> int:
        return int(await self.ending)


class ForkedHost(Host):
    def __init__(self, discord, folder, settings, postgres, progress: Progress, fault) -> None:
        super().__init__(discord, folder, CHECKOUT, (_SCRIPT, fault or "none"), settings, postgres)
        self._progress, self._has_a_fault = progress, bool(fault)

    async def __aenter__(self):
        # In a group of its own, so that Ctrl-C reaches only the soak.
        self._server = await self._spawn(stdin=PIPE, stderr=PIPE, process_group=0)
        self._logging = asyncio.create_task(self._read(self._server.stderr))
        return self

    async def __aexit__(self, *_: object) -> None:
        if self.process:
            await self.stop()
        self._server.stdin.close()
        # The log ends once every process that could write to it has.
        if (await asyncio.wait([self._logging], timeout=_TIME_TO_GO))[1]:
            os.killpg(self._server.pid, signal.SIGKILL)
            raise Breach("A worker has outlived its bot.")
        await self._server.wait()

    async def launch(self) -> None:
        afresh = not self._has_a_fault and self._progress.rng.random() < _STARTED_AFRESH
        self._progress.tally["starts in a new interpreter"] += afresh
        self._server.stdin.write(b"afresh\n" if afresh else b"fork\n")
        if not (pid := await self._server.stdout.readline()):
            raise RuntimeError(f"The fork server has exited:\n{self.log[-4000:]}")
        self.process = _Forked(int(pid), self._server.stdout)
        self._reading = self.process.ending
