"""Hosts may edit the games' data, so a command tells of a slip in what it needs before it runs."""

import typer
from rapidfuzz import process

from bot.cli.failure import fail, failing_on
from games import GAMES
from games.engine import AnyGame, BadSetup, BrokenContent, find_game
from games.engine.wording import quoted, series
from renders import ARTISTS, summary
from renders.kit import icons

_SUGGESTED_ICONS = 3


def usable_game(typed: str) -> AnyGame:
    """The game with this name, if its data can be used. No other game's data is loaded."""
    with failing_on(BadSetup):
        game = find_game(typed)
    _check(game)
    return game


def check_every_game() -> None:
    for game in GAMES.values():
        _check(game)


def _check(game: AnyGame) -> None:
    try:
        content, guide = game.content.shipped(), game.guide
    except BrokenContent as error:
        fail(f"The data of {game.title} cannot be used. {error}")
    except ValueError as error:
        fail(f"The data of {game.title} cannot be used. guide.toml: {error}")
    wanted = ARTISTS[game.name].icons(content) | summary.icons(guide)
    for icon in sorted(wanted - icons.shipped().keys()):
        nearest = process.extract(icon, list(icons.shipped()), limit=_SUGGESTED_ICONS)
        typer.echo(
            f"The data of {game.title} names an icon, {quoted(icon)}, that the font lacks. "
            f"The nearest are {series(name for name, *_ in nearest)}. "
            "docs/pictures.md says how to add one.",
            err=True,
        )
