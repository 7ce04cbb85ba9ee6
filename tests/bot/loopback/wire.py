"""Discord's objects, with as many of their fields as discord.py insists on."""

import discord

BOT_ID, GUILD_ID = 1, 2
COMMAND, CLICK = 2, 3
PANEL = discord.MessageFlags(ephemeral=True, components_v2=True).value
_SUBCOMMAND, _BUTTON = 1, 2
_TYPES = {str: 3, int: 4, bool: 5}
_EVERYTHING = str(discord.Permissions.all().value)


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def application():
    texts = dict.fromkeys(("name", "description", "verify_key"), "")
    flags = dict.fromkeys(("bot_public", "bot_require_code_grant"), False)
    return {"id": str(BOT_ID), "icon": None, "owner": user(BOT_ID), **texts, **flags}


def shard_of(guild_id, count):
    """A DM, which has no server, arrives on the first."""
    return ((guild_id or 0) >> 22) % count


def guild_on(shard):
    return shard << 22 | GUILD_ID


def ready(gateway, guilds, shard):
    return {
        "user": user(BOT_ID),
        "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
        "session_id": str(shard[0]),
        "resume_gateway_url": gateway,
        "shard": shard,
    }


def message(message_id, channel_id, flags=0):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(BOT_ID),
        "type": 0,
        "content": "",
        "flags": flags,
    }


def channel(channel_id, guild_id):
    return {
        "id": str(channel_id),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "games",
        "position": 0,
    }


def thread(thread_id, parent_id, guild_id, name):
    return {
        **channel(thread_id, guild_id),
        "type": discord.ChannelType.public_thread.value,
        "name": name,
        "parent_id": str(parent_id),
        "owner_id": str(BOT_ID),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 60,
            "archive_timestamp": None,
        },
    }


def dm_channel(user_id):
    """It has its user's id, so that a test can find it."""
    return {"id": str(user_id), "type": 1, "recipients": [user(user_id)]}


def interaction(interaction_id, kind, user_id, channel_id, data, guild_id=GUILD_ID):
    """A click comes from a private panel. Without a server, it is in a DM."""
    place = {"channel": dm_channel(user_id), "user": user(user_id)}
    if guild_id:
        place = {
            "guild_id": str(guild_id),
            "channel": channel(channel_id, guild_id),
            "member": {"user": user(user_id), "roles": [], "flags": 0, "permissions": _EVERYTHING},
        }
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "token": f"interaction-token-{interaction_id}",
        "type": kind,
        "version": 1,
        "data": data,
        **place,
        "app_permissions": _EVERYTHING,
        "attachment_size_limit": 10 * 2**20,
        **({"message": message(1, channel_id, PANEL)} if kind == CLICK else {}),
    }


def command(words, options):
    name, *subcommands = words.split()
    given = [
        {"name": key, "type": _TYPES[type(value)], "value": value} for key, value in options.items()
    ]
    for subcommand in subcommands:
        given = [{"name": subcommand, "type": _SUBCOMMAND, "options": given}]
    return {"id": "1", "type": 1, "name": name, "options": given}


def click(custom_id):
    return {"component_type": _BUTTON, "custom_id": custom_id}
