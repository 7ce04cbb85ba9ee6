"""The log as people read it: turns are numbered, and each move has the name of whoever made it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.referee.match.loaded import LoadedMatch
from bot.referee.seating.tenures import handovers, names_at
from games.engine import Event, Seat, player
from games.engine.state import seat_tag
from storage import EntryKind, LogEntry, Match

_TURN_BEGAN = "turn-began"
"""The tag of the event that opens a turn, in any game."""


@dataclass(frozen=True, slots=True)
class Narrated:
    """An event, with who was in each seat at the time, and the turn that it belongs to."""

    event: Event
    names: Sequence[str]
    turn: int

    def __str__(self) -> str:
        return f"Turn {self.turn} · {self.event}" if begins_a_turn(self.event) else str(self.event)


@dataclass(frozen=True, slots=True)
class Rewound(Event):
    turn: int

    def __str__(self) -> str:
        return f"A moderator rewound the match to {start_of(self.turn)}."


@dataclass(frozen=True, slots=True)
class TookOver(Event):
    seat: Seat

    def __str__(self) -> str:
        return f"{player(self.seat)} takes over {seat_tag(self.seat)}."


def narrate(
    loaded: LoadedMatch, entries: Iterable[LogEntry], viewer: Seat | None, last_turn: int | None
) -> list[Narrated]:
    """What a viewer may know of entries that end in `last_turn`, or else of the whole log."""
    match, runs = loaded.match, _runs(loaded.match, entries)
    seen = [loaded.events_in(run.entries, viewer) for run in runs]
    begun = sum(begins_a_turn(event) for events in seen for event in events)
    turn = 0 if last_turn is None else last_turn - begun
    story = []
    for run, events in zip(runs, seen, strict=True):
        first = run.entries[0]
        names = names_at(match, first.number)
        rewound = [Rewound(turn)] if first.kind is EntryKind.REWIND else []
        for event in [*map(TookOver, run.taken_over), *rewound, *events]:
            turn += begins_a_turn(event)
            story.append(Narrated(event, names, turn))
    return story


def begins_a_turn(event: Event) -> bool:
    return getattr(event, "kind", None) == _TURN_BEGAN


def whose_turn(loaded: LoadedMatch, start: LogEntry) -> Seat | None:
    """The seat whose turn an entry opened, if the game tells it."""
    openings = (event for event in reversed(loaded.events_of(start)) if begins_a_turn(event))
    return getattr(next(openings, None), "seat", None)


def start_of(turn: int) -> str:
    return f"the start of turn {turn}" if turn else "the set-up"


class _Run(NamedTuple):
    """Entries with no rewind and no change of hands between them."""

    taken_over: list[Seat]
    entries: list[LogEntry]


def _runs(match: Match, entries: Iterable[LogEntry]) -> list[_Run]:
    changes = handovers(match)
    runs: list[_Run] = []
    for entry in (each for each in entries if not each.void):
        last = runs[-1].entries[-1].number if runs else entry.number - 1
        taken_over = sorted({seat for at, seat in changes if last < at <= entry.number})
        if not runs or taken_over or entry.kind is EntryKind.REWIND:
            runs.append(_Run(taken_over, []))
        runs[-1].entries.append(entry)
    return runs
