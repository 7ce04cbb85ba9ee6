"""Taking back one's own actions, as far as the last draw, reveal or hand-off."""

from bot.referee.caller import Caller, Decision
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from bot.referee.play.moves import seat_in_play
from bot.referee.timing import clocks
from games import IllegalAction, Table
from games.engine import Seat
from storage import LogEntry, Store


def undo(change: MatchChange, caller: Caller, decision: Decision | None = None) -> str:
    """Take back one action, and return it.

    The rest are played again from the checkpoint, so other seats' drafts stay as they are.
    """
    seat = seat_in_play(change, caller, decision)
    dropped = _last_move(change, seat)
    assert change.checkpoint
    table = Table.load(change.checkpoint.dump, change.cards)
    for entry in change.recent:
        if entry not in dropped and not _repeats(table, entry):
            raise Refusal("That cannot be taken back, as later moves depend on it.")
    clocks.note_move(change, seat)
    change.table = table
    change.keep_position(checkpoint=False)
    change.erased += dropped

    holder = change.match.holders[seat]
    holder.decision += 1
    if (news_from := dropped[0].news_from) is not None:
        _bring_back_news(change, seat, news_from)
    return dropped[0].action or ""


def can_undo(loaded: LoadedMatch, seat: Seat) -> bool:
    try:
        loaded.check_in_play()
        return bool(_last_move(loaded, seat))
    except Refusal:
        return False


def _bring_back_news(change: MatchChange, seat: Seat, news_from: int) -> None:
    """It may begin before the part of the log that was loaded, so the commit reads the rest."""
    change.match.holders[seat].news_from = news_from
    missing = range(change.news_for(seat).start, change.log_tail[0].number)

    async def read_missing(store: Store) -> None:
        change.log_tail = await store.log.entries(change.match.id, missing) + change.log_tail

    if missing:
        change.writes.append(read_missing)


def _last_move(loaded: LoadedMatch, seat: Seat) -> list[LogEntry]:
    """A seat's latest action, with whatever its own standing orders added to it."""
    recent = loaded.recent
    own = [at for at, entry in enumerate(recent) if entry.seat == seat and not entry.by_order]
    if not own:
        raise Refusal("You have nothing to take back since the game last changed hands.")
    for entry in recent[own[-1] :]:
        action = f"“{entry.action}”" if entry.seat == seat else "another player's move"
        if entry.draws:
            raise Refusal(f"Undo stops at {action}, which used the dice.")
        if any(event.reveals for event in loaded.events_of(entry)):
            raise Refusal(f"Undo stops at {action}, which revealed something hidden.")
    return [entry for entry in recent[own[-1] :] if entry.seat == seat]


def _repeats(table: Table, entry: LogEntry) -> bool:
    assert entry.seat is not None
    try:
        table.apply(entry.seat, entry.action or "")
    except IllegalAction:
        return False
    return table.draws == entry.draws
