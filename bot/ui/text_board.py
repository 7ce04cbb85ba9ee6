"""All that the pictures show, in words, a part at a time beside the rest of a message."""

from collections import Counter
from collections.abc import Callable, Sequence

from bot.controls import Control
from bot.referee import PlayerSnapshot
from bot.ui.base.limits import pages
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import told


def part(
    snapshot: PlayerSnapshot,
    start: int,
    room: int,
    turn_to: Callable[[int], Control],
    pending: Sequence[str] = (),
) -> MessageLayout:
    """As many lines from `start` as fit, and a button to the rest.

    A part is known by its first line, so none is skipped when the room changes between two taps.
    """
    lines = _lines(snapshot) + (["**Pending**", *pending] if pending else [])
    start = start if start < len(lines) else 0
    shown = next(pages(lines[start:], room), [])
    layout, end = MessageLayout().text(*shown), start + len(shown)
    if end < len(lines):
        return layout.buttons([button(f"Read on ({len(lines) - end} more)", turn_to(end))])
    return layout.buttons([button("Read from the top", turn_to(0))] if start else [])


def _lines(snapshot: PlayerSnapshot) -> list[str]:
    view, names = snapshot.view, snapshot.names
    hand = [
        f"- {copies} × {told(line, names)}" if copies > 1 else f"- {told(line, names)}"
        for line, copies in Counter(view.holdings()).items()
    ]
    board = [told(line, names) for line in view.description()]
    return ["**In hand**", *hand, "**The board**", *board] if hand else board
