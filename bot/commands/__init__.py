"""Slash commands, a file for each. They are thin: parse, call the referee, reply."""

from typing import Any

from discord import app_commands

from bot.commands import (
    board,
    card,
    deck,
    dice,
    do,
    games,
    hand,
    help,
    log,
    match,
    me,
    mod,
    nudge,
    orders,
    play,
    replay,
    rules,
    stats,
    undo,
    verbs,
    watch,
)
from games import GAMES


def every_command() -> list[app_commands.Command[Any, ..., Any] | app_commands.Group]:
    return [
        *(match.group, deck.group, dice.group, me.group, mod.group),
        *(help.show_help, rules.rules),
        *(play.play, do.do, undo.undo, orders.orders, nudge.nudge),
        *(board.board, hand.hand, log.log, card.card, replay.replay, watch.watch),
        *(games.games, stats.stats),
        *(group for game in GAMES.values() for group in verbs.groups_for(game)),
    ]
