"""A rulebook, a page at a time, and a game's summary."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.controls.help import ShowRules, ShowSummary
from bot.controls.panel import Play
from bot.referee.lookup.rulebooks import Page, pages_of
from bot.ui import limits
from bot.ui.message import MessageLayout, button, option
from bot.ui.text import channel
from games import GAMES
from renders import summary as summary_picture


def page(game: str, number: int, match: int = 0, others: Sequence[Page] = ()) -> MessageLayout:
    """`match` is one to go back to, and `others` are further pages that a search found."""
    pages = pages_of(game)
    number = min(number, len(pages) - 1)
    layout = MessageLayout().text(pages[number].section.markdown)
    ids: dict[str, Any] = {"match": match, "game": game}
    if others:
        found = _options(others[: limits.CHOICES])
        layout.select(ShowRules(**ids, slot="found"), "Also mentioned in…", found)
    layout.select(
        ShowRules(**ids, slot="contents"),
        f"{GAMES[game].title}: contents",
        _options(pages),
    )
    buttons = [
        button(label, ShowRules(**ids, page=other))
        for label, other in (("Previous", number - 1), ("Next", number + 1))
        if 0 <= other < len(pages)
    ]
    if GAMES[game].guide.summary:
        buttons.append(button("Summary", ShowSummary(**ids)))
    return layout.buttons([*buttons, *_play(match)])


def choose_a_game() -> MessageLayout:
    """For someone who has named no game, in a channel that has none."""
    layout = MessageLayout().text("### Whose rules?")
    return layout.buttons(button(game.title, ShowRules(game=name)) for name, game in GAMES.items())


def summary(game: str, match: int, thread: int, *, in_words: bool) -> MessageLayout:
    """It leads on to a match in this channel or to one in a thread, if either is given."""
    rules = GAMES[game]
    layout = MessageLayout().text(f"### {rules.title}")
    if in_words or not rules.guide.summary:
        layout.text(rules.guide.goal or rules.blurb, *summary_picture.in_words(rules.guide))
    else:
        layout.extend(_picture(game))
    if thread:
        layout.text(f"**Your game is in {channel(thread)}.** Press Play there.")
    elif match:
        layout.text("Play opens your hand and your choices. Only you can see them.")
    whole = button("Rules", ShowRules(match=match, game=game))
    return layout.buttons([*_play(match), whole])


@cache
def _picture(game: str) -> MessageLayout:
    return MessageLayout().picture("summary", summary_picture.draw(GAMES[game]))


def _options(pages: Sequence[Page]) -> list[SelectOption]:
    several = len({each.game for each in pages}) > 1
    return [
        option(section.heading, f"{game}:{number}", GAMES[game].title if several else "")
        for game, number, section in pages
    ]


def _play(match: int) -> list[ui.Button[Any]]:
    return [button("Play", Play(match=match), ButtonStyle.primary)] if match else []
