"""Doing one job in a process of its own, under a cap on memory and time.

Linux enforces both. macOS has no cap on memory, and Windows has only the limit on the clock.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

R = TypeVar("R")

MOST_MEMORY = 768 * 1024 * 1024
_NICENESS = 10
_OUTPUT_KEPT = 2000
_WAIT_PER_SECOND = 3
"""On a busy machine, a second of work takes longer than that on the clock."""

_is_capped = False


class OutOfTime(BaseException):
    """Like an interrupt, it passes through code that catches errors."""


class ProcessLost(Exception):
    """It ran out of memory or time, or crashed. The message is the end of its output."""


def run_capped(job: Callable[[], R], seconds: int) -> R:
    """Return the job's result, or raise its `ValueError`. `seconds` are of processor time."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    # numpy's linear algebra would take a large buffer for each core.
    environment["OPENBLAS_NUM_THREADS"] = "1"
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", f"import {__name__} as it; it.serve({seconds})"],
            input=pickle.dumps(job),
            capture_output=True,
            env=environment,
            timeout=seconds * _WAIT_PER_SECOND,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise ProcessLost("it took too long") from None
    if done.returncode:
        raise ProcessLost(
            f"exit {done.returncode}: {done.stderr.decode(errors='replace')[-_OUTPUT_KEPT:]}"
        )
    result: R
    result, error = pickle.loads(done.stdout)
    if error:
        raise error
    return result


def serve(seconds: int) -> None:
    """The other process's side: a job comes on standard input, and its outcome goes out."""
    global _is_capped
    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    if sys.platform != "win32":
        import resource

        os.nice(_NICENESS)
        caps = {resource.RLIMIT_CPU: seconds, resource.RLIMIT_DATA: MOST_MEMORY}
        for limit, most in {**caps, resource.RLIMIT_CORE: 0}.items():
            # It is refused where the host has set a lower one, and on macOS for memory.
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))
        signal.signal(signal.SIGPROF, _stop)
        _is_capped = True
    job = pickle.load(sys.stdin.buffer)
    outcome: tuple[object, ValueError | None]
    try:
        outcome = job(), None
    except ValueError as error:
        outcome = None, error
    pickle.dump(outcome, answer)
    answer.flush()


@contextmanager
def at_most(seconds: float) -> Iterator[None]:
    """In a capped process, raise `OutOfTime` in one step of the job that takes longer."""
    if sys.platform == "win32" or not _is_capped:
        yield
        return
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _stop(*_: object) -> None:
    raise OutOfTime
