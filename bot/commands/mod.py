"""/mod. It is open to all, since a role can make a moderator: the referee does the checking."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.completion import completing, value_of
from bot.interactions.answering import answered
from bot.interactions.channel_check import ChannelCheck
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Refusal
from bot.referee.caller import names_in, tidy_name
from bot.referee.moderation.actions import ModeratorAction
from bot.referee.moderation.requests import LONGEST_REASON, Moderation, Subject
from bot.referee.timing.overdue import OverdueChoice
from bot.ui import moderation
from games.engine.state import seat_tag
from games.engine.wording import quoted

Reason = Range[str, 1, LONGEST_REASON]
_IF_ARCHIVED = " If the thread has been archived by then, any message in it reopens it."
_WHY = "Why, for the channel and the audit"
_IF_LATE = {
    OverdueChoice.WAIT: "give them as long again",
    OverdueChoice.COVER: "the computer takes this turn",
    OverdueChoice.OFFER: "offer the seat to the channel",
    OverdueChoice.CLAIM: "they lose, if the host allowed claims",
}

group = app_commands.Group(name="mod", description="Reset and repair matches. For moderators.")


class _HomeId(app_commands.Transformer):
    """A channel in which matches can be opened."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(self, _interaction: discord.Interaction, value: Any, /) -> int:
        return int(value.id)


def _tools(request: Request) -> Moderation:
    return Moderation(request.referee, request.caller)


@completing
async def _seats(request: Request, _typed: str) -> dict[str, str]:
    match = await request.referee.match(request.caller)
    return {seat_tag(seat): name for seat, name in enumerate(names_in(match))}


@completing
async def _turns(request: Request, _typed: str) -> dict[str, str]:
    starts = await _tools(request).turns()
    return {str(start.turn): f"in round {start.round}" for start in reversed(starts)}


async def _ask(
    request: Request,
    action: ModeratorAction,
    reason: str,
    target: int | None = None,
    subject: Subject | None = None,
) -> None:
    proposal = await _tools(request).propose(action, reason, target, subject)
    await Screens(request).ask_moderator(proposal)


@group.command()
@app_commands.describe(reason=_WHY)
@answered
async def reset(request: Request, reason: Reason = "") -> None:
    """End the match and reopen its lobby, with the same seats and new dice."""
    await _ask(request, ModeratorAction.RESET, reason)


@group.command()
@app_commands.describe(reason=_WHY)
@answered
async def abort(request: Request, reason: Reason = "") -> None:
    """End the match and free the channel."""
    await _ask(request, ModeratorAction.ABORT, reason)


@group.command()
@app_commands.describe(seat="The seat, or its holder", member="Who gets it, if not the computer")
@app_commands.autocomplete(seat=_seats)
@app_commands.describe(reason=_WHY)
@answered
async def replace(
    request: Request,
    seat: Range[str, 1, 100],
    member: discord.Member | None = None,
    reason: Reason = "",
) -> None:
    """Give a seat to another member, or to the computer."""
    number = await _tools(request).seat_called(value_of(seat))
    if member and member.bot:
        raise Refusal("A bot cannot hold a seat. Leave the member out, and the computer plays.")
    subject = Subject(member.id, tidy_name(member.display_name)) if member else None
    await _ask(request, ModeratorAction.REPLACE, reason, number, subject)


@group.command()
@app_commands.describe(turn="The turn to start again. By default, the latest that has had a move")
@app_commands.autocomplete(turn=_turns)
@app_commands.describe(reason=_WHY)
@answered
async def rewind(request: Request, turn: Range[str, 1, 100] = "", reason: Reason = "") -> None:
    """Go back to the start of an earlier turn."""
    starts = {str(start.turn): start for start in await _tools(request).turns()}
    if not starts:
        raise Refusal("Nothing has been played yet, so there is no turn to go back to.")
    first, last = min(starts, key=int), max(starts, key=int)
    start = starts.get(value_of(turn).strip() or last)
    if start is None:
        raise Refusal(f"There is no turn {quoted(turn)} to go back to. Choose {first} to {last}.")
    await _ask(request, ModeratorAction.REWIND, reason, start.number)


@group.command()
@app_commands.describe(choice="What is to happen", reason="Why, for the audit")
@app_commands.choices(
    choice=[
        app_commands.Choice(name=f"{each}: {about}", value=each.value)
        for each, about in _IF_LATE.items()
    ]
)
@answered
async def late(request: Request, choice: str, reason: Reason = "") -> None:
    """Answer for the players when someone has missed the deadline."""
    await _tools(request).answer_overdue(OverdueChoice(choice), reason=reason)
    await request.reply.say("That is settled.")


@group.command()
@app_commands.describe(seat="The winner's seat, or its holder", reason=_WHY)
@app_commands.autocomplete(seat=_seats)
@answered
async def award(request: Request, seat: Range[str, 1, 100], reason: Reason = "") -> None:
    """End the match as a win for one player."""
    await _ask(
        request, ModeratorAction.AWARD, reason, await _tools(request).seat_called(value_of(seat))
    )


@group.command()
@app_commands.describe(
    match="Its number in /history. By default, this channel's last result", reason=_WHY
)
@answered
async def void(
    request: Request, match: Range[int, 1, None] | None = None, reason: Reason = ""
) -> None:
    """Take a result out of the ratings, the records and any league."""
    ruling, result = await _tools(request).propose_void(match, reason)
    await request.reply.show(moderation.void_confirmation(ruling, result))


@group.command()
@app_commands.describe(reason=_WHY)
@answered
async def pause(request: Request, reason: Reason = "") -> None:
    """Stop the play and the clocks."""
    await _tools(request).do(ModeratorAction.PAUSE, reason)
    advice = _IF_ARCHIVED if request.caller.parent_id else ""
    await request.reply.say(f"The match is paused. Go on with `/mod resume`.{advice}")


@group.command()
@app_commands.describe(reason=_WHY)
@answered
async def resume(request: Request, reason: Reason = "") -> None:
    """Go on with a paused match."""
    await _tools(request).do(ModeratorAction.RESUME, reason)
    await request.reply.say("The match goes on.")


@group.command()
@answered
async def check(request: Request) -> None:
    """Try everything here that a match will need of Discord, and say what to mend."""
    await _tools(request).check()
    await ChannelCheck(request).run()


@group.command()
@answered
async def audit(request: Request) -> None:
    """See what moderators have done on this server."""
    await Screens(request).audit()


@group.command()
@app_commands.describe(role="The role. Leave it out to have none")
@app_commands.describe(reason=_WHY)
@answered
async def role(request: Request, role: discord.Role | None = None, reason: Reason = "") -> None:
    """Name a role whose members are moderators too. Takes Manage Server."""
    ruling = await _tools(request).set_role(role.id if role else None, reason)
    await request.reply.say_in_public(moderation.announcement(ruling))


@group.command()
@app_commands.describe(everyone="Whether every member may, and not moderators alone", reason=_WHY)
@answered
async def leagues(request: Request, everyone: bool, reason: Reason = "") -> None:
    """Choose who may open a league. Takes Manage Server."""
    ruling = await _tools(request).open_leagues(to_everyone=everyone, reason=reason)
    await request.reply.say_in_public(moderation.announcement(ruling))


@group.command()
@app_commands.describe(
    everyone="Whether every member may, and not moderators alone",
    role="If not everyone may, a role whose members may too",
    reason=_WHY,
)
@answered
async def workshop(
    request: Request, everyone: bool, role: discord.Role | None = None, reason: Reason = ""
) -> None:
    """Choose who may upload card sets. Takes Manage Server."""
    role_id = role.id if role else None
    ruling = await _tools(request).open_workshop(
        to_everyone=everyone, role_id=role_id, reason=reason
    )
    await request.reply.say_in_public(moderation.announcement(ruling))


@group.command()
@app_commands.describe(
    change="Leave it out to see the list", channel="A text channel or a forum. By default, this one"
)
@app_commands.choices(
    change=[
        app_commands.Choice(name="allow: put a channel on the list", value="allow"),
        app_commands.Choice(name="disallow: take a channel off it", value="disallow"),
        app_commands.Choice(name="anywhere: have no list", value="anywhere"),
    ]
)
@app_commands.describe(reason=_WHY)
@answered
async def channels(
    request: Request,
    change: str = "",
    channel: app_commands.Transform[int, _HomeId] | None = None,
    reason: Reason = "",
) -> None:
    """Limit the channels in which matches may be opened. Takes Manage Server."""
    tools, caller = _tools(request), request.caller
    if not change and not channel:
        await request.reply.say(moderation.channels(await tools.check()))
        return
    channel_id = channel or caller.parent_id or caller.channel_id
    ruling = await tools.limit_channels(change or "allow", channel_id, reason)
    lines = moderation.announcement(ruling), moderation.channels(await tools.check())
    await request.reply.say_in_public("\n".join(lines))
