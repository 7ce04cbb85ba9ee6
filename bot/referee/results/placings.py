"""Each player's place in a finished match. Whoever left is last, and a substitute risks nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.referee.match.loaded import LoadedMatch
from games.engine import Seat
from storage import Match, SeatHolder
from storage.club.results import Outcome, Placing
from storage.redaction import FORGOTTEN
from storage.terms import VerdictKind


class _Player(NamedTuple):
    user_id: int | None
    name: str


def placings_in(loaded: LoadedMatch) -> Iterator[Placing]:
    match, seats = loaded.match, range(len(loaded.match.holders))
    leavers = {seat: leaver for seat in seats if (leaver := _leaver(match, seat))}
    absent = {*leavers, *(match.verdict.absent if match.verdict else ())}
    merits = [_merit(loaded, seat) for seat in seats]
    # A seat that was left takes no place from the others, unless it went on to win.
    placed = [seat for seat in seats if seat not in absent or match.holders[seat].won]

    def placing(player: _Player, place: int, outcome: Outcome, *, substitute: bool) -> Placing:
        return Placing(
            **player._asdict(),
            guild_id=match.guild_id,
            place=place,
            outcome=outcome,
            substitute=substitute,
        )

    for seat, holder in enumerate(match.holders):
        player = _Player(holder.user_id, loaded.names[seat] if holder.level else holder.name)
        place = 1 + sum(merits[other] > merits[seat] for other in placed)
        is_substitute = seat in leavers or _began_as_a_computer(holder)
        if seat in absent:
            yield placing(leavers.get(seat, player), len(seats), Outcome.LEFT, substitute=False)
        elif not is_substitute:
            yield placing(player, place, _outcome(loaded, seat), substitute=False)
        if is_substitute and (holder.user_id or holder.won):
            yield placing(player, place, _outcome(loaded, seat), substitute=True)


def won_by_its_own_player(match: Match, seat: Seat) -> bool:
    return match.holders[seat].won and _leaver(match, seat) is None


def _leaver(match: Match, seat: Seat) -> _Player | None:
    """The person who began in a seat, if it is no longer theirs."""
    holder = match.holders[seat]
    held_by = [*(each.user_id for each in holder.earlier), holder.user_id]
    # The first release kept who had given a seat up, and no tenure for them.
    gave_it_up = (each for each, held in match.former_holders.items() if held == seat)
    held_by[:0] = [each for each in gave_it_up if each not in held_by]
    first, *later = held_by
    if not later or _began_as_a_computer(holder) or (first and first == holder.user_id):
        return None
    return _Player(first, match.former_names.get(first or 0, FORGOTTEN))


def _began_as_a_computer(holder: SeatHolder) -> bool:
    return bool(holder.earlier and holder.earlier[0].level)


def _outcome(loaded: LoadedMatch, seat: Seat) -> Outcome:
    verdict = loaded.match.verdict
    if verdict and verdict.kind is VerdictKind.DRAW and seat in loaded.table.playing:
        return Outcome.DREW
    return Outcome.WON if loaded.match.holders[seat].won else Outcome.LOST


def _merit(loaded: LoadedMatch, seat: Seat) -> tuple[int, ...]:
    lost = _outcome(loaded, seat) is Outcome.LOST
    return (0, *loaded.table.merit(seat)) if lost else (1,)
