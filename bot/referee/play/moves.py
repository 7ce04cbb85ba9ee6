"""A person's moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.referee.caller import Caller, Decision
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.play import guidance, standing_orders
from bot.referee.play.narration import Narrated, narrate
from bot.referee.timing import clocks
from games import IllegalAction, Table
from games.engine import Action, Seat
from games.engine.state import with_names
from games.engine.wording import quoted
from storage import LogEntry

MOST_ACTIONS_AT_ONCE = 25
STALE = "That was for an earlier decision, so nothing changed."
_LOOK_FIRST = "Something was rolled or revealed, which you should see first."


@dataclass(slots=True)
class Outcome:
    """What came of one or more actions."""

    names: Sequence[str]
    done: list[str] = field(default_factory=list)
    story: list[Narrated] = field(default_factory=list)
    """The events that the actor may see."""
    stopped: str = ""
    """Why the remaining actions were not taken, if any remained."""
    pending: Sequence[str] = ()
    next: str = ""
    """The actor's next decision, if they have one."""


def apply_moves(
    change: MatchChange,
    caller: Caller,
    actions: Sequence[str],
    decision: Decision | None = None,
    game: str | None = None,
) -> Outcome:
    """Take actions in order, as far as a refusal, a roll or a reveal.

    Those picked from a panel come with its decision. They are taken only as they were meant, and
    unless a roll or a reveal comes between them, all or none.
    Those from one game's command name that game.
    """
    seat = seat_in_play(change, caller, decision)
    if game not in (None, change.game.name):
        raise Refusal(f"This match is {change.game.title}. Use /{change.game.name} or /do.")
    if len(actions) > MOST_ACTIONS_AT_ONCE:
        raise Refusal(f"Give at most {MOST_ACTIONS_AT_ONCE} actions at once, not {len(actions)}.")
    table = change.table
    picked = _meanings(table, seat, actions) if decision and actions[1:] else {}
    outcome = Outcome(change.names)

    for typed in actions or [""]:
        name = f"“{picked[typed]}”" if typed in picked else quoted(typed)
        if outcome.done and (calls_for_a_look(table) or change.entries[-1].by_order):
            outcome.stopped = with_names(f"Stopped before {name}. {_LOOK_FIRST}", change.names)
            break
        try:
            action = table.check(seat, typed)
            if outcome.done and typed in picked:
                _check_meaning(table, seat, action, picked[typed])
        except IllegalAction as refusal:
            if not outcome.done:
                reason = refusal.reason if decision else str(refusal)
                raise Refusal(with_names(reason, change.names)) from None
            if decision:
                clash = _clash(table, seat, name, refusal)
                raise Refusal(with_names(clash, change.names)) from None
            outcome.stopped = f"Stopped before {name}. {with_names(str(refusal), change.names)}"
            break
        change.apply(seat, action)
        outcome.done.append(str(action))
        standing_orders.follow(change)

    _note_presence(change, caller, seat, change.entries[0])
    view = table.view(seat)
    outcome.story = narrate(change, change.entries, seat, table.turns)
    outcome.pending, outcome.next = view.pending(), view.prompt
    return outcome


def apply_panel_moves(
    change: MatchChange, caller: Caller, actions: Sequence[str], decision: Decision, *, sure: bool
) -> Outcome:
    """Unlike typed ones, these may be held back by a warning, unless the player is `sure`."""
    seat = seat_in_play(change, caller, decision)
    if not sure and change.person(caller.user_id).warnings:
        guidance.check_nothing_left_undone(change, seat, actions)
    _mark_briefing_read(change, seat)
    with guidance.marking_lessons(change, seat, actions):
        return apply_moves(change, caller, actions, decision)


def calls_for_a_look(table: Table) -> bool:
    """Whether the latest action rolled or revealed something that might change a plan."""
    return bool(table.draws) or any(event.reveals for event in table.events)


def seat_in_play(change: MatchChange, caller: Caller, decision: Decision | None) -> Seat:
    change.check_in_play()
    seat = change.seat_of(caller.user_id)
    if decision and decision != (seat, change.match.holders[seat].decision):
        raise Refusal(STALE)
    return seat


def _mark_briefing_read(change: MatchChange, seat: Seat) -> None:
    taught = change.match.holders[seat].taught
    if taught is not None and (due := change.game.guide.briefing_due(change.table.round, taught)):
        taught.append(due.name)


def _note_presence(change: MatchChange, caller: Caller, seat: Seat, first: LogEntry) -> None:
    """Someone who moves is no longer late, whatever had been decided about them."""
    holder = change.match.holders[seat]
    if (clock := holder.clock) and not clock.moved:
        first.user_id, first.took = caller.user_id, clocks.time_taken(change, clock)
    clocks.note_move(change, seat)
    first.news_from = holder.news_from
    holder.name, holder.news_from = caller.name, first.number
    holder.offered, holder.covered_turn = False, None


def _meanings(table: Table, seat: Seat, texts: Sequence[str]) -> dict[str, str]:
    view = table.view(seat)
    legal = (action for action in table.actions(seat) if str(action) in texts)
    return {str(action): action.meaning(view) for action in legal}


def _check_meaning(table: Table, seat: Seat, action: Action[Any, Any], shown: str) -> None:
    if (meaning := action.meaning(table.view(seat))) != shown:
        raise IllegalAction(f"It would then mean “{meaning}”.")


def _clash(table: Table, seat: Seat, name: str, refusal: IllegalAction) -> str:
    """Why a pick cannot follow the earlier ones. Past the end of a decision no rule says why."""
    clash = f"Nothing was done, as {name} cannot go with your other picks."
    if seat not in table.waiting():
        return f"{clash} That is more than you may pick."
    return f"{clash} Had they been taken: {refusal.reason}"
