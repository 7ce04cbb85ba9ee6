"""Opening a match: a lobby or a guided game, in the channel or in a thread of its own."""

from dataclasses import replace
from typing import Final

import discord

from bot.client import Interaction
from bot.interactions import permissions, reply, screens
from bot.interactions.reply import caller_of
from bot.referee import Caller, Refusal
from bot.referee.play import guidance
from bot.ui.lobby import lobby
from bot.ui.text import channel
from games import GAMES

_A_WEEK_IN_MINUTES: Final = 10080


async def lobby_here(interaction: Interaction, game: str) -> None:
    _check_permitted(interaction)
    referee = interaction.client.referee
    match = await referee.open(caller_of(interaction), game)
    message_id = None
    try:
        sent = await interaction.response.send_message(view=lobby(match).layout())
        message_id = sent.message_id
    finally:
        await referee.note_lobby_message(match, message_id)


async def lobby_in_a_thread(interaction: Interaction, game: str) -> None:
    referee, there = interaction.client.referee, await _new_thread(interaction, game)
    await referee.note_lobby_message(await referee.open(there, game), None)
    await reply.say(interaction, f"Your lobby is in {channel(there.channel_id)}.")


async def guided_game(interaction: Interaction, game: str) -> None:
    """In a thread where one can be opened, so that the channel is left to its talk."""
    bot = interaction.client
    may_open_a_thread = not permissions.lacking(interaction, opening_a_thread=True)
    if may_open_a_thread and isinstance(interaction.channel, discord.TextChannel):
        learner = await _new_thread(interaction, game)
    else:
        _check_permitted(interaction)
        learner = caller_of(interaction)
    match = await bot.referee.open(learner, game)
    await bot.referee.change(learner, guidance.begin)
    if match.channel_id != interaction.channel_id:
        await screens.show_summary(interaction, game, thread=match.channel_id)
        return
    # The summary waits for the first posts, which would push it out of sight.
    await interaction.response.defer()
    await bot.referee.computers.finish(match.channel_id)
    await bot.courier.rounds.finish(match.channel_id)
    await screens.show_summary(interaction, game, match.id)


async def _new_thread(interaction: Interaction, game: str) -> Caller:
    """Returns the caller as they would be in it."""
    caller = caller_of(interaction)
    _check_permitted(interaction, opening_a_thread=True)
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal("A thread can be opened only in an ordinary text channel.")
    await interaction.client.referee.check_place(caller)
    await reply.acknowledge(interaction)
    thread = await interaction.channel.create_thread(
        name=f"{GAMES[game].title} with {caller.name}",
        type=discord.ChannelType.public_thread,
        auto_archive_duration=_A_WEEK_IN_MINUTES,
    )
    return replace(caller, channel_id=thread.id, parent_id=caller.channel_id)


def _check_permitted(interaction: Interaction, *, opening_a_thread: bool = False) -> None:
    lack = permissions.lacking(interaction, opening_a_thread=opening_a_thread)
    if interaction.guild_id and lack:
        raise Refusal(lack)
