"""/challenge, and the same in a member's context menu."""

import discord
from discord import app_commands

from bot.commands.completion import GAME_CHOICES
from bot.interactions.answering import answered
from bot.interactions.challenges import ChallengeSteps
from bot.interactions.request import Request


@app_commands.command()
@app_commands.describe(member="Your opponent", game="The game to play")
@app_commands.choices(game=GAME_CHOICES)
@answered
async def challenge(request: Request, member: discord.Member, game: str) -> None:
    """Challenge a member to a rated duel."""
    await ChallengeSteps(request).make(member, game)


@app_commands.context_menu(name="Challenge")
@answered
async def from_a_member(request: Request, member: discord.Member) -> None:
    await ChallengeSteps(request).ask_which_game(member)
