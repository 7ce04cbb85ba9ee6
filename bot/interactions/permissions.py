"""What the bot needs in a channel. Replies need none of it, so its lack is easy to miss."""

import discord

from bot.client import Interaction
from games.engine.wording import series

_ANYWHERE = discord.Permissions(view_channel=True, attach_files=True)
_IN_A_CHANNEL = _ANYWHERE | discord.Permissions(send_messages=True)
_IN_A_THREAD = _ANYWHERE | discord.Permissions(send_messages_in_threads=True)
_FOR_A_NEW_THREAD = _IN_A_THREAD | discord.Permissions(create_public_threads=True)

NEEDED = _IN_A_CHANNEL | _FOR_A_NEW_THREAD
"""All that it ever uses."""


def in_words(permissions: discord.Permissions) -> str:
    """As Discord's settings call them, which for one differs from discord.py."""
    names = (name.replace("read_messages", "view_channel") for name, held in permissions if held)
    return series(name.replace("_", " ").title() for name in names)


def lacking(interaction: Interaction, *, opening_a_thread: bool = False) -> str:
    """A sentence on the permissions that are missing here, or nothing if none is."""
    here = _IN_A_THREAD if isinstance(interaction.channel, discord.Thread) else _IN_A_CHANNEL
    missing = (_FOR_A_NEW_THREAD if opening_a_thread else here) & ~interaction.app_permissions
    if not missing.value:
        return ""
    return f"The bot needs {in_words(missing)} here. A moderator can allow that in its settings."
