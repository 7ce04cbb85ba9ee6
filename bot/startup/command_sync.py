"""Telling Discord the slash commands, only when they differ from what it was last told."""

import hashlib
import json
import logging
from contextlib import suppress
from typing import Any

from discord.app_commands import CommandTree

from storage import Database, Outage

_log = logging.getLogger(__name__)

_KEY = "commands"


async def sync_if_changed(tree: CommandTree[Any], database: Database) -> None:
    async with database.transaction() as store:
        last = await store.key_values.get(_KEY)
    if last and last == await _digest(tree):
        return
    await tree.sync()
    _log.info("Synced the slash commands")
    digest = await _digest(tree)
    with suppress(Outage):
        async with database.transaction() as store:
            await store.key_values.put(_KEY, digest)


async def _digest(tree: CommandTree[Any]) -> str:
    """Discord's copy is in it too, since that may have changed behind a restored backup."""
    ours = {command.name: command.to_dict(tree) for command in tree.get_commands()}
    theirs = {command.name: command.to_dict() for command in await tree.fetch_commands()}
    return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()
