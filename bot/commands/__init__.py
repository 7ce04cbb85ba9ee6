"""Slash commands, a file for each. They are thin: parse, call the referee, reply."""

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
from bot.ui.help import AnyCommand
from games import GAMES

_ALSO_IN_DMS = app_commands.AppCommandContext(guild=True, dm_channel=True)
"""Every other command is offered on servers alone."""


def every_command() -> list[AnyCommand]:
    personal: list[AnyCommand] = [help.show_help, rules.rules, card.card, deck.group, me.group]
    for command in personal:
        command.allowed_contexts = _ALSO_IN_DMS
    return [
        *(match.group, deck.group, dice.group, me.group, mod.group),
        *(help.show_help, rules.rules),
        *(play.play, do.do, undo.undo, orders.orders, nudge.nudge),
        *(board.board, hand.hand, log.log, card.card, replay.replay, watch.watch),
        *(games.games, stats.stats),
        *(group for game in GAMES.values() for group in verbs.groups_for(game)),
    ]
