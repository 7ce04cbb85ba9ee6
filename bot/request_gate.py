"""Lets requests in: not too many from one person, and none once the bot is stopping."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.jobs import KeyedLocks
from bot.referee import Refusal


class RequestGate:
    def __init__(self, clock: Callable[[], float], per_second: int) -> None:
        self._clock, self._per_second = clock, per_second
        self._second = 0
        self._requests = Counter[int]()
        """By user, within that second."""
        self._in_flight: set[asyncio.Future[None]] = set()
        self._turns = KeyedLocks()
        self.is_closed = False
        self.on_answered: Callable[[float], None] = lambda _seconds: None
        """Is told how long each request was in flight."""

    @contextmanager
    def in_flight(self) -> Iterator[None]:
        """Spans a request until its answer is sent, be that a refusal. `close` waits for it."""
        left, arrived = asyncio.get_running_loop().create_future(), self._clock()
        self._in_flight.add(left)
        try:
            yield
        finally:
            self._in_flight.remove(left)
            left.set_result(None)
            self.on_answered(self._clock() - arrived)

    def admit(self, user_id: int) -> None:
        if self.is_closed:
            raise Refusal("The bot is restarting, so nothing changed. Try again in a minute.")
        if (second := int(self._clock())) != self._second:
            self._second = second
            self._requests.clear()
        self._requests[user_id] += 1
        if self._requests[user_id] > self._per_second:
            raise Refusal(
                f"The bot takes at most {self._per_second} clicks and commands a second from "
                "one person, so that one changed nothing. Try it again."
            )

    def turn_of(self, user_id: int) -> asyncio.Lock:
        """One person's requests are handled one at a time, so a flood slows only its sender."""
        return self._turns[user_id]

    async def close(self) -> None:
        """Admit nobody else, and wait for the requests in flight."""
        self.is_closed = True
        if self._in_flight:
            await asyncio.wait(self._in_flight)
