"""What the bot needs in a channel. Replies need none of it, so its lack is easy to miss."""

import discord

from bot.client import Interaction
from bot.delivery.threads import ThreadHome
from games.engine.wording import series

_ANYWHERE = discord.Permissions(view_channel=True, attach_files=True)
_IN_A_CHANNEL = _ANYWHERE | discord.Permissions(send_messages=True)
_IN_A_THREAD = _ANYWHERE | discord.Permissions(send_messages_in_threads=True)
_FOR_A_NEW_THREAD = _IN_A_THREAD | discord.Permissions(create_public_threads=True)
_FOR_A_NEW_POST = _IN_A_THREAD | _IN_A_CHANNEL


NEEDED = _IN_A_CHANNEL | _FOR_A_NEW_THREAD
"""All that it ever uses."""


def in_words(permissions: discord.Permissions) -> str:
    """As Discord's settings call them, which for one differs from discord.py."""
    names = (name.replace("read_messages", "view_channel") for name, held in permissions if held)
    return series(name.replace("_", " ").title() for name in names)


def lacking(interaction: Interaction) -> str:
    """A sentence on the permissions that are missing here, or nothing if none is."""
    here = _IN_A_THREAD if isinstance(interaction.channel, discord.Thread) else _IN_A_CHANNEL
    return _sentence(here & ~interaction.app_permissions, "here")


def lacking_for_a_thread(interaction: Interaction, home: ThreadHome) -> str:
    """The same for a new thread in a channel, or a new post in a forum."""
    needed = _FOR_A_NEW_POST if isinstance(home, discord.ForumChannel) else _FOR_A_NEW_THREAD
    if home.id == interaction.channel_id:
        return _sentence(needed & ~interaction.app_permissions, "here")
    return _sentence(needed & ~home.permissions_for(home.guild.me), f"in #{home.name}")


async def why_it_cannot_post(interaction: Interaction) -> str:
    """As `lacking`, and also what permissions do not show."""
    if lack := lacking(interaction):
        return lack
    thread = interaction.channel
    if not isinstance(thread, discord.Thread):
        return ""
    if thread.locked and not interaction.app_permissions.manage_threads:
        return "This thread is locked. A moderator can unlock it."
    if thread.is_private():
        try:
            await interaction.client.fetch_channel(thread.id)
        except discord.Forbidden:
            return (
                "The bot has not been let into this private thread. "
                "Mention it in a message here, and try again."
            )
    return ""


def _sentence(missing: discord.Permissions, where: str) -> str:
    if not missing.value:
        return ""
    return f"The bot needs {in_words(missing)} {where}. A moderator can allow that in its settings."
