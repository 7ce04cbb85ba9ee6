"""Looking back: the log, a replay, and the dice."""

from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.controls.history import Export, JumpToRound, Replay, ShowLog
from bot.referee.history.replay import ReplayStep
from bot.referee.play.narration import Narrated
from bot.referee.seating.tenures import names_at
from bot.ui import event_text, pictures, text_board
from bot.ui.base import limits
from bot.ui.base.limits import batches, pages
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import plain, small
from bot.ui.lookups import way_on
from games.engine.dice import commitment_to
from renders import luck as luck_picture
from renders.requests import OfLuck
from storage import Match

_LOG_PAGE = 2400
"""Characters. A full message would be several screens of a phone."""
_ROOM_FOR_WORDS = 2400


def log(match: Match, story: Sequence[Narrated], page: int) -> MessageLayout:
    """Pages count from 1, so a number keeps its meaning as the log grows. 0 is the latest."""
    every = list(pages(event_text.lines_of(story), _LOG_PAGE)) or [["Nothing has happened."]]
    page = min(page or len(every), len(every))
    layout = MessageLayout().text(f"### Log, page {page} of {len(every)}", *every[page - 1])
    layout.buttons(
        button(label, ShowLog(match=match.id, page=number + 1))
        for number, label in _page_links(page - 1, len(every)).items()
    )
    return layout.buttons(way_on(match.id))


def replay(shown: ReplayStep, line: int, in_words: bool) -> MessageLayout:
    snapshot, step = shown.snapshot.worded(in_words), shown.step
    match, seat = snapshot.match, snapshot.view.viewer
    viewer = 0 if seat is None else seat + 1

    def turn_to(line: int) -> Replay:
        return Replay(match=match.id, step=step, viewer=viewer, line=line)

    if in_words:
        below = text_board.part(snapshot, line, _ROOM_FOR_WORDS, turn_to)
    else:
        below = pictures.combat(snapshot).extend(pictures.board(snapshot, _ROOM_FOR_WORDS))
        below.extend(pictures.hand(snapshot, _ROOM_FOR_WORDS))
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
    for slot, rounds in enumerate(batches(sorted(shown.rounds), limits.CHOICES)):
        below.select(
            JumpToRound(match=match.id, viewer=viewer, slot=slot),
            f"Jump to a round, {rounds[0]} to {rounds[-1]}"
            if rounds[1:]
            else f"Jump to round {rounds[0]}",
            [option(f"Round {each}", str(shown.rounds[each])) for each in rounds],
        )
    below.buttons(way_on(match.id) if match.live else [])
    return event_text.with_news(MessageLayout().text(_heading(shown)), snapshot, below)


def _heading(shown: ReplayStep) -> str:
    if shown.start is None:
        return "### Replay · Set-up"
    whose = f" · {plain(shown.player)}" if shown.player else ""
    return f"### Replay · Round {shown.start.round} · Turn {shown.start.turn}{whose}"


def proof(match: Match, latest: Match) -> MessageLayout:
    """As much of the dice proof as has been revealed so far. `latest` may be a later lobby."""
    whose = "this match" if match.id == latest.id else "the last match"
    layout = MessageLayout().text(f"### The dice of {whose}", event_text.commitment(match))
    if match.card_set:
        layout.text(*event_text.cuts(match, names_at(match, 0)))
    if match.live:
        layout.text("The seed behind the commitment is revealed when the match ends.")
        return layout.buttons(way_on(match.id) if match.card_set else [])
    export = button("Export", Export(match=match.id), ButtonStyle.primary)
    layout.text(*event_text.seed(match)).buttons([export])
    if match.id != latest.id:
        layout.text("### The dice of the lobby after it", event_text.commitment(latest))
        layout.text(*([] if latest.live else event_text.seed(latest)[:1]))
    return layout


def about_export(match: Match, filename: str) -> str:
    if match.live:
        return "This is what a spectator knows. The rest is added when the match ends."
    return (
        "To check every roll and move, get a copy of the Unjinxed project from whoever hosts this "
        "bot, save this file in its folder, and run this there with Python 3.11 or later:\n"
        f"```\npython3 start.py verify {filename} --commitment {commitment_to(match.seed)}\n```\n"
        "First see that the commitment is the one that the lobby showed."
    )


def luck(faces: Sequence[Counter[int]], names: Sequence[str], in_words: bool) -> MessageLayout:
    if not any(faces):
        return MessageLayout().text("No dice have been rolled in this match.").buttons(way_on())
    lines = (
        f"**{plain(name)}**: {plain(luck_picture.verdict(rolled))}"
        for name, rolled in zip(names, faces, strict=True)
    )
    layout = MessageLayout()
    if not in_words:
        counts = tuple(tuple(sorted(each.items())) for each in faces)
        layout.picture("luck", OfLuck(counts, tuple(names)))
    layout.text(*lines)
    layout.text(small("A fair die averages 3.5. `/dice proof` shows how to check each roll."))
    return layout.buttons(way_on())


def _page_links(at: int, length: int) -> dict[int, str]:
    """The places that one can turn to, from 0, each with its button's label."""
    labels = {0: "First", at - 1: "Earlier", length - 1: "Latest", at + 1: "Later"}
    return {each: labels[each] for each in sorted(labels) if each != at and 0 <= each < length}
