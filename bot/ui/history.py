"""Looking back: the log, a replay, and the dice."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.referee.history.replay import Frame
from bot.referee.match.loaded import Dossier
from bot.ui import controls, event_text, pictures
from bot.ui.limits import pages
from bot.ui.message import Sheet, button, option
from bot.ui.text import plain, small
from games.engine import Event
from renders import luck as luck_picture
from storage import Match

_LOG_PAGE = 2400
"""Characters. A full message would be several screens of a phone."""
_ROOM_FOR_BOARD = 2000
_ROOM_FOR_HAND = 800


def log(match: Match, names: Sequence[str], events: Sequence[Event], page: int) -> Sheet:
    """Pages count from 1, so a number keeps its meaning as the log grows. 0 is the latest."""
    every = list(pages(event_text.lines_of(events, names), _LOG_PAGE)) or [
        ["Nothing has happened."]
    ]
    page = min(page or len(every), len(every))
    sheet = Sheet().text(f"### Log, page {page} of {len(every)}", *every[page - 1])
    sheet.buttons(
        button(label, controls.ShowLog(match=match.id, page=number + 1))
        for number, label in _leaves(page - 1, len(every)).items()
    )
    return sheet.buttons([button("Play", controls.Play(match=match.id), ButtonStyle.primary)])


def replay(frame: Frame) -> Sheet:
    outlook, step = frame.outlook, frame.step
    match, seat = outlook.match, outlook.view.viewer
    viewer = 0 if seat is None else seat + 1
    below = pictures.combat(outlook).extend(pictures.board_if_it_fits(outlook, _ROOM_FOR_BOARD))
    below.extend(pictures.hand(outlook, _ROOM_FOR_HAND))
    below.buttons(
        button(label, controls.Replay(match=match.id, step=number, viewer=viewer))
        for number, label in _leaves(step, frame.steps).items()
    )
    if frame.viewpoints:
        eyes = {0: "a spectator", **{each + 1: outlook.names[each] for each in frame.viewpoints}}
        below.select(
            controls.Replay(match=match.id, step=step, viewer=viewer, slot="eyes"),
            f"As {eyes[viewer]} saw it",
            [option(f"As {name} saw it", str(number)) for number, name in eyes.items()],
        )
    head = Sheet().text(f"### Replay, step {step + 1} of {frame.steps}")
    return event_text.with_news(head, outlook, below)


def proof(dossier: Dossier) -> Sheet:
    """As much of the dice proof as has been revealed so far."""
    match = dossier.match
    sheet = Sheet().text("### The dice of this match", event_text.commitment(match))
    if match.card_set:
        sheet.text(*event_text.cuts(match, dossier.names))
    if match.live:
        return sheet.text("The seed behind the commitment is revealed when the match ends.")
    export = button("Export", controls.Export(match=match.id), ButtonStyle.primary)
    return sheet.text(*event_text.seed(match)).buttons([export])


def luck(faces: Sequence[Counter[int]], names: Sequence[str]) -> Sheet:
    if not any(faces):
        return Sheet().text("No dice have been rolled in this match.")
    lines = (
        f"**{plain(name)}**: {plain(luck_picture.verdict(rolled))}"
        for name, rolled in zip(names, faces, strict=True)
    )
    sheet = Sheet().picture("luck", luck_picture.draw(faces, names)).text(*lines)
    return sheet.text(small("A fair die averages 3.5. `/dice proof` shows how to check each roll."))


def _leaves(at: int, length: int) -> dict[int, str]:
    """The places that one can turn to, from 0, each with its button's label."""
    labels = {0: "First", at - 1: "Earlier", length - 1: "Latest", at + 1: "Later"}
    return {each: labels[each] for each in sorted(labels) if each != at and 0 <= each < length}
