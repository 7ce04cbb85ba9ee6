"""/me, which works in a DM too."""

import json

from discord import app_commands
from discord.app_commands import Range

from bot.client import Interaction
from bot.commands.completion import completing, value_of
from bot.interactions import reply, screens
from bot.interactions.reply import answered
from bot.referee import Refusal
from bot.referee.accounts import Personal
from bot.referee.time_parsing import read_dates, read_time_zone, time_zones
from bot.ui import account, controls, lookups

Hour = Range[int, 0, 23]

group = app_commands.Group(name="me", description="Your own settings and data, on every server.")


def _personal(interaction: Interaction) -> Personal:
    return Personal(interaction.client.referee, interaction.user.id)


async def _set(interaction: Interaction, **changes: object) -> None:
    person = await _personal(interaction).set(**changes)
    await reply.say(interaction, account.settings(person, interaction.client.referee.clock()))


@completing
async def _zones(_interaction: Interaction, _typed: str) -> dict[str, str]:
    return dict.fromkeys(time_zones(), "")


@group.command()
@answered
async def show(interaction: Interaction) -> None:
    """See your settings."""
    person = await _personal(interaction).settings()
    await reply.say(interaction, account.settings(person, interaction.client.referee.clock()))


@group.command()
@app_commands.describe(hours="Hours until the first reminder, or 0 for none")
@answered
async def reminders(interaction: Interaction, hours: Range[int, 0, 168]) -> None:
    """Choose how soon you are reminded of a move."""
    await _set(interaction, reminder_hours=hours)


@group.command()
@app_commands.describe(zone="Type a large city near you")
@app_commands.autocomplete(zone=_zones)
@answered
async def timezone(interaction: Interaction, zone: Range[str, 1, 100]) -> None:
    """Set your time zone, for quiet hours and days away."""
    await _set(interaction, time_zone=read_time_zone(value_of(zone)))


@group.command()
@app_commands.describe(start="The hour they start, such as 22", end="The hour they end, such as 8")
@answered
async def quiet(
    interaction: Interaction, start: Hour | None = None, end: Hour | None = None
) -> None:
    """Set hours in which you are not disturbed. Give neither hour to have none."""
    if (start is None) != (end is None):
        raise Refusal("Give both the start and the end of your quiet hours, or neither.")
    await _set(interaction, quiet_from=start or 0, quiet_until=end or 0)


@group.command()
@app_commands.describe(until="The day you are back, such as 14 March, Friday or 2 weeks")
@answered
async def away(interaction: Interaction, until: Range[str, 1, 100]) -> None:
    """Stop your reminders and deadlines until a date, and tell your tables."""
    days = read_dates(until, await _personal(interaction).today())
    if len(days) > 1:
        await reply.show(interaction, account.which_date(days))
    else:
        await screens.go_away(interaction, days[0])


@group.command()
@answered
async def back(interaction: Interaction) -> None:
    """End your time away early."""
    await _set(interaction, away_until=None)


@group.command()
@app_commands.describe(on="Whether the bot may send you DMs")
@answered
async def dms(interaction: Interaction, on: bool) -> None:
    """Hear of your moves by DM. If a DM fails, you are pinged in the channel."""
    await _set(interaction, dms=on)


@group.command()
@app_commands.describe(on="Whether to show words in place of pictures")
@answered
async def text(interaction: Interaction, on: bool) -> None:
    """Get the board and your hand in words, as for a screen reader."""
    await _set(interaction, text_board=on)


@group.command()
@app_commands.describe(on="Whether to be asked")
@answered
async def warnings(interaction: Interaction, on: bool) -> None:
    """Be asked before you move on with something left undone, such as a free card."""
    await _set(interaction, warnings=on)


@group.command()
@answered
async def export(interaction: Interaction) -> None:
    """Get a file of everything that the bot keeps about you."""
    content = json.dumps(await _personal(interaction).export(), indent=1, ensure_ascii=False)
    await reply.send_file(interaction, "This is all that is kept about you.", "me.json", content)


@group.command()
@answered
async def forget(interaction: Interaction) -> None:
    """Have your name, id and settings deleted. You are asked to confirm."""
    question = (
        "Forget you, on every server? The computer takes your seats, and your name, id, "
        "settings, decks and record are deleted. Messages already posted stay."
    )
    await reply.show(interaction, lookups.question(question, controls.Forget()))
