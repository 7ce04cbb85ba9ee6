"""Plays the computer's choices through a panel, with no more taps than a person would need."""

from random import Random

from bot.referee.play.moves import calls_for_a_look
from games.engine.computer import Level, computer_choice

_MOST_KEPT = 200
_chosen = {}
"""A plan is made again after each tap, through the same positions."""


def next_action(table, seat):
    """Depends on the position alone, so looking ahead agrees with playing on."""
    position = table.dump()
    key = hash(position), seat, table.game.choose
    if key not in _chosen:
        if len(_chosen) >= _MOST_KEPT:
            del _chosen[next(iter(_chosen))]
        _chosen[key] = computer_choice(table, seat, Level.NORMAL, Random(position))
    return _chosen[key]


def plan(table, seat):
    """The next actions, as far as a roll, a reveal or the end of the turn."""
    actions = []
    while seat in table.waiting() and not (actions and calls_for_a_look(table)):
        actions.append(next_action(table, seat))
        table.apply(seat, actions[-1])
    return [str(action) for action in actions]


async def tap(member, panel, actions):
    """Take the first action, and those after it that the same select offers."""
    panel = await _choose(member, panel, actions)
    return await member.click(panel, "Go on anyway") if "Go on anyway" in panel.buttons else panel


async def _choose(member, panel, actions):
    wanted = actions[0]
    for _ in range(3):
        for label, custom_id in panel.buttons.items():
            if custom_id.startswith("act:") and custom_id.endswith(f":{wanted}"):
                return await member.click(panel, label)
        if select := panel.select_with(wanted):
            return await member.select(panel, *_together(select, actions))
        panel = await _narrow(member, panel, wanted)
    raise AssertionError(f"{wanted} takes more than three interactions")


async def play_turn(member, seat):
    """From the Play button on the latest post until the game has passed to someone else."""
    server = member.server
    panel = await member.click(server.posts()[-1], "Play")
    turn = server.table().turns
    refused = None
    while (table := server.table()).turns == turn and seat in table.waiting():
        actions = plan(table, seat)
        # Picks are refused together if one changes another's price, and are then made singly.
        panel = await tap(member, panel, actions[:1] if actions == refused else actions)
        refused = actions
    return panel


def _together(select, actions):
    offered = [option["value"] for option in select["options"]]
    picked = []
    for action in actions[: select["max_values"]]:
        if action not in offered or action in picked:
            break
        picked.append(action)
    return picked


async def _narrow(member, panel, wanted):
    words = wanted.split()
    for length in range(len(words) - 1, 0, -1):
        start = " ".join(words[:length])
        if panel.select_with(start):
            return await member.select(panel, start)
        for label, custom_id in panel.buttons.items():
            if custom_id.startswith("narrow:") and custom_id.endswith(f":{start}"):
                return await member.click(panel, label)
    return await member.click(panel, "More")


async def pass_the_move(server, players):
    """Type moves, in the first player's channel, until another player is waited for."""
    channel = players[0].channel
    seat = server.table(channel).waiting()[0]
    while seat in (table := server.table(channel)).waiting():
        answer = await players[seat].do("; ".join(plan(table, seat)))
    return answer
