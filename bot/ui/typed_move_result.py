"""The private answer to actions that were typed."""

from bot.referee.play.moves import Outcome
from bot.ui import event_text
from bot.ui.base import limits
from bot.ui.base.limits import clip
from bot.ui.base.text import plain, small, told

_LONGEST_RECEIPT = 300


def report(outcome: Outcome) -> str:
    names = outcome.names
    receipt = small(plain(clip(f"Done: {'; '.join(outcome.done)}", _LONGEST_RECEIPT)))
    closing = [f"\n⚠️ {plain(outcome.stopped)}"] if outcome.stopped else []
    if outcome.next:
        closing.append(f"\n**{told(outcome.next, names)}**")
    room = limits.PLAIN_TEXT - len("\n".join([receipt, *closing])) - 1
    lines = [
        *event_text.lines_of(outcome.story),
        *(f"- {told(each, names)}" for each in outcome.pending),
    ]
    return "\n".join([receipt, *event_text.latest(lines, room), *closing])
