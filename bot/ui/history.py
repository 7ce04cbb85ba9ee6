"""Looking back: the log, a replay, and the dice."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.controls.history import Export, Replay, ShowLog
from bot.controls.panel import Play
from bot.referee.history.replay import ReplayStep
from bot.referee.match.loaded import LoadedMatch
from bot.ui import event_text, pictures
from bot.ui.limits import pages
from bot.ui.message import MessageLayout, button, option
from bot.ui.text import plain, small
from games.engine import Event
from renders import luck as luck_picture
from renders.requests import OfLuck
from storage import Match

_LOG_PAGE = 2400
"""Characters. A full message would be several screens of a phone."""
_ROOM_FOR_BOARD = 2000
_ROOM_FOR_HAND = 800


def log(match: Match, names: Sequence[str], events: Sequence[Event], page: int) -> MessageLayout:
    """Pages count from 1, so a number keeps its meaning as the log grows. 0 is the latest."""
    every = list(pages(event_text.lines_of(events, names), _LOG_PAGE)) or [
        ["Nothing has happened."]
    ]
    page = min(page or len(every), len(every))
    layout = MessageLayout().text(f"### Log, page {page} of {len(every)}", *every[page - 1])
    layout.buttons(
        button(label, ShowLog(match=match.id, page=number + 1))
        for number, label in _page_links(page - 1, len(every)).items()
    )
    return layout.buttons([button("Play", Play(match=match.id), ButtonStyle.primary)])


def replay(shown: ReplayStep, in_words: bool) -> MessageLayout:
    snapshot, step = shown.snapshot.worded(in_words), shown.step
    match, seat = snapshot.match, snapshot.view.viewer
    viewer = 0 if seat is None else seat + 1
    below = pictures.combat(snapshot).extend(pictures.board_if_it_fits(snapshot, _ROOM_FOR_BOARD))
    below.extend(pictures.hand(snapshot, _ROOM_FOR_HAND))
    below.buttons(
        button(label, Replay(match=match.id, step=number, viewer=viewer))
        for number, label in _page_links(step, shown.steps).items()
    )
    if shown.viewpoints:
        viewers = {
            0: "a spectator",
            **{each + 1: snapshot.names[each] for each in shown.viewpoints},
        }
        below.select(
            Replay(match=match.id, step=step, viewer=viewer, slot="eyes"),
            f"As {viewers[viewer]} saw it",
            [option(f"As {name} saw it", str(number)) for number, name in viewers.items()],
        )
    head = MessageLayout().text(f"### Replay, step {step + 1} of {shown.steps}")
    return event_text.with_news(head, snapshot, below)


def proof(loaded: LoadedMatch) -> MessageLayout:
    """As much of the dice proof as has been revealed so far."""
    match = loaded.match
    layout = MessageLayout().text("### The dice of this match", event_text.commitment(match))
    if match.card_set:
        layout.text(*event_text.cuts(match, loaded.names))
    if match.live:
        return layout.text("The seed behind the commitment is revealed when the match ends.")
    export = button("Export", Export(match=match.id), ButtonStyle.primary)
    return layout.text(*event_text.seed(match)).buttons([export])


def luck(faces: Sequence[Counter[int]], names: Sequence[str], in_words: bool) -> MessageLayout:
    if not any(faces):
        return MessageLayout().text("No dice have been rolled in this match.")
    lines = (
        f"**{plain(name)}**: {plain(luck_picture.verdict(rolled))}"
        for name, rolled in zip(names, faces, strict=True)
    )
    layout = MessageLayout()
    if not in_words:
        counts = tuple(tuple(sorted(each.items())) for each in faces)
        layout.picture("luck", OfLuck(counts, tuple(names)))
    layout.text(*lines)
    return layout.text(
        small("A fair die averages 3.5. `/dice proof` shows how to check each roll.")
    )


def _page_links(at: int, length: int) -> dict[int, str]:
    """The places that one can turn to, from 0, each with its button's label."""
    labels = {0: "First", at - 1: "Earlier", length - 1: "Latest", at + 1: "Later"}
    return {each: labels[each] for each in sorted(labels) if each != at and 0 <= each < length}
