"""A person's moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.referee.people import Caller
from bot.referee.refusal import Refusal
from bot.referee.sitting import Sitting
from games import IllegalAction, Table
from games.engine import Event, Seat
from games.engine.state import with_names
from games.engine.wording import quoted
from storage import EntryKind

MOST_ACTIONS_AT_ONCE = 25
STALE = "That was for an earlier decision, so nothing changed."


class Decision(NamedTuple):
    """What a panel's buttons were drawn for."""

    seat: Seat
    number: int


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
    seat = _seat_in_play(sitting, caller, decision)
    if game not in (None, sitting.game.name):
        raise Refusal(f"This match is {sitting.game.title}. Use /{sitting.game.name} or /do.")
    if len(actions) > MOST_ACTIONS_AT_ONCE:
        raise Refusal(f"Give at most {MOST_ACTIONS_AT_ONCE} actions at once, not {len(actions)}.")
    table, chair = sitting.table, sitting.match.chairs[seat]
    shown = _labels(table, seat, actions) if decision else {}
    outcome = Outcome(sitting.names)
    chair.name, chair.news_from = caller.name, sitting.match.entries

    for typed in actions or [""]:
        try:
            if outcome.done:
                _check_nothing_to_look_at(table, seat, typed, shown)
            action = table.check(seat, typed)
        except IllegalAction as refusal:
            reason = with_names(str(refusal), sitting.names)
            if not outcome.done:
                raise Refusal(reason) from None
            outcome.stopped = f"Stopped before {quoted(typed)}. {reason}"
            break
        events = table.apply(seat, action)
        sitting.record(EntryKind.ACTION, seat, str(action))
        outcome.done.append(str(action))
        outcome.events += [event for event in events if event.seen_by(seat)]
    view = table.view(seat)
    outcome.pending, outcome.next = view.pending(), view.prompt
    return outcome


def calls_for_a_look(table: Table) -> bool:
    """Whether the latest action rolled or revealed something that might change a plan."""
    return bool(table.draws) or any(event.reveals for event in table.events)


def _seat_in_play(sitting: Sitting, caller: Caller, decision: Decision | None) -> Seat:
    sitting.check_live()
    sitting.check_started()
    seat = sitting.seat_of(caller.user_id)
    if decision and decision != (seat, sitting.match.chairs[seat].decision):
        raise Refusal(STALE)
    return seat


def _labels(table: Table, seat: Seat, texts: Sequence[str]) -> dict[str, str]:
    view = table.view(seat)
    legal = (action for action in table.actions(seat) if str(action) in texts)
    return {str(action): action.caption(view).label for action in legal}


def _check_nothing_to_look_at(table: Table, seat: Seat, typed: str, shown: dict[str, str]) -> None:
    if calls_for_a_look(table):
        raise IllegalAction("Something was rolled or revealed, which you should see first.")
    label = _labels(table, seat, [typed]).get(typed) if typed in shown else None
    if label and label != shown[typed]:
        raise IllegalAction(f"After your other picks it would mean “{label}”.")
