"""What the bot needs in a channel. Replies need none of it, so its lack is easy to miss."""

import discord

from bot.client import Interaction
from games.engine.wording import series


def lacking(interaction: Interaction, *, opening_a_thread: bool = False) -> str:
    """A sentence on the permissions that are missing here, or nothing if none is."""
    in_thread = opening_a_thread or isinstance(interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    needed += ["attach_files", *(["create_public_threads"] if opening_a_thread else [])]
    missing = [
        name.replace("_", " ").title()
        for name in needed
        if not getattr(interaction.app_permissions, name)
    ]
    if not missing:
        return ""
    return f"The bot needs {series(missing)} here. A moderator can allow that in its settings."
