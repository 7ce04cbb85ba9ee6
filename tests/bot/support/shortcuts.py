"""What the tests spare each bot that they start, most of it work that every one would repeat.

`tests/storage` takes none of these, and nor do the benchmarks or a bot in a process of its own.
"""

import asyncio
import pickle
import shutil
import sqlite3
from contextlib import contextmanager
from functools import cache, partial
from types import SimpleNamespace

import pytest
import simcord
import typer

from bot.commands import verbs
from bot.referee.time_units import DAY
from bot.referee.timing import scheduler
from bot.startup import command_sync
from storage.backends import sqlite, sqlite_driver
from storage.maintenance import migrate

_BETWEEN_LOOKS = 0.006
"""Seconds. simcord also looks whenever a task ends, and each look at a busy bot is costly."""

_groups_for = cache(verbs.groups_for)
_command_line_of = cache(typer.main.get_command)


class CompiledStatements(dict):
    """SQLAlchemy's keys begin with the dialect, of which every engine has an equal one."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


def _copy_payload(payload):
    """simcord copies each several times, and `deepcopy` is slow."""
    return pickle.loads(pickle.dumps(payload))


@contextmanager
def taking_shortcuts(compiled, empty_database):
    create_engine = sqlite.create_async_engine

    def create_sharing_engine(*args, **options):
        return create_engine(*args, execution_options={"compiled_cache": compiled}, **options)

    def copy_or_migrate(path):
        if path.parent.is_dir() and not path.exists():
            shutil.copy(empty_database, path)
        migrate(path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite, "create_async_engine", create_sharing_engine)
        patch.setattr(sqlite, "migrate", copy_or_migrate)
        patch.setattr(sqlite, "_PRAGMAS", sqlite._PRAGMAS + "PRAGMA synchronous = OFF;")
        patch.setattr(verbs, "groups_for", _groups_for)
        patch.setattr("typer.testing._get_command", _command_line_of)
        for module in ("components", "results"):
            patch.setattr(f"simcord.{module}.deepcopy", _copy_payload)
        for module in ("gateway", "http.router"):
            patch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=_copy_payload))
        patch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", _BETWEEN_LOOKS)
        # It would outlast the test, and has every later picture fetch fresh pages of memory.
        patch.setattr("bot.app.tune_process", lambda: None)
        patch.setattr("bot.workers.worker.trim_heap_now_and_then", lambda: None)
        yield


def wait_in_long_steps(monkeypatch):
    """The scheduler looks at the clock every five minutes, and simcord settles after each look."""
    monkeypatch.setattr(scheduler, "_SHORTEST_STEP", DAY)
    monkeypatch.setattr(scheduler, "_MOST_STEPS", 1)


def compare_commands_by_name(monkeypatch):
    """Hashing every option of every command is a third of a bot's start."""

    def names(tree, synced):
        return " ".join(each.name for each in (*tree.get_commands(), *synced))

    monkeypatch.setattr(command_sync, "_digest", names)


def run_sqlite_in_the_loop(monkeypatch):
    """Crossing to its thread costs more than a statement. Other tasks still run between two."""

    async def execute(_connection, work, *args, **options):
        await asyncio.sleep(0)
        return work(*args, **options)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, check_same_thread=False))
    monkeypatch.setattr(sqlite_driver.Connection, "_execute", execute)
