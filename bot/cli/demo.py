"""`unjinxed demo`: the same bot, inside a stand-in for Discord that runs on this computer."""

import asyncio
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.failure import fail
from bot.cli.game_data import check_every_game
from bot.startup.log_setup import start_logging

_WELCOME = """\
The demo is at {url}

Press a Learn button for a guided game against the computer, or open a lobby. The page's viewer
menu switches between two players, a spectator and a moderator, and /skip moves the clock on a day.
/workshop template gives you a game's cards to change, upload, test and print.
The page has no threads, so no league can be played there. Nothing is kept after Ctrl-C."""


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default, any free one.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser, with no Discord account or token."""
    if find_spec("simcord") is None:
        fail('The demo needs its extra. In the project\'s folder, run: pip install ".[demo]"')
    check_every_game()
    start_logging("ERROR")
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(_serve(Path(folder) / "demo.db", port, browser))


async def _serve(database: Path, port: int | None, browser: bool) -> None:
    from simcord import SetupError

    from bot.demo.server import serving

    try:
        async with serving(database, port) as page:
            typer.echo(_WELCOME.format(url=page.url))
            if browser:
                webbrowser.open(page.url)
            await page.wait_closed()
    except SetupError as error:
        fail(f"The demo could not start: {error}.")
