"""The board and the hand, as pictures or, for whoever asked for that, in words."""

from collections import Counter

from bot.controls.panel import ShowBoard
from bot.referee import PlayerSnapshot
from bot.ui import event_text
from bot.ui.base.limits import pages
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import told
from renders.artist import Actions, Places
from renders.requests import OfView, PackedView, focus


def request(method: str, snapshot: PlayerSnapshot, *details: str | Places) -> OfView:
    """For the picture that this method of the game's artist draws."""
    view = PackedView.of(snapshot.view, snapshot.cards)
    return OfView(method, view, tuple(snapshot.names), details)


def board(snapshot: PlayerSnapshot, room: int, page: int = 0) -> MessageLayout:
    """In words it takes up to `room` characters, and leads on to its next page."""
    view, names = snapshot.view, snapshot.names
    if not snapshot.in_words:
        return MessageLayout().picture("board", request("board", snapshot))
    every = list(pages((told(line, names) for line in view.description()), room))
    page %= len(every)
    layout = MessageLayout().text(*every[page])
    if every[1:]:
        label = f"Board, part {page + 1} of {len(every)}: next"
        layout.buttons([button(label, ShowBoard(match=snapshot.match.id, page=page + 1))])
    return layout


def board_for_decision(snapshot: PlayerSnapshot, actions: Actions, room: int) -> MessageLayout:
    """The part of the board that these actions are about, with the whole behind a button."""
    view = snapshot.view
    if snapshot.in_words or not (places := focus(view, actions)):
        return board(snapshot, room)
    part = request("board_part", snapshot, places)
    whole = button("Whole board", ShowBoard(match=snapshot.match.id))
    return MessageLayout().picture("board", part).buttons([whole])


def combat(snapshot: PlayerSnapshot) -> MessageLayout:
    """The fight under way, or the dice of the news. In words, the text has told them already."""
    layout = MessageLayout()
    if (snapshot.rolled or snapshot.fight) and not snapshot.in_words:
        layout.picture("combat", request("combat", snapshot))
    return layout


def hand(snapshot: PlayerSnapshot, room: int) -> MessageLayout:
    view, names = snapshot.view, snapshot.names
    lines = [
        f"- {f'{copies} × ' if copies > 1 else ''}{told(line, names)}"
        for line, copies in Counter(view.holdings()).items()
    ]
    if not lines:
        return MessageLayout()
    if snapshot.in_words:
        return MessageLayout().text(
            "**In hand**", *event_text.first(lines, room, "`/hand` shows more.")
        )
    return MessageLayout().picture("hand", request("hand", snapshot))
