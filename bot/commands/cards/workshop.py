"""/workshop"""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands.cards.deck import decks_and_starters
from bot.commands.completion import CARD_GAME_CHOICES, completing, name_among, value_of
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.workshop import uploading
from bot.interactions.workshop.balance_tests import BalanceTests
from bot.interactions.workshop.printing import Printing
from bot.interactions.workshop.sets import WorkshopSteps
from bot.referee.moderation.requests import LONGEST_REASON
from bot.ui.workshop.sets import gist
from renders.print.job import NEW_CARDS
from renders.print.pages import Paper

Word = Range[str, 1, 200]

_WHICH = "A set, or such as Dragons v2. By default this match's, or your newest"

group = app_commands.Group(name="workshop", description="Make your own cards, for this server.")


@completing
async def _sets(request: Request, _typed: str) -> dict[str, str]:
    return {
        each.name: gist(each) for each in await request.sets(request.interaction.namespace.game)
    }


@completing
async def _own_sets(request: Request, _typed: str) -> dict[str, str]:
    sets = await request.sets(request.interaction.namespace.game)
    own = (each for each in sets if each.owner_id == request.user_id)
    return {each.name: f"as version {each.number + 1}" for each in own}


@group.command()
@app_commands.describe(
    game="The game to make cards for", name="One of this server's sets, to start from that"
)
@app_commands.choices(game=CARD_GAME_CHOICES)
@app_commands.autocomplete(name=_sets)
@answered
async def template(request: Request, game: str, name: Word = "") -> None:
    """Get a game's cards as a workbook, to change and add to."""
    steps = WorkshopSteps(request)
    await steps.workbook(game, (await steps.sets.find(value_of(name), game)).id if name else 0)


@group.command()
@app_commands.describe(
    game="The game that the cards are for",
    name="What the set is called. One of your sets' names makes a new version of it",
    file="An .xlsx, .ods, .csv or .toml file",
)
@app_commands.choices(game=CARD_GAME_CHOICES)
@app_commands.autocomplete(name=_own_sets)
@answered
async def upload(request: Request, game: str, name: Word, file: discord.Attachment) -> None:
    """Send in your cards, as a set that this server can play with."""
    await uploading.upload(request, game, value_of(name), file)


@group.command(name="list")
@answered
async def list_sets(request: Request) -> None:
    """See this server's card sets."""
    await WorkshopSteps(request).listing()


@group.command()
@app_commands.describe(name=_WHICH)
@app_commands.autocomplete(name=_sets)
@answered
async def show(request: Request, name: Word = "") -> None:
    """Read a set's new and changed cards."""
    steps = WorkshopSteps(request)
    await steps.show((await steps.sets.find(value_of(name))).id)


@group.command()
@app_commands.describe(
    name=_WHICH, cards="Only these, split by commas. They then get all the games"
)
@app_commands.autocomplete(name=_sets)
@answered
async def test(request: Request, name: Word = "", cards: Range[str, 1, 1000] = "") -> None:
    """Have computers play with a set, to find cards that look too strong or too weak."""
    version = await WorkshopSteps(request).sets.find(value_of(name))
    own, noun = [*version.changes.new, *version.changes.changed], "new or changed card"
    only = [name_among(noun, each, own) for each in cards.split(",") if each.strip()]
    await BalanceTests(request).begin(version.id, only)


@group.command(name="print")
@app_commands.describe(
    name=_WHICH,
    game="Without a name, this game's standard cards",
    deck="One of your decks, or a starter, in place of every card",
    cards=f"Only these, such as 3 Tank, Farmers. Or {NEW_CARDS}, for those new or changed",
    paper="A4 if not given",
    save_ink="Whether to print on white",
    tabletop="Whether to make sheets for Tabletop Simulator, in place of a PDF",
)
@app_commands.choices(
    game=CARD_GAME_CHOICES, paper=[Choice(name=each.title(), value=each.value) for each in Paper]
)
@app_commands.autocomplete(name=_sets, deck=decks_and_starters)
@answered
async def print_cards(
    request: Request,
    name: Word = "",
    game: str | None = None,
    deck: Word = "",
    cards: Range[str, 1, 1000] = "",
    paper: str = Paper.A4.value,
    save_ink: bool = False,
    tabletop: bool = False,
) -> None:
    """Get a set, a deck or some cards as a PDF, or as sheets for Tabletop Simulator."""
    style = {"letter": paper == Paper.LETTER, "save_ink": save_ink, "tabletop": tabletop}
    await Printing(request).as_typed(value_of(name), game, value_of(deck), cards, **style)


@group.command()
@app_commands.describe(
    name="By default this match's, or your newest", reason="For a moderator: why, for the audit"
)
@app_commands.autocomplete(name=_sets)
@answered
async def delete(
    request: Request, name: Word = "", reason: Range[str, 1, LONGEST_REASON] = ""
) -> None:
    """Delete a set of yours or, as a moderator, anyone's. You are asked to confirm."""
    steps = WorkshopSteps(request)
    await steps.ask_to_delete(await steps.sets.find(value_of(name)), reason)
