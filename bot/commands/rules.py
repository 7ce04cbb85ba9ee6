"""/rules"""

from discord import app_commands

from bot.commands.completion import GAME_CHOICES, completing, value_of
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.lookup import rulebooks
from bot.ui import rules as rule_pages
from games import GAMES
from storage import Match


def _games(match: Match | None, named: str | None) -> list[str]:
    """The one that was named, or else all of them with the channel's own first."""
    if named in GAMES:
        return [named]
    return sorted(GAMES, key=lambda game: not match or game != match.game)


@completing
async def _headings(request: Request, _typed: str) -> dict[str, str]:
    headings: dict[str, str] = {}
    for game in _games(await Screens(request).match_here(), request.interaction.namespace.game):
        for page in rulebooks.pages_of(game)[1:]:
            headings.setdefault(page.section.heading, GAMES[game].title)
    return headings


@app_commands.command()
@app_commands.describe(search="A heading, or any words to look for", game="Only this game's rules")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(search=_headings)
@answered
async def rules(
    request: Request,
    search: app_commands.Range[str, 1, 200] | None = None,
    game: str | None = None,
) -> None:
    """Read a rulebook, or search them all."""
    match = await Screens(request).match_here()
    games = _games(match, game)
    if search:
        best, *others = rulebooks.search(games, value_of(search))
    elif game or match:
        best, others = rulebooks.pages_of(games[0])[0], []
    else:
        await request.reply.show(rule_pages.choose_a_game())
        return
    back_to = match.id if match and match.card_set else 0
    await request.reply.show(rule_pages.page(best.game, best.number, back_to, others))
