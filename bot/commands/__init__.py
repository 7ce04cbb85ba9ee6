"""Slash commands, a file for each. They are thin: parse, call the referee, reply."""

from discord import app_commands

from bot.commands import (
    board,
    dice,
    do,
    hand,
    help,
    log,
    match,
    me,
    mod,
    note,
    nudge,
    orders,
    play,
    replay,
    review,
    rules,
    undo,
    verbs,
    watch,
)
from bot.commands.cards import card, deck, workshop
from bot.commands.club import challenge, games, history, leaderboard, league, stats, tables
from bot.ui.help import AnyCommand
from games import GAMES

_ALSO_IN_DMS = app_commands.AppCommandContext(guild=True, dm_channel=True)
"""Every other command is offered on servers alone."""


def every_command() -> list[AnyCommand]:
    personal: list[AnyCommand] = [
        help.show_help,
        rules.rules,
        card.card,
        deck.group,
        me.group,
        games.games,
        play.play,
    ]
    for command in personal:
        command.allowed_contexts = _ALSO_IN_DMS
    return [
        *(match.group, deck.group, dice.group, me.group, mod.group, league.group, workshop.group),
        *(help.show_help, rules.rules),
        *(play.play, do.do, undo.undo, orders.orders, nudge.nudge, note.note),
        *(board.board, hand.hand, log.log, card.card, replay.replay, review.review, watch.watch),
        *(games.games, tables.tables, challenge.challenge),
        *(stats.stats, leaderboard.leaderboard, history.history),
        *(group for game in GAMES.values() for group in verbs.groups_for(game)),
    ]


def context_menus() -> list[app_commands.ContextMenu]:
    return [challenge.from_a_member]
