"""People who play every game by post, and a host whose bot keeps being killed."""

import asyncio
import shutil
import signal
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count, cycle, product
from random import Random
from time import monotonic

from benchmarks.soak.ledger import Breach, Entry, Ledger, Move
from bot.controls.panel import Act
from games import GAMES
from games.engine.computer import Level, computer_choice
from tests.bot.loopback.host import Host

_LONGEST_LATENCY = 0.05
_MOST_ANSWERS_IN_A_LIFE = 40
_KILLED_WHILE_STARTING = 0.1
_BY_BUTTON = 0.1
_DOUBLE_CLICKED = 0.5
_STALLED = 15
"""Seconds without an answer, after which the kill comes anyway."""
_GLANCE = 0.05


class Club:
    def __init__(self, host: Host, tables: int, seed: int) -> None:
        self.host, self.ledgers, self.tally = host, [], Counter[str]()
        self._rng, self._ids = Random(seed), count(100)
        self._kinds = cycle(product(GAMES, (0, 1)))
        self._tables = [self._new_ledger() for _ in range(tables)]
        self._answers = self._in_flight = 0
        self._start_up = 0.0
        """Seconds, the last time."""

    async def live_and_die(self) -> None:
        """Start the bot, kill it at a random moment, and go through what it left."""
        if self._start_up and self._rng.random() < _KILLED_WHILE_STARTING:
            await self.host.launch()
            await asyncio.sleep(self._rng.uniform(0.7, 1) * self._start_up)
            await self._kill()
            self.tally["kills while starting"] += 1
        else:
            began = monotonic()
            await self.host.start()
            self._start_up = monotonic() - began
            await self._play_until_killed()
        self.audit()

    async def finish(self) -> None:
        """Let the bot catch up and stop by itself, and then count the posts too."""
        await self.host.start()
        undone = "SELECT 1 FROM outbox UNION SELECT 1 FROM matches WHERE computer_due"
        await self.host.until(lambda: not self.host.query(undone))
        if code := await self.host.stop(signal.SIGTERM):
            raise Breach(f"The bot exited with code {code}.")
        self.audit()
        self.check_posts()
        if " ERROR " in self.host.log:
            raise Breach(
                f"The bot logged an error:\n{self.host.log.partition(' ERROR ')[2][:2000]}"
            )

    def audit(self) -> None:
        """On a copy, so that it is the bot that has to recover the original."""
        folder = self.host.database.parent / "audit"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for file in self.host.database.parent.glob(f"{self.host.database.name}*"):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(folder / self.host.database.name)) as copy:
            if (verdict := copy.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
                raise Breach(f"The database fails its integrity check: {verdict}")
            for ledger in self.ledgers:
                ledger.follow(copy, from_the_start=True)

    def check_posts(self) -> None:
        for ledger in self.ledgers:
            ledger.check_posts(self.host.discord.posts[ledger.channel])

    async def _play_until_killed(self) -> None:
        self.host.discord.latency = self._rng.uniform(0, _LONGEST_LATENCY)
        enough = self._answers + self._rng.randint(1, _MOST_ANSWERS_IN_A_LIFE)
        async with asyncio.TaskGroup() as group:
            awake = self._rng.sample(range(len(self._tables)), k=(len(self._tables) + 1) // 2)
            players = [group.create_task(self._play(at)) for at in awake]
            with suppress(TimeoutError):
                while (answers := self._answers) < enough:
                    async with asyncio.timeout(_STALLED):
                        await self.host.until(lambda seen=answers: self._answers > seen)
            await asyncio.sleep(self._rng.uniform(0, 2 * _LONGEST_LATENCY))
            self.tally["requests cut off"] += self._in_flight
            await self._kill()
            for player in players:
                player.cancel()

    async def _kill(self) -> None:
        if (code := await self.host.stop(signal.SIGKILL)) != -signal.SIGKILL:
            raise Breach(f"The bot had already exited, with code {code}.")
        self.tally["kills"] += 1

    def _new_ledger(self) -> Ledger:
        game, computers = next(self._kinds)
        people = [next(self._ids) for _ in range(2 - computers)]
        self.ledgers.append(Ledger(next(self._ids), game, people, computers))
        return self.ledgers[-1]

    async def _play(self, at: int) -> None:
        await self._click_again(self._tables[at])
        while True:
            ledger = self._tables[at]
            with self._reading() as database:
                ledger.follow(database)
            if ledger.over:
                self._tables[at] = self._new_ledger()
            elif ledger.table is None:
                await self._set_up(ledger)
            elif (seat := self._told_to_move(ledger)) is None:
                await asyncio.sleep(_GLANCE)
            else:
                await self._move(ledger, seat)

    async def _set_up(self, ledger: Ledger) -> None:
        host, guest = ledger.people[0], ledger.people[-1]
        user, command, options, expected = [
            (host, "match new", {"game": ledger.game}, '"start:'),
            (guest, "match add-computer" if ledger.computers else "match join", {}, "seat"),
            (host, "match start", {}, "has started"),
        ][ledger.steps]
        asking = self.host.discord.slash(user, ledger.channel, command, **options)
        await self._expect(asking, expected)
        ledger.steps_shown = ledger.steps + 1

    def _told_to_move(self, ledger: Ledger) -> int | None:
        """Nobody moves until they are pinged, so a lost hand-off stops its match for good."""
        posts = self.host.discord.posts[ledger.channel]
        waiting = [] if ledger.computer_due else ledger.table.waiting()
        return next((s for s in waiting if ledger.pings(posts, s) >= ledger.calls[s]), None)

    async def _move(self, ledger: Ledger, seat: int) -> None:
        action = str(computer_choice(ledger.table, seat, Level.NORMAL, self._rng))
        move = ledger.moves[len(ledger.log)] = Move(Entry(len(ledger.log), seat, action), None)
        if self._rng.random() < _BY_BUTTON:
            place = {"match": ledger.match_id, "seat": seat, "decision": ledger.decisions[seat]}
            move.button = str(Act(**place, action=action))
            clicks = 1 + (self._rng.random() < _DOUBLE_CLICKED)
            self.tally["double clicks"] += clicks - 1
            await asyncio.gather(*(self._click(ledger, move) for _ in range(clicks)))
        else:
            typing = self.host.discord.slash(
                ledger.people[seat], ledger.channel, "do", action=action
            )
            await self._expect(typing, "Done: ")
            move.shown = True

    async def _click_again(self, ledger: Ledger) -> None:
        """Someone whose click went unanswered tries it again, whether or not it was taken."""
        move = ledger.moves[max(ledger.moves)] if ledger.moves else None
        if move and move.button and not move.shown:
            self.tally["clicks repeated after a kill"] += 1
            await self._click(ledger, move)

    async def _click(self, ledger: Ledger, move: Move) -> None:
        user = ledger.people[move.entry.seat]
        await self._expect(self.host.discord.click(user, ledger.channel, move.button), '"log:')
        move.shown = True

    async def _expect(self, request, words: str) -> None:
        self._in_flight += 1
        try:
            answer = await request
        finally:
            self._in_flight -= 1
        if words not in answer.text:
            raise Breach(f"A proper request was answered with {answer.text[:500]}")
        self._answers += 1

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        uri = f"{self.host.database.as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            connection.execute("BEGIN")
            yield connection
