"""A backup of a PostgreSQL database, by the server's own program."""

import asyncio
import os
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from storage.errors import UnusableDatabase
from storage.location import name_of

_OWNER_ONLY = 0o600


async def pg_dump(url: str, to: Path) -> None:
    """Write a file for `pg_restore`. If this raises, the file is of no use."""
    address, secrets = _without_password(url)
    _make_private(to)
    try:
        process = await asyncio.create_subprocess_exec(
            *("pg_dump", "--format=custom", "--no-password", f"--file={to}", address),
            env=os.environ | secrets,
            stdin=DEVNULL,
            stderr=PIPE,
        )
    except FileNotFoundError:
        raise UnusableDatabase("pg_dump is not on the PATH. Install PostgreSQL's client.") from None
    try:
        _, complaint = await process.communicate()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        # Its further lines may quote a row.
        cause = complaint.decode(errors="replace").partition("\n")[0] or "pg_dump was stopped"
        raise UnusableDatabase(f"{name_of(url)} could not be dumped: {cause}")


def _without_password(url: str) -> tuple[str, dict[str, str]]:
    """The URL, and the environment that makes up for it. Any user can read a command line."""
    parts = urlsplit(url)
    password, options = parts.password, []
    for option in filter(None, parts.query.split("&")):
        if option.startswith("password="):
            password = option.removeprefix("password=")
        else:
            options.append(option)
    address = f"{name_of(url)}?{'&'.join(options)}" if options else name_of(url)
    return address, {"PGPASSWORD": unquote(password)} if password else {}


def _make_private(file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(_OWNER_ONLY)
