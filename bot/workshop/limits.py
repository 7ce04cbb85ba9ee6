"""How much of the workshop one person or server may use. docs/workshop.md states each."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple

from bot.referee import Refusal
from games.engine.wording import count

LONGEST_NAME = 40
SETS_ON_A_SERVER, SETS_OF_A_PERSON = 20, 10
VERSIONS_KEPT = 10


class _AtOnce(NamedTuple):
    noun: str
    on_a_server: int
    in_all: int


class Work(Enum):
    """What takes too long for a click to wait. A person has one of each kind at a time."""

    UPLOAD = _AtOnce("upload", on_a_server=1, in_all=2)
    TEST = _AtOnce("test", on_a_server=1, in_all=2)
    PRINT = _AtOnce("print", on_a_server=2, in_all=4)


class _Running(NamedTuple):
    work: Work
    guild_id: int
    user_id: int


class WorkUnderWay:
    """In this process, which is the only one that serves its servers."""

    def __init__(self) -> None:
        self._running: list[_Running] = []

    @contextmanager
    def admitting(self, work: Work, guild_id: int, user_id: int) -> Iterator[None]:
        alike, limit = [each for each in self._running if each.work is work], work.value
        if any(each.user_id == user_id for each in alike):
            raise Refusal(f"Your last {limit.noun} is still under way. Try again when it is done.")
        if sum(each.guild_id == guild_id for each in alike) >= limit.on_a_server:
            most = count(limit.on_a_server, limit.noun)
            raise Refusal(f"A server may have {most} under way at once. Try again shortly.")
        if len(alike) >= limit.in_all:
            most = count(limit.in_all, limit.noun)
            raise Refusal(f"The bot is busy with {most}, the most at once. Try again shortly.")
        self._running.append(running := _Running(work, guild_id, user_id))
        try:
            yield
        finally:
            self._running.remove(running)
