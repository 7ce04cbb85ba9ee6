"""`unjinxed run` as a real process, which can be signalled and started again."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from games import Table
from storage.column_types import decompress
from tests.bot.loopback import launcher
from tests.bot.loopback.stand_in import serving

TOKEN = "loopback.only.token"
PATIENCE = 120
"""Seconds for anything, however busy the machine is."""
CHECKOUT = Path(__file__).resolve().parents[3]


class Host:
    def __init__(self, discord, folder, code, script, settings, postgres=None):
        """`postgres` is a server that the test has started, to be used in place of SQLite."""
        self.discord, self.database = discord, folder / "unjinxed.db"
        self.process = None
        self.token = TOKEN + settings.get("shards", "")
        """By which the stand-in tells one process from another."""
        self._folder, self._script, self._ports = folder, script, str(discord.port)
        if postgres:
            settings = {"database": postgres.url, **settings}
            self._ports += f",{postgres.port}"
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("UNJINXED", "PYTHON"))
        }
        settings = {"workers": 0, **settings}
        own = {f"UNJINXED_{name.upper()}": str(value) for name, value in settings.items()}
        self._environment = inherited | own | {"DISCORD_TOKEN": self.token, "PYTHONPATH": str(code)}
        self._lines, self._reading = [], None

    @property
    def log(self):
        """What every process so far has written."""
        return "".join(self._lines)

    async def launch(self):
        self.discord.connected.clear()
        self.process = await self._spawn(stderr=asyncio.subprocess.STDOUT)
        self._reading = asyncio.create_task(self._read(self.process.stdout))

    async def start(self):
        """Returns once its first shard is connected."""
        before = self._sessions()
        await self.launch()
        await self.until(lambda: self._sessions() > before)

    async def stop(self, how=signal.SIGKILL):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.exit_code()

    async def exit_code(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.wait([self._reading])
            return await self.process.wait()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if self._reading.done():
                    raise RuntimeError(f"The bot has exited:\n{self.log[-4000:]}")
                await asyncio.sleep(0.01)

    def query(self, sql, *values):
        """Read behind the bot's back. A writer would tidy up after a kill on the bot's behalf."""
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(sql, values).fetchall()

    def table(self, channel_id):
        """A channel's game as it is stored, with all its secrets."""
        latest = "JOIN matches ON id = match_id WHERE channel_id = ? ORDER BY id DESC, number DESC"
        (dump,), *_ = self.query(f"SELECT dump FROM positions {latest}", channel_id)
        return Table.load(decompress(dump))

    def _sessions(self):
        return sum(token == self.token for _, token, _ in self.discord.identified)

    async def _spawn(self, **options):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, *self._script, self._ports, "run"),
            cwd=self._folder,
            env=self._environment,
            stdout=asyncio.subprocess.PIPE,
            **options,
        )

    async def _read(self, output):
        async for line in output:
            self._lines.append(line.decode())


@asynccontextmanager
async def hosting(folder, code=CHECKOUT, script=(launcher.__file__,), **settings):
    """A stand-in and a host that has yet to `start`. `code` is where the packages are."""
    async with serving() as discord:
        host = Host(discord, folder, code, script, settings)
        try:
            yield host
        finally:
            if host.process:
                await host.stop()
