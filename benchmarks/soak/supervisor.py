"""Starts the bot's processes, lets people play, kills at a random moment, and audits."""

import asyncio
import os
import signal
from contextlib import suppress
from pathlib import Path
from time import monotonic

from benchmarks.soak.players import Players, place, place_league
from benchmarks.soak.progress import Progress
from benchmarks.soak.records import Breach
from tests.bot.loopback import wire
from tests.bot.loopback.host import PATIENCE, Host

_LONGEST_LATENCY = 0.03
_LONGEST_LAST_GASP = 0.15
_MOST_ANSWERS_IN_A_LIFE = 12
_KILLED_WHILE_STARTING = 0.1
_WORKER_KILLED = 0.1
_SERVER_RESTARTED = 0.05
_KILLS_BETWEEN_REPLAYS = 100
_STALLED = 15
"""Seconds without an answer, after which the kill comes anyway."""
_OUTAGE = ", as the database server cannot be reached"


class Supervisor:
    def __init__(self, hosts: list[Host], records, progress: Progress, postgres=None) -> None:
        """The first of the hosts has shard 0, and so on."""
        self._hosts, self._records, self._postgres = hosts, records, postgres
        self._discord, self._progress = hosts[0].discord, progress
        self._rng, self._tally = progress.rng, progress.tally
        self._down = list(hosts)
        self._start_up = 0.0
        """Seconds, the last time."""
        self._discord.posts, self._discord.shard_count = progress.posts, len(hosts)
        self._discord.guilds = [wire.guild_on(shard) for shard in range(len(hosts))]
        for ledger in progress.ledgers:
            place(self._discord, ledger)
        for league in progress.leagues:
            place_league(self._discord, league)
        self._discord.threads = progress.threads
        self._discord.guild_of |= {int(it["id"]): int(it["guild_id"]) for it in progress.threads}

    async def live_and_die(self) -> None:
        """Start what is down, kill a process at a random moment, and go through what it left."""
        if self._start_up and self._rng.random() < _KILLED_WHILE_STARTING:
            host = self._down.pop()
            await host.launch()
            await asyncio.sleep(self._rng.uniform(0.2, 1) * self._start_up)
            await self._kill(host)
            self._tally["kills while starting"] += 1
        else:
            await self._start()
            await self._play_until_a_kill()
        await self.audit(in_full=self._tally["kills"] % _KILLS_BETWEEN_REPLAYS == 0)
        self._check_logs()

    async def finish(self) -> None:
        """Let the bot catch up and stop by itself, and then count the posts too."""
        await self._start()
        deadline = monotonic() + PATIENCE
        while await self._has_work_left():
            if monotonic() > deadline:
                raise Breach("A post is never sent, or a computer never moves.")
            await asyncio.sleep(0.1)
        for host in self._hosts:
            if code := await host.stop(signal.SIGTERM):
                raise Breach(f"The bot exited with code {code}.")
        await self.audit(in_full=True)
        self.check_posts()
        self._check_logs()
        self._tally["posts sent again, and dropped by their nonce"] += self._discord.repeats_dropped

    async def audit(self, *, in_full: bool) -> None:
        """In full, every match is played again from its start. Otherwise those in play go on."""
        ledgers, threads = self._progress.ledgers, list(self._discord.threads)
        async with self._records.after_a_kill() as query:
            for ledger in ledgers if in_full else [ledgers[n] for n in self._progress.tables]:
                if in_full:
                    ledger.rewind()
                await ledger.audit(query)
            for league in self._progress.leagues[0 if in_full else -2 :]:
                await league.audit(query, self._discord, threads)
            if await query("SELECT id FROM guilds WHERE left_at IS NOT NULL"):
                raise Breach("A server that the bot is in was marked as left.")
        for channel, tokens in self._discord.senders.items():
            # The nonce would hide from the count of pings that two processes had sent one.
            if tokens != {self._hosts[self._discord.shard_of(channel)].token}:
                raise Breach(f"A process posted in channel {channel}, which is another's.")

    def check_posts(self) -> None:
        for ledger in self._progress.ledgers:
            ledger.check_posts(self._discord.posts[ledger.channel])

    async def _start(self) -> None:
        began = monotonic()
        await asyncio.gather(*(host.start() for host in self._down))
        self._start_up, self._down = monotonic() - began, []

    async def _play_until_a_kill(self) -> None:
        rng, tables = self._rng, len(self._progress.tables)
        self._discord.latency = rng.uniform(0, _LONGEST_LATENCY)
        players = Players(self._discord, self._records, self._progress)
        victim, enough = rng.choice(self._hosts), rng.randint(1, _MOST_ANSWERS_IN_A_LIFE)
        async with asyncio.TaskGroup() as group:
            playing = [
                group.create_task(players.play(at))
                for at in rng.sample(range(tables), k=(tables + 1) // 2)
            ]
            playing.append(group.create_task(players.play_leagues()))
            await self._until_answered(players, enough // 2)
            if rng.random() < _WORKER_KILLED:
                self._kill_a_worker(rng.choice(self._hosts))
            if self._postgres and rng.random() < _SERVER_RESTARTED:
                await self._restart_the_server(players)
            else:
                await self._until_answered(players, enough)
            await asyncio.sleep(rng.uniform(0, _LONGEST_LAST_GASP))
            await self._kill(victim)
            players.stop(self._hosts.index(victim))
            if (await asyncio.wait(playing, timeout=PATIENCE))[1]:
                raise Breach("A process that was not killed has left a request unanswered.")

    async def _until_answered(self, players: Players, enough: int) -> None:
        try:
            while (seen := players.answers) < enough:
                async with asyncio.timeout(_STALLED):
                    await self._hosts[0].until(lambda seen=seen: players.answers > seen)
        except TimeoutError:
            self._tally["stalls"] += 1

    async def _kill(self, host: Host) -> None:
        if (code := await host.stop(signal.SIGKILL)) != -signal.SIGKILL:
            raise Breach(f"The bot had already exited, with code {code}:\n{host.log[-2000:]}")
        self._down.append(host)
        self._tally["kills"] += 1

    def _kill_a_worker(self, host: Host) -> None:
        if workers := _workers_of(host.process.pid):
            with suppress(ProcessLookupError):
                os.kill(self._rng.choice(workers), signal.SIGKILL)
                self._tally["workers killed"] += 1

    async def _restart_the_server(self, players: Players) -> None:
        """Half of the time it is stopped as by a crash, and has to recover from its log."""
        players.expect_an_outage, mode = True, self._rng.choice(["fast", "immediate"])
        async with players.reading:
            await asyncio.sleep(self._rng.uniform(0, _LONGEST_LATENCY))
            await asyncio.to_thread(self._postgres.stop, mode)
            await asyncio.to_thread(self._postgres.start)
        self._tally[f"restarts of the server, {mode}"] += 1

    async def _has_work_left(self) -> bool:
        async with self._records.reading() as query:
            return bool(
                await query("SELECT 1 FROM outbox UNION SELECT 1 FROM matches WHERE computer_due")
            )

    def _check_logs(self) -> None:
        for host in self._hosts:
            lines = host.log.splitlines()
            for number, line in enumerate(lines):
                if " ERROR " in line and not (self._postgres and line.endswith(_OUTAGE)):
                    error = "\n".join(lines[number:])
                    raise Breach(f"The bot logged an error:\n{error[:6000]}")


def _workers_of(parent: int) -> list[int]:
    workers = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_child = f"\nPPid:\t{parent}\n" in (folder / "status").read_text()
            if is_child and b"resource_tracker" not in (folder / "cmdline").read_bytes():
                workers.append(int(folder.name))
    return workers
