"""Slash commands, a file for each. They are thin: parse, call the referee, reply."""

from typing import Any

from discord import app_commands

from bot.commands import board, card, dice, do, hand, log, match, play, verbs
from games import GAMES


def every_command() -> list[app_commands.Command[Any, ..., Any] | app_commands.Group]:
    return [
        *(match.group, dice.group),
        *(play.play, do.do, board.board, hand.hand, log.log, card.card),
        *map(verbs.group_for, GAMES.values()),
    ]
