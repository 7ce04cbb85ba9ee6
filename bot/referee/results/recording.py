"""Storing a result with the change that ends its match, and taking one back out."""

from collections.abc import Sequence

from bot.referee.match.change import MatchChange, server_lock
from bot.referee.results import ratings, verdicts
from bot.referee.results.placings import placings_in, won_by_its_own_player
from storage import Match, Status, Store
from storage.club.leagues import Winner
from storage.club.results import MatchResult, Outcome, Placing
from storage.terms import VerdictKind


def record(change: MatchChange) -> None:
    """For a match that this change has ended, however that was."""
    match = change.match
    result = _result_of(change) if match.status is Status.FINISHED else None

    async def write(store: Store) -> None:
        if result:
            if result.rated:
                await ratings.apply(store, result)
            await store.results.add(result)
        # A match that is reset goes on in the lobby that follows it.
        if match.terms.league_id and not change.successor:
            await store.leagues.decide(match.channel_id, match.id, _winner(match), change.now)

    change.closing_writes.append(write)
    change.lock = server_lock(match.guild_id)


async def call_off_unread(store: Store, channel_id: int, match_id: int, now: float) -> None:
    """For a match that is too damaged to be loaded."""
    await store.matches.call_off(match_id, now)
    await store.leagues.decide(channel_id, match_id, Winner.NEITHER, now)


async def void(store: Store, result: MatchResult, now: float) -> None:
    """The caller holds the server's lock."""
    await store.results.void(result)
    if result.rated:
        await ratings.take_back(store, result)
    await store.leagues.void(result.channel_id, result.match_id, now)


def _result_of(change: MatchChange) -> MatchResult:
    match, placings = change.match, list(placings_in(change))
    if match.verdict:
        ending = verdicts.ENDINGS[match.verdict.kind]
    else:
        assert change.table.result
        ending = change.game.endings[change.table.result.reason]
    return MatchResult(
        **match.model_dump(include={"guild_id", "channel_id", "game"}),
        match_id=match.id,
        ending=ending,
        rated=match.terms.rated and _was_contested(match, placings),
        ended_at=change.now,
        placings=placings,
    )


def _was_contested(match: Match, placings: Sequence[Placing]) -> bool:
    """Not if all left, if it was drawn before any move, or if its loser never looked at it."""
    if all(each.outcome is Outcome.LEFT for each in placings if not each.substitute):
        return False
    if match.verdict is None:
        return True
    if match.verdict.kind is VerdictKind.DRAW:
        return any(holder.news_from for holder in match.holders)
    absent = (match.holders[seat] for seat in match.verdict.absent)
    return all(holder.cut or holder.news_from for holder in absent)


def _winner(match: Match) -> Winner:
    if match.verdict and match.verdict.kind is VerdictKind.DRAW:
        return Winner.DRAW
    match [won_by_its_own_player(match, seat) for seat in range(len(match.holders))]:
        case [True, False]:
            return Winner.FIRST
        case [False, True]:
            return Winner.SECOND
        case [True, True]:
            return Winner.DRAW
    return Winner.NEITHER
