"""A rulebook, a page at a time, and a game's summary."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.referee.lookup.rulebooks import Page, pages_of
from bot.ui import controls, limits
from bot.ui.message import Sheet, button, option
from bot.ui.text import channel
from games import GAMES
from renders import summary as summary_picture


def page(game: str, number: int, match: int = 0, others: Sequence[Page] = ()) -> Sheet:
    """`match` is one to go back to, and `others` are further pages that a search found."""
    pages = pages_of(game)
    number = min(number, len(pages) - 1)
    sheet = Sheet().text(pages[number].section.markdown)
    ids: dict[str, Any] = {"match": match, "game": game}
    if others:
        found = _options(others[: limits.CHOICES])
        sheet.select(controls.ShowRules(**ids, slot="found"), "Also mentioned in…", found)
    sheet.select(
        controls.ShowRules(**ids, slot="contents"),
        f"{GAMES[game].title}: contents",
        _options(pages),
    )
    buttons = [
        button(label, controls.ShowRules(**ids, page=other))
        for label, other in (("Previous", number - 1), ("Next", number + 1))
        if 0 <= other < len(pages)
    ]
    if GAMES[game].guide.summary:
        buttons.append(button("Summary", controls.ShowSummary(**ids)))
    return sheet.buttons([*buttons, *_play(match)])


def shelf() -> Sheet:
    """For someone who has named no game, in a channel that has none."""
    sheet = Sheet().text("### Whose rules?")
    return sheet.buttons(
        button(game.title, controls.ShowRules(game=name)) for name, game in GAMES.items()
    )


def summary(game: str, match: int, thread: int, *, in_words: bool) -> Sheet:
    """It leads on to a match in this channel or to one in a thread, if either is given."""
    rules = GAMES[game]
    sheet = Sheet().text(f"### {rules.title}")
    if in_words or not rules.guide.summary:
        sheet.text(rules.guide.goal or rules.blurb, *summary_picture.in_words(rules.guide))
    else:
        sheet.extend(_picture(game))
    if thread:
        sheet.text(f"**Your game is in {channel(thread)}.** Press Play there.")
    elif match:
        sheet.text("Play opens your hand and your choices. Only you can see them.")
    whole = button("Rules", controls.ShowRules(match=match, game=game))
    return sheet.buttons([*_play(match), whole])


@cache
def _picture(game: str) -> Sheet:
    return Sheet().picture("summary", summary_picture.draw(GAMES[game]))


def _options(pages: Sequence[Page]) -> list[SelectOption]:
    several = len({each.game for each in pages}) > 1
    return [
        option(section.heading, f"{game}:{number}", GAMES[game].title if several else "")
        for game, number, section in pages
    ]


def _play(match: int) -> list[ui.Button[Any]]:
    return [button("Play", controls.Play(match=match), ButtonStyle.primary)] if match else []
