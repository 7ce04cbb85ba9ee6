"""/rules"""

from discord import app_commands

from bot.client import Interaction
from bot.commands.completion import GAME_CHOICES, completing, value_of
from bot.interactions import reply, screens
from bot.interactions.reply import answered
from bot.referee.lookup import rulebooks
from bot.ui import rules as rules_sheets
from games import GAMES
from storage import Match


def _games(match: Match | None, named: str | None) -> list[str]:
    """The one that was named, or else all of them with the channel's own first."""
    if named in GAMES:
        return [named]
    return sorted(GAMES, key=lambda game: not match or game != match.game)


@completing
async def _headings(interaction: Interaction, _typed: str) -> dict[str, str]:
    headings: dict[str, str] = {}
    for game in _games(await screens.match_here(interaction), interaction.namespace.game):
        for page in rulebooks.pages_of(game)[1:]:
            headings.setdefault(page.section.heading, GAMES[game].title)
    return headings


@app_commands.command()
@app_commands.describe(search="A heading, or any words to look for", game="Only this game's rules")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(search=_headings)
@answered
async def rules(
    interaction: Interaction,
    search: app_commands.Range[str, 1, 200] | None = None,
    game: str | None = None,
) -> None:
    """Read a rulebook, or search them all."""
    match = await screens.match_here(interaction)
    games = _games(match, game)
    if search:
        best, *others = rulebooks.search(games, value_of(search))
    elif game or match:
        best, others = rulebooks.pages_of(games[0])[0], []
    else:
        await reply.show(interaction, rules_sheets.shelf())
        return
    back_to = match.id if match and match.card_set else 0
    await reply.show(interaction, rules_sheets.page(best.game, best.number, back_to, others))
