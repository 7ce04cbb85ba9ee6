"""A server's own card sets: the list of them, and one to be read."""

from collections.abc import Iterator, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.controls.workshop import (
    DeleteSet,
    GetWorkbook,
    PlaySet,
    PrintSet,
    RemoveSet,
    RunTest,
    ShowReport,
    ShowSet,
    ShowSetCard,
)
from bot.referee.decks import pools
from bot.referee.lookup.cards import FoundCard
from bot.ui import cards, event_text
from bot.ui.base import limits
from bot.ui.base.limits import batches, clip
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import plain, since, small
from bot.ui.lookups import question
from bot.workshop.limits import SETS_ON_A_SERVER
from bot.workshop.sets import OpenedSet
from games import GAMES
from games.engine.sheets.changes import compare
from games.engine.wording import count, series
from renders.print.job import can_print
from renders.requests import OfCards
from storage import Ruling
from storage.workshop import SetVersion

_CARDS_ON_A_PAGE = 6
_ROOM_FOR_A_CARD, _ROOM_FOR_CARDS, _ROOM_FOR_NAMES = 420, 2600, 200
_ROOM_FOR_SETS = 3400

HOW_TO_BEGIN = (
    "Make your own cards: change a game's workbook in any spreadsheet program, "
    "and send it back with `/workshop upload`."
)


def gist(version: SetVersion) -> str:
    changes = version.changes
    numbers = {"new": changes.new, "changed": changes.changed, "removed": changes.removed}
    differing = ", ".join(f"{len(names)} {how}" for how, names in numbers.items() if names)
    about = GAMES[version.game].title, f"version {version.number}", differing
    return " · ".join(filter(None, [*about, f"by {version.owner_name}"]))


def listing(sets: Sequence[SetVersion]) -> MessageLayout:
    layout = MessageLayout().text(f"### This server's card sets: {len(sets)} of {SETS_ON_A_SERVER}")
    lines = [f"- **{plain(each.name)}** · {plain(gist(each))}" for each in sets]
    layout.text(*event_text.first(lines, _ROOM_FOR_SETS, "The rest are in the list below."))
    if sets:
        options = [option(each.name, str(each.id), gist(each)) for each in sets]
        layout.select(ShowSet(), "Show a set", options[: limits.CHOICES])
    workbooks = (
        button(f"{GAMES[game].title} workbook", GetWorkbook(game=game)) for game in pools()
    )
    return layout.text(HOW_TO_BEGIN).buttons(workbooks)


def show(opened: OpenedSet, page: int, in_words: bool) -> MessageLayout:
    """A page of its new and changed cards."""
    version, changes = opened.version, compare(pools()[opened.version.game], opened.cards)
    layout = MessageLayout().text(
        f"### {plain(version.name)}",
        small(f"{plain(gist(version))} · {since(version.uploaded_at)}"),
        *_remarks(opened, changes.removed),
    )
    pages = batches(changes.new_or_changed, _CARDS_ON_A_PAGE)
    if pages:
        layout.extend(_page(opened, pages, min(page, len(pages) - 1), in_words))
    else:
        layout.text("No card is new or changed.")
    others = [
        option(each.title, str(each.id), gist(each)) for each in opened.versions if each != version
    ]
    if others:
        layout.select(ShowSet(), "Show another version", others)
    workbook = button("Workbook", GetWorkbook(game=version.game, version=version.id))
    steps = [] if version.deleted else next_steps(version, tested=bool(opened.report))
    report = [button("Test report", ShowReport(version=version.id))] if opened.report else []
    return layout.buttons([*steps, *report, workbook])


def card(opened: OpenedSet, name: str, page: int, in_words: bool) -> MessageLayout:
    version = opened.version
    found = FoundCard(version.game, opened.cards, opened.cards[name], version.title)
    layout = cards.card(found, (), in_words)
    if shipped := pools()[version.game].cards.get(name):
        layout.text(small(plain(f"In the standard cards: {cards.gist(shipped)}")))
    return layout.buttons([button("Back", ShowSet(version=version.id, page=page))])


def next_steps(version: SetVersion, *, tested: bool = False) -> list[ui.Button[Any]]:
    steps = [button("Play it", PlaySet(version=version.id), ButtonStyle.primary)]
    if not tested and GAMES[version.game].card_testing:
        steps.append(button("Test it", RunTest(version=version.id)))
    if can_print(version.game):
        steps.append(button("Print it", PrintSet(game=version.game, version=version.id)))
    return steps


def deleting(version: SetVersion, ruling: Ruling | None) -> MessageLayout:
    """There is a `ruling` if it is a moderator who asks."""
    name, kept = f"**{plain(version.name)}**", "Lobbies, matches and leagues that have it keep it."
    if ruling is None:
        text = f"Delete {name} for good, with all its versions? {kept}"
        return question(text, DeleteSet(version=version.id))
    text = (
        f"Remove {plain(version.owner_name)}'s set {name} for good, with all its versions? "
        f"They are told, and it goes in the audit. {kept}"
    )
    return question(text, RemoveSet(ruling=ruling.id))


def _remarks(opened: OpenedSet, removed: Sequence[str]) -> Iterator[str]:
    if opened.version.deleted:
        yield "It has been deleted, and is kept until its last match is over."
    elif opened.versions[0] != opened.version:
        yield f"The latest version is {opened.versions[0].number}."
    if removed:
        yield f"**Removed:** {plain(clip(series(removed), _ROOM_FOR_NAMES))}"
    if starters := opened.version.changes.starters:
        listed = plain(clip(series(starters), _ROOM_FOR_NAMES))
        yield f"**{count(len(starters), 'starter')} of its own:** {listed}. See `/deck show`."


def _page(
    opened: OpenedSet, pages: Sequence[Sequence[str]], page: int, in_words: bool
) -> MessageLayout:
    version, names, layout = opened.version, pages[page], MessageLayout()
    heading = f"Page {page + 1} of {len(pages)}" if pages[1:] else "New and changed"
    if not in_words:
        layout.picture("cards", OfCards(version.game, opened.cards.source, heading, tuple(names)))
    lines = [
        f"- **{plain(name)}** · {plain(clip(cards.gist(opened.cards[name]), _ROOM_FOR_A_CARD))}"
        for name in names
    ]
    layout.text(*event_text.first(lines, _ROOM_FOR_CARDS, "The rest are in the list below."))
    options = [option(name, name, opened.cards[name].type_line) for name in names]
    layout.select(ShowSetCard(version=version.id, page=page), "Show a card", options)
    return layout.buttons(
        button(label, ShowSet(version=version.id, page=number))
        for label, number in (
            ("Previous", page - 1),
            (f"Next: {page + 2} of {len(pages)}", page + 1),
        )
        if 0 <= number < len(pages)
    )
