"""/match"""

import discord
from discord import app_commands

from bot.commands.completion import GAME_CHOICES, completing, value_of
from bot.interactions.answering import answered
from bot.interactions.open_match import MatchOpener
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.decks import RANDOM_PICK
from bot.referee.lookup.deck_cards import DeckCards
from bot.referee.moderation.requests import Moderation
from bot.referee.seating import lobby, picks, seats
from bot.referee.seating.options import CARDS, options_of
from bot.referee.server_sets import STANDARD
from bot.ui import decks, lookups
from bot.ui.base.text import plain
from bot.ui.workshop import sets as workshop
from games.engine.computer import Level
from games.engine.state import seat_tag
from games.engine.wording import lookup
from storage import Match, Status

Word = app_commands.Range[str, 1, 200]

group = app_commands.Group(name="match", description="Open, join and manage this channel's match.")


async def _match_here(request: Request) -> Match:
    return await request.referee.match(request.caller)


@completing
async def _options(request: Request, _typed: str) -> dict[str, str]:
    match = await _match_here(request)
    options = {name: setting.description for name, setting in options_of(match).items()}
    if match.set_version or await request.sets(match.game):
        return {CARDS: "One of this server's own card sets. Not rated.", **options}
    return options


@completing
async def _values(request: Request, _typed: str) -> dict[str, str]:
    match = await _match_here(request)
    options = options_of(match)
    option = lookup(value_of(request.interaction.namespace.option or ""), [*options, CARDS])
    if option and option not in options:
        sets = {each.name: workshop.gist(each) for each in await request.sets(match.game)}
        return sets | {STANDARD: "The game's own cards"}
    return dict.fromkeys(options[option].choices, "") if option else {}


@completing
async def _picks(request: Request, _typed: str) -> dict[str, str]:
    async with request.referee.reading(request.caller) as loaded:
        own = picks.decks_of(loaded, request.user_id)
    saved = {name: decks.summary(deck, DeckCards.of(loaded)) for name, deck in own.items()}
    return saved | picks.picks_in(loaded)


@group.command()
@app_commands.describe(game="The game to play", thread="Whether to give it a thread of its own")
@app_commands.choices(game=GAME_CHOICES)
@answered
async def new(request: Request, game: str, thread: bool = False) -> None:
    """Open a lobby. You take the first seat, and host."""
    await MatchOpener(request).lobby(game, thread=thread)


@group.command()
@answered
async def join(request: Request) -> None:
    """Take a seat in the lobby, or one that is on offer in a running match."""
    seat = await request.change(seats.join)
    await request.reply.say(f"You have seat {seat_tag(seat)}.")


@group.command()
@answered
async def leave(request: Request) -> None:
    """Give up your seat in the lobby."""
    await request.change(lobby.leave)
    await request.reply.say("You have left the lobby.")


@group.command()
@app_commands.describe(member="Who is to go")
@answered
async def kick(request: Request, member: discord.User) -> None:
    """Remove someone from the lobby. For the host, or a moderator."""
    name = await Moderation(request.referee, request.caller).kick(member.id)
    await request.reply.say(f"{plain(name)} is out of the lobby, and cannot join it again.")


@group.command(name="set")
@app_commands.describe(option="The option to change", value="Its new value")
@app_commands.autocomplete(option=_options, value=_values)
@answered
async def set_option(request: Request, option: Word, value: Word) -> None:
    """Change an option before the match starts. For the host."""
    if lookup(value_of(option), [CARDS]) and CARDS not in options_of(await _match_here(request)):
        await Screens(request).set_cards(value_of(value))
        return
    name, word = await request.change(lobby.set_option, value_of(option), value_of(value))
    await request.reply.say(f"The option {name} is now {word}.")


@group.command()
@app_commands.describe(choice="What you will play with")
@app_commands.autocomplete(choice=_picks)
@answered
async def pick(request: Request, choice: Word) -> None:
    """Choose your deck or kingdom. If you do not, the dice choose."""
    await Screens(request).pick(value_of(choice))


@group.command(name="add-computer")
@app_commands.describe(
    level="How well it plays. By default, as the lobby is set", choice="What it will play with"
)
@app_commands.choices(level=[app_commands.Choice(name=each, value=each.value) for each in Level])
@app_commands.autocomplete(choice=_picks)
@answered
async def add_computer(request: Request, level: str = "", choice: Word = RANDOM_PICK) -> None:
    """Seat a computer player. For the host."""
    await request.change(lobby.add_computer, level, value_of(choice))
    await request.reply.say("The computer has a seat.")


@group.command()
@answered
async def start(request: Request) -> None:
    """Begin play, as the host. In a challenge or a league, say that you are ready."""
    if await request.change(lobby.start):
        await Screens(request).say_and_lead_on(
            "The match has started. Open your panel with `/play`."
        )
    else:
        await request.reply.say("You are ready. The match starts when your opponent is too.")


@group.command()
@answered
async def status(request: Request) -> None:
    """See who is playing, and who is waited for."""
    referee, caller = request.referee, request.caller
    match = await referee.match(caller)
    if match.status is Status.LOBBY:
        await request.reply.show(lookups.lobby_status(match))
    else:
        await request.reply.show(lookups.status(await referee.snapshot(caller)))


@group.command()
@answered
async def concede(request: Request) -> None:
    """Give up the game. You are asked to confirm."""
    await Screens(request).ask_to_concede()


@group.command()
@answered
async def draw(request: Request) -> None:
    """Offer a draw, or agree to one. The match ends when everyone has."""
    await Screens(request).offer_draw()


@group.command()
@answered
async def claim(request: Request) -> None:
    """Claim the win from someone who has missed the deadline, if the host allowed that."""
    await Screens(request).ask_to_claim()


@group.command()
@answered
async def export(request: Request) -> None:
    """Get the match as a file, with which anyone can check its dice."""
    await Screens(request).export()


@group.command()
@answered
async def rematch(request: Request) -> None:
    """Ask the players of this channel's last match to play it again, or agree to that."""
    await MatchOpener(request).rematch()
