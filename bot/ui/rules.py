"""The rules as they are read: a rulebook's pages, a summary, and a few lines on a panel."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.controls.help import ShowCommands, ShowRules, ShowSummary
from bot.controls.panel import Play
from bot.referee import PlayerSnapshot
from bot.referee.lookup.rulebooks import Page, pages_of
from bot.ui import event_text
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import channel, small, told
from games import GAMES
from renders import summary as summary_picture
from renders.requests import OfSummary

_ROOM_FOR_REASONS = 450


def page(game: str, number: int, match: int = 0, others: Sequence[Page] = ()) -> MessageLayout:
    """`match` is one to go back to, and `others` are further pages that a search found."""
    pages = pages_of(game)
    number = min(number, len(pages) - 1)
    title = small(GAMES[game].title) if number else ""
    layout = MessageLayout().text(title, pages[number].section.markdown)
    ids: dict[str, Any] = {"match": match, "game": game}
    layout.extend(_also_in(others, match, game))
    layout.select(
        ShowRules(**ids, slot="contents"),
        f"{GAMES[game].title}: contents",
        _options(pages, game),
    )
    buttons = [
        button(label, ShowRules(**ids, page=other))
        for label, other in (("Previous", number - 1), ("Next", number + 1))
        if 0 <= other < len(pages)
    ]
    if GAMES[game].guide.summary:
        buttons.append(button("Summary", ShowSummary(**ids)))
    return layout.buttons([*buttons, *_play(match)])


def about_the_bot(commands: Mapping[str, str], match: int, pages: Sequence[Page]) -> MessageLayout:
    """`commands` are the descriptions of those that a search found, by name."""
    lines = [f"- `/{name}` {description}" for name, description in commands.items()]
    layout = MessageLayout().text("### The bot does that, in every game", *lines)
    layout.extend(_also_in(pages, match))
    return layout.buttons([button("Every command", ShowCommands()), *_play(match)])


def reasons(snapshot: PlayerSnapshot) -> list[str]:
    """Why the choices that a prompt names are not all there."""
    lines = [small(told(line, snapshot.names)) for line in snapshot.unavailable]
    return event_text.first(lines, _ROOM_FOR_REASONS, "Type any other action to learn why not.")


def briefing(snapshot: PlayerSnapshot) -> str:
    """In a guided game, a rule that is about to matter."""
    taught = snapshot.match.holders[snapshot.decision.seat].taught if snapshot.actions else None
    due = None if taught is None else snapshot.game.guide.briefing_due(snapshot.view.round, taught)
    return f"> **{due.title}**. {due.text}" if due else ""


def choose_a_game() -> MessageLayout:
    """For someone who has named no game, in a channel that has none."""
    layout = MessageLayout().text("### Whose rules?")
    return layout.buttons(button(game.title, ShowRules(game=name)) for name, game in GAMES.items())


def summary(game: str, match: int, thread: int, in_words: bool) -> MessageLayout:
    """It leads on to a match in this channel or to one in a thread, if either is given."""
    rules = GAMES[game]
    layout = MessageLayout().text(f"### {rules.title}")
    if in_words or not rules.guide.summary:
        layout.text(rules.guide.goal or rules.blurb, *summary_picture.in_words(rules.guide))
    else:
        layout.picture("summary", OfSummary(game))
    if thread:
        layout.text(f"**Your game is in {channel(thread)}.** Press Play there.")
    elif match:
        layout.text("Play opens your hand and your choices. Only you can see them.")
    whole = button("Rules", ShowRules(match=match, game=game))
    return layout.buttons([*_play(match), whole])


def _also_in(pages: Sequence[Page], match: int, shown: str | None = None) -> MessageLayout:
    if not pages:
        return MessageLayout()
    control = ShowRules(match=match, game=shown or pages[0].game, slot="found")
    found = _options(pages[: limits.CHOICES], shown)
    return MessageLayout().select(control, "Also mentioned in…", found)


def _options(pages: Sequence[Page], shown: str | None) -> list[SelectOption]:
    """Each gives its game, unless all are of the one that is shown."""
    several = {each.game for each in pages} != {shown}
    return [
        option(section.heading, f"{game}:{number}", GAMES[game].title if several else "")
        for game, number, section in pages
    ]


def _play(match: int) -> list[ui.Button[Any]]:
    return [button("Play", Play(match=match), ButtonStyle.primary)] if match else []
