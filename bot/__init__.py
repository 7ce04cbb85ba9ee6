"""People, time and Discord.

`commands` and `controls` handle a request, `referee` decides and stores it, `ui` lays out the
answer, and `interactions` or `delivery` sends it. `cli` is the command line.
"""

from bot.app import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
