"""/league"""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.club import league_options
from bot.club.leagues import LONGEST_NAME, Leagues
from bot.club.schedule import MOST_PLAYERS
from bot.commands.completion import GAME_CHOICES, completing, value_of
from bot.interactions import permissions, threads
from bot.interactions.answering import answered
from bot.interactions.leagues import LeagueSteps
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.referee.caller import tidy_name
from bot.referee.seating.options import CARDS, USUAL_DEADLINES, deadline_word, read_deadline
from bot.ui.base.text import plain
from games import GAMES
from storage.club.leagues import Format, League

_DEADLINE, _AWAY_DAYS, _AT_ONCE = "2 days", 7, 3
_FORMATS = [
    Choice(name=f"{kind}: {about}, for up to {MOST_PLAYERS[kind]}", value=kind.value)
    for kind, about in (
        (Format.ROUND_ROBIN, "everyone meets everyone"),
        (Format.SWISS, "a few rounds, each against someone on a like score"),
    )
]

group = app_commands.Group(name="league", description="A league of duels, which the bot runs.")


@completing
async def _deadlines(_request: Request, _typed: str) -> dict[str, str]:
    return dict.fromkeys(map(deadline_word, USUAL_DEADLINES), "")


@completing
async def _options(request: Request, typed: str) -> dict[str, str]:
    game = GAMES.get(request.interaction.namespace.game)
    earlier = [each.strip() for each in value_of(typed).split(";")[:-1]]
    choices = league_options.choices(game) if game else {}
    if game and (sets := await request.sets(game.name)):
        choices = {CARDS: [each.name for each in sets], **choices}
    return {
        "; ".join([*earlier, f"{name}={word}"]): ""
        for name, words in choices.items()
        for word in words
    }


@group.command()
@app_commands.describe(
    name="What the league is called",
    game="The game to play",
    format="How the players are paired",
    options="The game's options, such as ages=2, decks=starters or cards=NAME. Split several by ;",
    deadline=f"How long a move may take before it forfeits the match. {_DEADLINE} if not given",
    away=f"The most days away that stop a player's clock, in each match. {_AWAY_DAYS} if not given",
    at_once=f"In a round robin, the most matches that anyone has at once. {_AT_ONCE} if not given",
    rounds="In a Swiss, how many. By default, enough to find one winner",
)
@app_commands.choices(game=GAME_CHOICES, format=_FORMATS)
@app_commands.autocomplete(options=_options, deadline=_deadlines)
@answered
async def new(
    request: Request,
    name: Range[str, 1, LONGEST_NAME],
    game: str,
    format: str,
    options: Range[str, 1, 300] = "",
    deadline: Range[str, 1, 100] = _DEADLINE,
    away: Range[int, 0, 60] = _AWAY_DAYS,
    at_once: Range[int, 1, 10] = _AT_ONCE,
    rounds: Range[int, 1, 20] | None = None,
) -> None:
    """Open sign-ups for a league in this channel. For moderators, unless they let everyone."""
    caller = request.caller
    leagues = Leagues(request.referee, caller)
    await leagues.check_may_open()
    chosen, hours = (
        league_options.read(GAMES[game], value_of(options)),
        read_deadline(value_of(deadline)),
    )
    if hours is None:
        raise Refusal("A league needs a deadline, or one player could hold it up for ever.")
    league = League(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        home_id=await _home_for_its_threads(request),
        organiser_id=caller.user_id,
        name=tidy_name(name, LONGEST_NAME),
        game=game,
        format=Format(format),
        options=chosen.game,
        starters_only=chosen.starters_only,
        deadline_hours=hours,
        away_days=away,
        at_once=at_once,
        rounds=rounds,
    )
    await leagues.open(league, chosen.cards)
    await request.reply.say(
        f"Sign-ups for {plain(league.name)} are open. To play in it yourself, use `/league join`. "
        "When everyone is in, use `/league start`."
    )


async def _home_for_its_threads(request: Request) -> int:
    if why := await permissions.why_it_cannot_post(request.interaction):
        raise Refusal(why)
    home = await threads.forum_instead(request) or threads.home_here(request)
    if home is None:
        raise Refusal("A league's matches are played in threads. Use a text channel or a forum.")
    await threads.check_home(request, home)
    return home.id


@group.command()
@answered
async def join(request: Request) -> None:
    """Sign up for this channel's league."""
    await LeagueSteps(request).join()


@group.command()
@answered
async def leave(request: Request) -> None:
    """Leave this channel's league. Once it has started, you are asked to confirm."""
    await LeagueSteps(request).leave()


@group.command()
@app_commands.describe(member="Who is to go")
@answered
async def kick(request: Request, member: discord.User) -> None:
    """Remove someone from the league. For the organiser, or a moderator."""
    await LeagueSteps(request).leave(member=member.id)


@group.command()
@answered
async def start(request: Request) -> None:
    """Close the sign-ups and begin. For the organiser, or a moderator."""
    await LeagueSteps(request).start()


@group.command()
@answered
async def table(request: Request) -> None:
    """See the league's table, and get it as a CSV file."""
    await LeagueSteps(request).table()


@group.command()
@answered
async def cancel(request: Request) -> None:
    """End the league with no winner. For the organiser, or a moderator."""
    await LeagueSteps(request).ask_to_cancel()
