"""Write docs/commands.md from the commands themselves. Run `python -m tools.command_reference`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from discord import app_commands

from bot.cli import app
from bot.commands import every_command

PAGE = Path(__file__).parent.parent / "docs/commands.md"

_OPENING = """\
# Commands

`python -m tools.command_reference` writes this page from the commands. What is in brackets may be
left out. In Discord, `/help` has the same list.
"""
_TABLE = "| Command | Does |\n|---|---|"


def page() -> str:
    every = every_command()
    alone = [each for each in every if isinstance(each, app_commands.Command)]
    lines = [_OPENING, "## In Discord\n", _TABLE, *map(_slash_row, alone)]
    for group in every:
        if isinstance(group, app_commands.Group):
            lines += [f"\n### /{group.name}\n\n{group.description}\n", _TABLE]
            lines += map(_slash_row, group.commands)
    lines += ["\n## On the command line\n\nEach explains its options with `--help`.\n", _TABLE]
    return "\n".join([*lines, *_shell_rows("unjinxed", typer.main.get_command(app)), ""])


def _slash_row(command: Any) -> str:
    options = (f"{o.name}:" if o.required else f"[{o.name}:]" for o in command.parameters)
    return f"| `{' '.join([f'/{command.qualified_name}', *options])}` | {command.description} |"


def _shell_rows(words: str, command: Any) -> Iterator[str]:
    if hasattr(command, "commands"):
        for name, each in command.commands.items():
            yield from _shell_rows(f"{words} {name}", each)
        return
    given = (
        each.name.upper() if each.param_type_name == "argument" else f"[{each.opts[0]}]"
        for each in command.params
    )
    summary = " ".join(command.help.partition("\n\n")[0].split())
    yield f"| `{' '.join([words, *given])}` | {summary} |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
