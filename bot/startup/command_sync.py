"""Telling Discord the slash commands, only when they differ from what it was last told."""

import hashlib
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from discord.app_commands import AppCommand, Command, CommandTree

from storage import Database, Outage

_log = logging.getLogger(__name__)

_KEY = "commands"


async def sync_if_changed(tree: CommandTree[Any], database: Database) -> dict[str, int]:
    """Returns Discord's id for each command that can be run, by its whole name."""
    async with database.lock(_KEY):
        ids = {command.name: command.id for command in await _synced(tree, database)}
    return {
        command.qualified_name: ids[(command.root_parent or command).name]
        for command in tree.walk_commands()
        if isinstance(command, Command)
    }


async def _synced(tree: CommandTree[Any], database: Database) -> list[AppCommand]:
    async with database.transaction() as store:
        last = await store.key_values.get(_KEY)
    theirs = await tree.fetch_commands()
    if not last or last != _digest(tree, theirs):
        await tree.sync()
        _log.info("Synced the slash commands")
        theirs = await tree.fetch_commands()
        with suppress(Outage):
            async with database.transaction() as store:
                await store.key_values.put(_KEY, _digest(tree, theirs))
    return theirs


def _digest(tree: CommandTree[Any], synced: Sequence[AppCommand]) -> str:
    """Discord's copy is in it too, since that may have changed behind a restored backup."""
    ours = {command.name: command.to_dict(tree) for command in tree.get_commands()}
    theirs = {command.name: command.to_dict() for command in synced}
    return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()
