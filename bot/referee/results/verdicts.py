"""Ending a match by something other than its game's rules."""

from collections.abc import Sequence

from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import Decided, Mention, Notice
from games.engine.wording import series
from storage import Status
from storage.terms import Verdict, VerdictKind

ENDINGS = {
    VerdictKind.DRAW: "by agreement",
    VerdictKind.CLAIM: "on time",
    VerdictKind.FORFEIT: "by forfeit",
    VerdictKind.WITHDRAWAL: "by forfeit",
    VerdictKind.AWARD: "by a moderator's award",
}


def decide(change: MatchChange, verdict: Verdict, asked_by: int | None = None) -> None:
    """Everyone is pinged but the person who has just asked for it."""
    holders = change.match.holders
    change.match.verdict = verdict
    for seat in verdict.winners:
        holders[seat].won = True
    called = (seat for seat, each in enumerate(holders) if each.user_id not in (None, asked_by))
    change.end(Status.FINISHED, Decided(tuple(called)))


def call_off(change: MatchChange, why: str, asked_by: int | None = None) -> None:
    """End it with no result. `why` follows "as", and names nobody."""
    match, title = change.match, change.game.title
    played = match.status is Status.PLAYING
    change.end(Status.CALLED_OFF)
    if played:
        change.post(
            Notice(f"The match is called off with no result, as {why}.", ends_the_match=True)
        )
    if told := tuple(
        each.user_id for each in match.holders if each.user_id and each.user_id != asked_by
    ):
        what = f"match of {title} is called off" if played else f"lobby for {title} is closed"
        change.post(Mention(told, f"your {what}, as {why}."))


def sentence(verdict: Verdict, names: Sequence[str]) -> str:
    """Such as "Ana wins on time, as Bo missed the deadline"."""
    if verdict.kind is VerdictKind.DRAW:
        return "It is a draw, by agreement"
    winners = series(names[seat] for seat in verdict.winners)
    text = f"{winners} wins {ENDINGS[verdict.kind]}" if winners else "Nobody wins"
    fault = "left the league" if verdict.kind is VerdictKind.WITHDRAWAL else "missed the deadline"
    absent = series(names[seat] for seat in verdict.absent)
    return f"{text}, as {absent} {fault}" if absent else text
