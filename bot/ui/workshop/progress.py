"""How far some long work has got."""

from bot.ui.base.message import MessageLayout
from bot.ui.base.text import small

_SEGMENTS = 10


def progress(doing: str, done: int = 0, total: int = 1, note: str = "") -> MessageLayout:
    """`doing` and `note` are Markdown."""
    filled = _SEGMENTS * done // max(total, done, 1)
    bar = "▰" * filled + "▱" * (_SEGMENTS - filled)
    return MessageLayout().text(
        doing, f"{bar} {min(done / max(total, 1), 1):.0%}", note and small(note)
    )
