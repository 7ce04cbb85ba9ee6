"""Events, results and standings as lines of a message."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.referee import PlayerSnapshot
from bot.referee.play.narration import Narrated
from bot.referee.results import verdicts
from bot.referee.results.ratings import points
from bot.ui.base.limits import LAYOUT_TEXT, pages
from bot.ui.base.message import MessageLayout
from bot.ui.base.text import plain, small, told
from games.engine import player
from games.engine.dice import commitment_to
from games.engine.events import TurnBegan
from games.engine.wording import series
from storage import Match, SeatHolder
from storage.club.results import MatchResult

_SHORT = 36
"""Like events no longer than this, such as moves, run on in one line."""
_IDLE = "- The turn passes with nothing done."
_EARLIER = small("More happened before this. The Log has all of it.")


def lines_of(story: Sequence[Narrated]) -> Iterator[str]:
    for kind, alike in groupby(story, key=lambda each: type(each.event)):
        sentences = [told(each, each.names) for each in alike]
        if kind.heading:
            for number, sentence in enumerate(sentences):
                if number and kind is TurnBegan:
                    yield _IDLE
                yield f"\n**{sentence}**"
        elif all(len(sentence) <= _SHORT for sentence in sentences):
            yield f"- {' '.join(_without_repeats(sentences))}"
        else:
            yield from (f"- {sentence}" for sentence in _without_repeats(sentences))


def _without_repeats(sentences: Sequence[str]) -> Iterator[str]:
    for sentence, repeats in groupby(sentences):
        times = len(list(repeats))
        often = "twice" if times == 2 else f"{times} times"
        yield sentence if times == 1 else f"{sentence.removesuffix('.')} ({often})."


def first(lines: Sequence[str], room: int, apology: str) -> list[str]:
    """As many of the first lines as there is room for, with an apology if any are left out."""
    if len("\n".join(lines)) <= room:
        return list(lines)
    note = small(apology)
    return [*next(pages(lines, room - len(note) - 1)), note]


def latest(lines: Sequence[str], room: int) -> list[str]:
    """As many of the last lines as there is room for, saying so if any are left out."""
    if len("\n".join(lines)) <= room:
        return list(lines)
    if room < 2 * len(_EARLIER):
        return [_EARLIER] if room >= len(_EARLIER) else []
    last = next(pages(reversed(lines), room - len(_EARLIER) - 1))
    return [_EARLIER, *reversed(last)]


def with_news(
    above: MessageLayout, snapshot: PlayerSnapshot, below: MessageLayout
) -> MessageLayout:
    """Join two parts of a message, with as much news between them as they leave room for."""
    room = LAYOUT_TEXT - above.length - below.length
    return above.text(*latest(news(snapshot), room)).extend(below)


def news(snapshot: PlayerSnapshot) -> list[str]:
    story, lines = snapshot.story, list(lines_of(snapshot.story))
    return lines[:-1] if story and story[-1].event.heading else lines


def title(snapshot: PlayerSnapshot) -> str:
    turn = f" · Turn {snapshot.turn}" if snapshot.turn else ""
    return f"### {snapshot.game.title} · Round {snapshot.view.round}{turn}"


def standings(snapshot: PlayerSnapshot) -> list[str]:
    return [small(told(line, snapshot.names)) for line in snapshot.view.standings()]


def situation(snapshot: PlayerSnapshot) -> str:
    """Who has won, or else what is waited for, and from whom."""
    view = snapshot.view
    if view.result:
        winners = series(map(player, view.result.winners))
        wins = "wins" if len(view.result.winners) == 1 else "win"
        ending = snapshot.game.endings[view.result.reason]
        return f"**{told(f'{winners} {wins} {ending}.', snapshot.names)}**"
    if verdict := snapshot.match.verdict:
        return f"**{plain(verdicts.sentence(verdict, snapshot.names))}.**"
    if snapshot.match.paused_at is not None:
        return "**A moderator has paused the match.**"
    if not snapshot.match.live:
        return "**This match was called off.**"
    what = f"{snapshot.awaited}: " if snapshot.awaited else ""
    return told(f"Waiting for {what}{series(map(player, view.waiting))}.", snapshot.names)


def rating_changes(result: MatchResult | None) -> str:
    """Such as "Ratings: Ana 1137 (+137) · Bo 927 (−73)"."""
    if result and not result.rated:
        return "No rating changes, as the match was not played out."
    changes = [
        f"{plain(each.name)} {points(after)} ({points(after) - points(before):+})"
        for each in (result.placings if result and not result.void else ())
        if (before := each.skill_before) and (after := each.skill_after)
    ]
    return f"Ratings: {' · '.join(changes)}" if changes else ""


def commitment(match: Match) -> str:
    return f"Dice commitment: `{commitment_to(match.seed)}`"


def cuts(match: Match, names: Sequence[str]) -> list[str]:
    return [
        f"Cut of {plain(name)}: {_cut(holder)}"
        for name, holder in zip(names, match.holders, strict=True)
    ]


def _cut(holder: SeatHolder) -> str:
    if holder.cut:
        return f"`{holder.cut}`"
    silent = holder.level is None and not holder.earlier
    return "none. It is empty, as they did nothing after the commitment" if silent else "none"


def seed(match: Match) -> list[str]:
    """The secret behind the commitment, for a match that has ended."""
    assert not match.live
    return [
        f"Dice seed: `{match.seed.hex()}`",
        "To check every roll, press Export. It gives the file, and the `verify` command for it.",
    ]
