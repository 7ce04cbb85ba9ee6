"""A lobby that follows a match in its channel: a rematch, or a moderator's reset."""

from collections.abc import Iterable

from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import RematchAsked
from bot.referee.seating import lobby, picks
from games.engine import AnyGame
from storage import Match, SeatHolder, Store
from storage.terms import Lateness, Terms


def reset(change: MatchChange) -> Match:
    """With the same seats and terms."""
    old = change.match
    people = [holder.user_id for holder in old.holders if holder.user_id]
    if not people:
        raise Refusal("No person has a seat in this match, so nobody could start it again.")
    host_id = old.host_id if old.host_id in people or old.terms.league_id else people[0]
    terms = old.terms.model_copy(update={"auto_start": None})
    return _reopen(change, host_id, terms, old.holders)


def ask_for_rematch(change: MatchChange, caller: Caller) -> None:
    """Only the one who asks is seated, with any computers that began the match."""
    old = change.match
    if old.live:
        raise Refusal("This match is not over yet.")
    if old.seat_of(caller.user_id) is None:
        raise Refusal("A rematch is for one of the players to ask. Open your own with /match new.")
    terms = Terms(
        late=Lateness.ASK if old.terms.late is Lateness.ASK else Lateness.CLAIM,
        rated=old.terms.rated,
        starters_only=old.terms.starters_only,
        rematch_of=old.id,
    )
    stay = (each for each in old.holders if each.user_id == caller.user_id or _is_computer(each))
    _reopen(change, caller.user_id, terms, stay)
    others = (each.user_id for each in old.holders if each.user_id != caller.user_id)
    if invited := tuple(filter(None, others)):
        change.successor_notifications.append(RematchAsked(invited))


def accept_rematch(change: MatchChange, caller: Caller, before: SeatHolder | None) -> None:
    """Join with the same pick as `before`, if that can still be had."""
    holders = change.match.holders
    seat = lobby.join(change, caller)
    if before:
        again = _seated_again(change.game, before)
        if not (change.game.open_picks and any(each.pick == again.pick for each in holders)):
            holders[seat].pick = again.pick
        if not change.match.terms.starters_only:
            holders[seat].deck_id = again.deck_id
        picks.mark_unfit(holders, change.decks)


def _reopen(
    change: MatchChange, host_id: int | None, terms: Terms, holders: Iterable[SeatHolder]
) -> Match:
    """Nobody has cut its new seed. Its players' decks may have changed during play."""
    old = change.match
    successor = change.successor = lobby.unopened(
        change.now,
        **old.model_dump(include={"guild_id", "channel_id", "parent_id", "game", "deadline_hours"}),
        options=old.options,
        terms=terms,
        host_id=host_id,
        chairs=[_seated_again(change.game, each) for each in holders if each.user_id or each.level],
    )

    async def check_decks(store: Store) -> None:
        picks.mark_unfit(successor.holders, await store.decks.at_table(old.id, old.game))

    change.writes.append(check_decks)
    return successor


def _seated_again(game: AnyGame, holder: SeatHolder) -> SeatHolder:
    return SeatHolder(
        **holder.model_dump(include={"user_id", "name", "level", "deck_id"}),
        pick=holder.pick if holder.pick in picks.picks_in(game) else None,
    )


def _is_computer(holder: SeatHolder) -> bool:
    """From the start, and not only since someone left."""
    return holder.level is not None and not holder.earlier
