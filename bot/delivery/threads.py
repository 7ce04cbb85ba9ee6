"""Making a thread, or a forum's post, and naming it so that it can be told from the others."""

import logging
from collections.abc import Sequence
from typing import Final, TypeAlias

import discord

from bot.referee import Refusal
from bot.ui.base.limits import clip
from bot.ui.base.text import plain

ThreadHome: TypeAlias = discord.TextChannel | discord.ForumChannel

_log = logging.getLogger(__name__)
_A_WEEK_IN_MINUTES: Final = 10080
_LONGEST_NAME = 100
_CAUSES = {
    30033: "it would have too many members",
    40067: "the forum asks for a tag that the bot may not use",
    50001: "the bot cannot see the channel",
    50013: "the bot lacks a permission for it",
    160006: "this server has as many active threads as Discord allows",
    200000: "AutoMod blocked it",
    200001: "AutoMod blocked its name",
}
_REFUSED_WORDS = (200000, 200001)


class WordsRefused(Refusal):
    """The same might be taken under another name."""


def name_for(title: str, number: int, players: Sequence[str] = ()) -> str:
    """Such as "CONQUEST #7 · Ana vs Bo". No two on a server have one number."""
    return clip(
        " · ".join(filter(None, [f"{title} #{number}", " vs ".join(players)])), _LONGEST_NAME
    )


async def create(home: ThreadHome, name: str, tag: str = "") -> discord.Thread:
    """In a forum the post gets the tag of that name, or any other if the forum demands one."""
    try:
        if isinstance(home, discord.ForumChannel):
            post = await home.create_thread(
                name=name,
                content=plain(name),
                applied_tags=_tags(home, tag),
                auto_archive_duration=_A_WEEK_IN_MINUTES,
            )
            return post.thread
        return await home.create_thread(
            name=name,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=_A_WEEK_IN_MINUTES,
        )
    except discord.HTTPException as error:
        _log.warning("Could not make a thread in channel %d: %s", home.id, error)
        cause = _CAUSES.get(error.code, f"Discord answered with error {error.code or error.status}")
        refusal = WordsRefused if error.code in _REFUSED_WORDS else Refusal
        raise refusal(f"No thread could be made, as {cause}.") from error


def _tags(forum: discord.ForumChannel, wanted: str) -> list[discord.ForumTag]:
    usable = [tag for tag in forum.available_tags if not tag.moderated]
    named = [tag for tag in usable if tag.name.casefold() == wanted.casefold()]
    return named[:1] or (usable[:1] if forum.flags.require_tag else [])
