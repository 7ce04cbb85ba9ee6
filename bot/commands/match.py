"""/match"""

from discord import app_commands

from bot.client import Interaction
from bot.commands.completion import GAME_CHOICES, completing, value_of
from bot.interactions import open_match, reply, screens
from bot.interactions.reply import answered, caller_of
from bot.referee.caller import tag
from bot.referee.decks import RANDOM_PICK
from bot.referee.seating import lobby, picks, seats
from bot.ui import decks, lookups
from games.engine.computer import Level
from games.engine.wording import lookup
from storage import Match, Status

Word = app_commands.Range[str, 1, 200]

group = app_commands.Group(name="match", description="Open, join and manage this channel's match.")


async def _match_here(interaction: Interaction) -> Match:
    return await interaction.client.referee.match(caller_of(interaction))


@completing
async def _options(interaction: Interaction, _typed: str) -> dict[str, str]:
    options = lobby.options_of(await _match_here(interaction))
    return {name: setting.description for name, setting in options.items()}


@completing
async def _values(interaction: Interaction, _typed: str) -> dict[str, str]:
    options = lobby.options_of(await _match_here(interaction))
    option = lookup(value_of(interaction.namespace.option or ""), options)
    return dict.fromkeys(options[option].choices, "") if option else {}


@completing
async def _picks(interaction: Interaction, _typed: str) -> dict[str, str]:
    async with interaction.client.referee.reading(caller_of(interaction)) as dossier:
        own = picks.decks_of(dossier, interaction.user.id)
    return {name: decks.summary(deck) for name, deck in own.items()} | picks.picks_in(dossier.game)


@group.command()
@app_commands.describe(game="The game to play", thread="Whether to give it a thread of its own")
@app_commands.choices(game=GAME_CHOICES)
@answered
async def new(interaction: Interaction, game: str, thread: bool = False) -> None:
    """Open a lobby. You take the first seat, and host."""
    await (open_match.lobby_in_a_thread if thread else open_match.lobby_here)(interaction, game)


@group.command()
@answered
async def join(interaction: Interaction) -> None:
    """Take a seat in the lobby, or one that is on offer in a running match."""
    seat = await interaction.client.referee.change(caller_of(interaction), seats.join)
    await reply.say(interaction, f"You have seat {tag(seat)}.")


@group.command()
@answered
async def leave(interaction: Interaction) -> None:
    """Give up your seat in the lobby."""
    await interaction.client.referee.change(caller_of(interaction), lobby.leave)
    await reply.say(interaction, "You have left the lobby.")


@group.command(name="set")
@app_commands.describe(option="The option to change", value="Its new value")
@app_commands.autocomplete(option=_options, value=_values)
@answered
async def set_option(interaction: Interaction, option: Word, value: Word) -> None:
    """Change an option before the match starts. For the host."""
    name, word = await interaction.client.referee.change(
        caller_of(interaction), lobby.set_option, value_of(option), value_of(value)
    )
    await reply.say(interaction, f"The option {name} is now {word}.")


@group.command()
@app_commands.describe(choice="What you will play with")
@app_commands.autocomplete(choice=_picks)
@answered
async def pick(interaction: Interaction, choice: Word) -> None:
    """Choose your deck or kingdom. If you do not, the dice choose."""
    await screens.pick(interaction, value_of(choice))


@group.command(name="add-computer")
@app_commands.describe(level="How well it plays", choice="What it will play with")
@app_commands.choices(level=[app_commands.Choice(name=each, value=each.value) for each in Level])
@app_commands.autocomplete(choice=_picks)
@answered
async def add_computer(
    interaction: Interaction, level: str = Level.NORMAL.value, choice: Word = RANDOM_PICK
) -> None:
    """Seat a computer player. For the host."""
    await interaction.client.referee.change(
        caller_of(interaction), lobby.add_computer, level, value_of(choice)
    )
    await reply.say(interaction, "The computer has a seat.")


@group.command()
@answered
async def start(interaction: Interaction) -> None:
    """Begin play. For the host."""
    await interaction.client.referee.change(caller_of(interaction), lobby.start)
    await reply.say(interaction, "The match has started. Open your panel with /play.")


@group.command()
@answered
async def status(interaction: Interaction) -> None:
    """See who is playing, and who is waited for."""
    referee, caller = interaction.client.referee, caller_of(interaction)
    match = await referee.match(caller)
    if match.status is Status.LOBBY:
        await reply.show(interaction, lookups.lobby_status(match))
    else:
        await reply.show(interaction, lookups.status(await referee.outlook(caller)))


@group.command()
@answered
async def concede(interaction: Interaction) -> None:
    """Give up the game. You are asked to confirm."""
    await screens.ask_to_concede(interaction)


@group.command()
@answered
async def export(interaction: Interaction) -> None:
    """Get the match as a file, with which anyone can check its dice."""
    await screens.send_export(interaction)


@group.command()
@answered
async def rematch(interaction: Interaction) -> None:
    """Open a lobby with the seats and options of this channel's last match."""
    await screens.rematch(interaction)
