"""/rules"""

from discord import app_commands

from bot.commands.completion import GAME_CHOICES, completing, value_of
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.lookup import commands, rulebooks
from bot.ui import rules as rule_pages
from bot.ui.base.message import MessageLayout
from games import GAMES
from storage import Match


def _games(match: Match | None, named: str | None) -> list[str]:
    """The one that was named, or else all of them with the channel's own first."""
    if named in GAMES:
        return [named]
    return sorted(GAMES, key=lambda game: not match or game != match.game)


def _named_in(search: str) -> tuple[str, str | None]:
    """Part a suggestion such as "Campaigns (Age of Conan)" into its heading and its game."""
    for name, game in GAMES.items():
        if search.endswith(suffix := f" ({game.title})"):
            return search.removesuffix(suffix), name
    return search, None


@completing
async def _headings(request: Request, _typed: str) -> dict[str, str]:
    """Any but the first game's carry its title, or a search would put the first before them."""
    match = await Screens(request).match_here()
    first, *others = _games(match, request.interaction.namespace.game)
    headings = {page.section.heading: GAMES[first].title for page in rulebooks.pages_of(first)[1:]}
    for game in others:
        for page in rulebooks.pages_of(game)[1:]:
            headings[f"{page.section.heading} ({GAMES[game].title})"] = ""
    return headings


def _own_commands(request: Request) -> dict[str, str]:
    """Those of the bot itself. A game's are in its rulebook."""
    verbs = {verb.command or game.name for game in GAMES.values() for verb in game.verbs}
    return {
        each.qualified_name: each.description
        for each in request.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command) and each.qualified_name.split()[0] not in verbs
    }


def _answer(
    request: Request, search: str, game: str | None, match: Match | None, back_to: int
) -> MessageLayout:
    """A page on the very topic, or else a command of that name, or else any page that helps."""
    search, named = _named_in(search)
    games = _games(match, named or game)
    hits = rulebooks.search(games, search, own=match.game if match else None)
    pages = [hit.page for hit in hits]
    found = commands.search(_own_commands(request), search)
    if found and not (hits and hits[0].on_topic):
        return rule_pages.about_the_bot(found, back_to, pages)
    if not pages:
        raise rulebooks.nothing_found(games, search)
    return rule_pages.page(pages[0].game, pages[0].number, back_to, pages[1:])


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
    back_to = match.id if match and match.card_set else 0
    if search:
        layout = _answer(request, value_of(search), game, match, back_to)
    elif game or match:
        layout = rule_pages.page(_games(match, game)[0], 0, back_to)
    else:
        layout = rule_pages.choose_a_game()
    await request.reply.show(layout)
