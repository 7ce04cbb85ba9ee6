"""A person's moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.referee.caller import Caller, Decision
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
from bot.referee.play import standing_orders
from bot.referee.timing import clocks
from games import IllegalAction, Table
from games.engine import Event, Seat
from games.engine.state import with_names
from games.engine.wording import quoted
from storage import Entry

MOST_ACTIONS_AT_ONCE = 25
STALE = "That was for an earlier decision, so nothing changed."


@dataclass(slots=True)
class Outcome:
    """What came of one or more actions."""

    names: Sequence[str]
    done: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Those that the actor may see."""
    stopped: str = ""
    """Why the remaining actions were not taken, if any remained."""
    pending: Sequence[str] = ()
    next: str = ""
    """The actor's next decision, if they have one."""


def act(
    sitting: Sitting,
    caller: Caller,
    actions: Sequence[str],
    decision: Decision | None = None,
    game: str | None = None,
) -> Outcome:
    """Take actions in order, as far as a refusal, a roll or a reveal.

    Those picked from a panel come with its decision, and are taken only as they were labelled.
    Those from one game's command name that game.
    """
    seat = seat_in_play(sitting, caller, decision)
    if game not in (None, sitting.game.name):
        raise Refusal(f"This match is {sitting.game.title}. Use /{sitting.game.name} or /do.")
    if len(actions) > MOST_ACTIONS_AT_ONCE:
        raise Refusal(f"Give at most {MOST_ACTIONS_AT_ONCE} actions at once, not {len(actions)}.")
    table = sitting.table
    shown = _labels(table, seat, actions) if decision else {}
    outcome = Outcome(sitting.names)

    for typed in actions or [""]:
        try:
            if outcome.done:
                _check_nothing_to_look_at(sitting, seat, typed, shown)
            action = table.check(seat, typed)
        except IllegalAction as refusal:
            reason = with_names(str(refusal), sitting.names)
            if not outcome.done:
                raise Refusal(reason) from None
            outcome.stopped = f"Stopped before {quoted(typed)}. {reason}"
            break
        sitting.apply(seat, action)
        outcome.done.append(str(action))
        standing_orders.follow(sitting)

    _note_presence(sitting, caller, seat, sitting.entries[0])
    view = table.view(seat)
    outcome.events = sitting.events_in(sitting.entries, seat)
    outcome.pending, outcome.next = view.pending(), view.prompt
    return outcome


def calls_for_a_look(table: Table) -> bool:
    """Whether the latest action rolled or revealed something that might change a plan."""
    return bool(table.draws) or any(event.reveals for event in table.events)


def seat_in_play(sitting: Sitting, caller: Caller, decision: Decision | None) -> Seat:
    sitting.check_in_play()
    seat = sitting.seat_of(caller.user_id)
    if decision and decision != (seat, sitting.match.chairs[seat].decision):
        raise Refusal(STALE)
    return seat


def _note_presence(sitting: Sitting, caller: Caller, seat: Seat, first: Entry) -> None:
    """Someone who moves is no longer late, whatever had been decided about them."""
    chair = sitting.match.chairs[seat]
    if (clock := chair.clock) and not clock.moved:
        first.user_id, first.took = caller.user_id, (clock.stopped_at or sitting.now) - clock.since
    clocks.start(chair, sitting.now, moved=True)
    chair.name, chair.news_from = caller.name, first.number
    chair.offered, chair.covered_turn = False, None


def _labels(table: Table, seat: Seat, texts: Sequence[str]) -> dict[str, str]:
    view = table.view(seat)
    legal = (action for action in table.actions(seat) if str(action) in texts)
    return {str(action): action.caption(view).label for action in legal}


def _check_nothing_to_look_at(
    sitting: Sitting, seat: Seat, typed: str, shown: dict[str, str]
) -> None:
    if calls_for_a_look(sitting.table) or sitting.entries[-1].by_order:
        raise IllegalAction("Something was rolled or revealed, which you should see first.")
    label = _labels(sitting.table, seat, [typed]).get(typed) if typed in shown else None
    if label and label != shown[typed]:
        raise IllegalAction(f"After your other picks it would mean “{label}”.")
