"""A lobby that follows a match in its channel: a rematch, or a moderator's reset."""

from collections.abc import Iterable, Mapping

from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import RematchAsked
from bot.referee.seating import lobby, picks
from games.engine import Content
from storage import Match, SeatHolder, Store
from storage.terms import Lateness, Terms
from storage.workshop import SetVersion


async def reset(change: MatchChange) -> Match:
    """With the same seats and terms."""
    old = change.match
    people = [holder.user_id for holder in old.holders if holder.user_id]
    if not people:
        raise Refusal("No person has a seat in this match, so nobody could start it again.")
    host_id = old.host_id if old.host_id in people or old.terms.league_id else people[0]
    terms = old.terms.model_copy(update={"auto_start": None})
    return _reopen(change, host_id, terms, old.holders, await _version_of(change))


async def ask_for_rematch(change: MatchChange, caller: Caller) -> None:
    """Only the one who asks is seated, with any computers that began the match.

    It has the same version of a server's own set, unless that has been deleted.
    """
    old = change.match
    if old.live:
        raise Refusal("This match is not over yet.")
    if old.seat_of(caller.user_id) is None:
        raise Refusal("A rematch is for one of the players to ask. Open your own with /match new.")
    terms = Terms(
        late=Lateness.ASK if old.terms.late is Lateness.ASK else Lateness.CLAIM,
        rated=old.terms.rated,
        computer=old.terms.computer,
        starters_only=old.terms.starters_only,
        rematch_of=old.id,
    )
    stay = (each for each in old.holders if each.user_id == caller.user_id or _is_computer(each))
    version = await _version_of(change)
    _reopen(change, caller.user_id, terms, stay, None if version and version.deleted else version)
    others = (each.user_id for each in old.holders if each.user_id != caller.user_id)
    if invited := tuple(filter(None, others)):
        change.successor_notifications.append(RematchAsked(invited))


def accept_rematch(change: MatchChange, caller: Caller, before: SeatHolder | None) -> None:
    """Join with the same pick as `before`, if that can still be had."""
    holders = change.match.holders
    seat = lobby.join(change, caller)
    if before:
        again = _seated_again(change.content, change.sample_decks, before)
        if not (change.game.open_picks and any(each.pick == again.pick for each in holders)):
            holders[seat].pick = again.pick
        if not change.match.terms.starters_only:
            holders[seat].deck_id = again.deck_id
        picks.mark_unfit(holders, change.decks, change.content)


async def _version_of(change: MatchChange) -> SetVersion | None:
    if change.match.set_version is None:
        return None
    async with change.database.transaction() as store:
        return await store.workshop.get(change.match.set_version)


def _reopen(
    change: MatchChange,
    host_id: int | None,
    terms: Terms,
    holders: Iterable[SeatHolder],
    version: SetVersion | None,
) -> Match:
    """Nobody has cut its new seed. Its players' decks may have changed during play."""
    old, cards = change.match, change.content if version else change.game.content.shipped()
    samples = version.changes.sample_decks if version else {}
    successor = change.successor = lobby.unopened(
        change.now,
        **old.model_dump(include={"guild_id", "channel_id", "parent_id", "game", "deadline_hours"}),
        **(old.model_dump(include={"set_version", "set_title"}) if version else {}),
        options=old.options,
        terms=terms,
        host_id=host_id,
        chairs=[
            _seated_again(cards, samples, each) for each in holders if each.user_id or each.level
        ],
    )

    async def check_decks(store: Store) -> None:
        picks.mark_unfit(successor.holders, await store.decks.at_table(old.id, old.game), cards)

    change.writes.append(check_decks)
    return successor


def _seated_again(cards: Content, samples: Mapping[str, str], holder: SeatHolder) -> SeatHolder:
    stays = holder.pick in cards.picks() or holder.pick in samples.values()
    return SeatHolder(
        **holder.model_dump(include={"user_id", "name", "level", "deck_id"}),
        pick=holder.pick if stays else None,
    )


def _is_computer(holder: SeatHolder) -> bool:
    """From the start, and not only since someone left."""
    return holder.level is not None and not holder.earlier
