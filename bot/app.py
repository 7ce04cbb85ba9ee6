"""Puts the bot together."""

from discord import app_commands

from bot import commands
from bot.client import Interaction, Unjinxed
from bot.interactions import components
from bot.interactions.reply import Reply
from bot.settings import Settings
from bot.startup.process_tuning import prepare_games, tune_process


def create_bot(settings: Settings) -> Unjinxed:
    """A client that is ready to log in. Closing it releases everything."""
    tune_process()
    prepare_games()
    bot = Unjinxed(settings)
    for command in (*commands.every_command(), *commands.context_menus()):
        bot.tree.add_command(command)
    bot.tree.error(_on_unusable_command)
    bot.event(components.on_interaction)
    return bot


async def _on_unusable_command(
    interaction: Interaction, _error: app_commands.AppCommandError
) -> None:
    """Handlers answer their own errors, so this is a command that never reached one."""
    await Reply(interaction).say_error(
        "That command has changed. Reload Discord, and try it again."
    )
