"""Taking back one's own actions, as far as the last draw, reveal or hand-off."""

from bot.referee.caller import Caller, Decision
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
from bot.referee.match.loaded import Dossier
from bot.referee.play.moves import seat_in_play
from bot.referee.timing import clocks
from games import IllegalAction, Table
from games.engine import Seat
from storage import Entry


def undo(sitting: Sitting, caller: Caller, decision: Decision | None = None) -> str:
    """Take back one action, and return it.

    The rest are played again from the checkpoint, so other seats' drafts stay as they are.
    """
    seat = seat_in_play(sitting, caller, decision)
    dropped = _last_move(sitting, seat)
    assert sitting.checkpoint
    table = Table.load(sitting.checkpoint.dump, sitting.cards)
    for entry in sitting.recent:
        if entry not in dropped and not _repeats(table, entry):
            raise Refusal("That cannot be taken back, as later moves depend on it.")
    sitting.table = table
    sitting.keep_position(checkpoint=False)
    match = sitting.match
    sitting.writes.append(lambda store: store.log.erase(match.id, (e.number for e in dropped)))

    chair = match.chairs[seat]
    chair.decision += 1
    chair.news_from = match.entries
    clocks.start(chair, sitting.now, moved=True)
    return dropped[0].action or ""


def can_undo(dossier: Dossier, seat: Seat) -> bool:
    try:
        dossier.check_in_play()
        return bool(_last_move(dossier, seat))
    except Refusal:
        return False


def _last_move(dossier: Dossier, seat: Seat) -> list[Entry]:
    """A seat's latest action, with whatever its own standing orders added to it."""
    recent = dossier.recent
    own = [at for at, entry in enumerate(recent) if entry.seat == seat and not entry.by_order]
    if not own:
        raise Refusal("You have nothing to take back since the game last changed hands.")
    for entry in recent[own[-1] :]:
        action = f"“{entry.action}”" if entry.seat == seat else "another player's move"
        if entry.draws:
            raise Refusal(f"Undo stops at {action}, which used the dice.")
        if any(event.reveals for event in dossier.events_of(entry)):
            raise Refusal(f"Undo stops at {action}, which revealed something hidden.")
    return [entry for entry in recent[own[-1] :] if entry.seat == seat]


def _repeats(table: Table, entry: Entry) -> bool:
    assert entry.seat is not None
    try:
        table.apply(entry.seat, entry.action or "")
    except IllegalAction:
        return False
    return table.draws == entry.draws
