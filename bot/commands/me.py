"""/me, which works in a DM too."""

import asyncio
import json

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client import Interaction
from bot.commands.completion import choice, value_of
from bot.controls.account import Forget
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Refusal
from bot.referee.lookup.time_zones import read_time_zone, suggest_time_zones, zone_name
from bot.referee.time_parsing import read_dates
from bot.ui import account, lookups
from bot.ui.base import limits

Hour = Range[int, 0, 23]

group = app_commands.Group(name="me", description="Your own settings and data, on every server.")


async def _set(request: Request, **changes: object) -> None:
    person = await request.account.set(**changes)
    await request.reply.say(account.settings(person, request.referee.clock()))


async def _zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    now = interaction.client.referee.clock()
    found = await asyncio.to_thread(suggest_time_zones, value_of(typed), now, limits.CHOICES)
    return [choice(zone_name(place.zone), account.zone_gloss(place, now)) for place in found]


@group.command()
@answered
async def show(request: Request) -> None:
    """See your settings."""
    person = await request.account.settings()
    await request.reply.say(account.settings(person, request.referee.clock()))


@group.command()
@app_commands.describe(hours="Hours until the first reminder, or 0 for none")
@answered
async def reminders(request: Request, hours: Range[int, 0, 168]) -> None:
    """Choose how soon you are reminded of a move."""
    await _set(request, reminder_hours=hours)


@group.command()
@app_commands.describe(zone="A large city near you, your country, or something like CET or UTC+2")
@app_commands.autocomplete(zone=_zones)
@answered
async def timezone(request: Request, zone: Range[str, 1, 100]) -> None:
    """Set your time zone, for quiet hours and days away."""
    now = request.referee.clock()
    meant = await asyncio.to_thread(read_time_zone, value_of(zone), now)
    if len(meant) > 1 or meant[0].doubtful:
        await request.reply.show(account.which_zone(meant, now))
    else:
        person = await request.account.set(time_zone=meant[0].zone)
        await request.reply.say(account.zone_set(meant[0], person, now))


@group.command()
@app_commands.describe(start="The hour they start, such as 22", end="The hour they end, such as 8")
@answered
async def quiet(request: Request, start: Hour | None = None, end: Hour | None = None) -> None:
    """Set hours in which you are not disturbed. Give neither hour to have none."""
    if (start is None) != (end is None):
        raise Refusal("Give both the start and the end of your quiet hours, or neither.")
    await _set(request, quiet_from=start or 0, quiet_until=end or 0)


@group.command()
@app_commands.describe(until="The day you are back, such as 14 March, next Monday or two weeks")
@answered
async def away(request: Request, until: Range[str, 1, 100]) -> None:
    """Stop your reminders and deadlines until a date, and tell your tables."""
    days = read_dates(until, await request.account.today())
    if len(days) > 1:
        await request.reply.show(account.which_date(days))
    else:
        await Screens(request).go_away(days[0])


@group.command()
@answered
async def back(request: Request) -> None:
    """End your time away early."""
    await _set(request, away_until=None)


@group.command()
@app_commands.describe(on="Whether the bot may send you DMs")
@answered
async def dms(request: Request, on: bool) -> None:
    """Hear of your moves by DM. If a DM fails, you are pinged in the channel."""
    await _set(request, dms=on)


@group.command()
@app_commands.describe(on="Whether to show words in place of pictures")
@answered
async def text(request: Request, on: bool) -> None:
    """Get the board and your hand in words, as for a screen reader."""
    await _set(request, text_board=on)


@group.command()
@app_commands.describe(on="Whether to be asked")
@answered
async def warnings(request: Request, on: bool) -> None:
    """Be asked before you move on with something left undone, such as a free card."""
    await _set(request, warnings=on)


@group.command()
@answered
async def export(request: Request) -> None:
    """Get a file of everything that the bot keeps about you."""
    content = json.dumps(await request.account.export(), indent=1, ensure_ascii=False)
    await request.reply.send_file("This is all that is kept about you.", "me.json", content)


@group.command()
@answered
async def forget(request: Request) -> None:
    """Have your name, id and settings deleted. You are asked to confirm."""
    question = (
        "Forget you, on every server? The computer takes your seats, and your name, id, "
        "settings, decks, card sets and record are deleted. Messages already posted stay."
    )
    await request.reply.show(lookups.question(question, Forget()))
