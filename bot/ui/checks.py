"""What `/mod check` sends as samples, and its report."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.controls.help import Help
from bot.ui.base.message import MessageLayout, Ping, button
from bot.ui.base.text import mention, plain, small
from games import GAMES
from games.engine.wording import count
from renders.requests import OfSummary

THREAD_NAME = "Unjinxed check"
SAMPLE_TEXT = "This is a test by Unjinxed, which deletes it again."


class CheckResult(NamedTuple):
    what: str
    remedy: str | None
    """None if it works."""


def sample() -> MessageLayout:
    return MessageLayout().text(SAMPLE_TEXT).picture("summary", OfSummary(next(iter(GAMES))))


def sample_ping(user_id: int) -> Ping:
    text = f"{mention(user_id)}, this is how a turn's ping reads. It is only a test."
    return Ping(text, [user_id], [button("Help", Help())])


def report(results: Sequence[CheckResult], left_behind: Sequence[str]) -> MessageLayout:
    failures = sum(each.remedy is not None for each in results)
    verdict = f"{count(failures, 'thing')} to mend" if failures else "Everything works here"
    lines = [
        f"❌ **{what}.** {plain(remedy)}" if remedy else f"✅ {what}: works."
        for what, remedy in results
    ]
    layout = MessageLayout().text(f"### {verdict}", *lines)
    return layout.text(*map(small, dict.fromkeys(left_behind)))
