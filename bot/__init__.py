"""People, time and Discord.

`commands` and `controls` handle a request, `referee` decides and stores it, `ui` lays out the
answer, and `interactions` or `delivery` sends it. `cli` is the command line.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.app import create_bot
    from bot.settings import Settings

__all__ = ["Settings", "create_bot"]

_MODULES = {"Settings": "bot.settings", "create_bot": "bot.app"}


def __getattr__(name: str) -> object:
    """They load when first asked for, so that a worker process need not load Discord and SQL."""
    if name not in _MODULES:
        raise AttributeError(f"module 'bot' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
