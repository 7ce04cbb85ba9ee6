"""Each player's place in a finished match. Whoever left is last, and a substitute risks nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.referee.match.loaded import LoadedMatch
from games.engine import Seat
from storage import Match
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

    def placing(player: _Player, place: int, outcome: Outcome, substitute: bool) -> Placing:
        return Placing(
            **player._asdict(),
            guild_id=match.guild_id,
            place=place,
            outcome=outcome,
            substitute=substitute,
        )

    for seat, holder in enumerate(match.holders):
        player = _Player(holder.user_id, loaded.names[seat] if holder.level else holder.name)
        place = 1 + sum(merits[other] > merits[seat] for other in seats if other not in absent)
        took_over = seat in leavers or any(each.level for each in holder.earlier[:1])
        if seat in absent:
            yield placing(leavers.get(seat, player), len(seats), Outcome.LEFT, False)
        if (holder.user_id or holder.won) if took_over else seat not in absent:
            yield placing(player, place, _outcome(loaded, seat), took_over)


def _leaver(match: Match, seat: Seat) -> _Player | None:
    """The person who began in a seat, if it is no longer theirs."""
    holder = match.holders[seat]
    if holder.earlier:
        first = holder.earlier[0]
        if first.level or (first.user_id and first.user_id == holder.user_id):
            return None
        user_id = first.user_id
    else:
        # The first release kept who had given a seat up, and not in what order.
        gone = [each for each, held in match.former_holders.items() if held == seat]
        if not gone or holder.user_id in gone:
            return None
        user_id = gone[0]
    return _Player(user_id, match.former_names.get(user_id or 0, FORGOTTEN))


def _outcome(loaded: LoadedMatch, seat: Seat) -> Outcome:
    verdict = loaded.match.verdict
    if verdict and verdict.kind is VerdictKind.DRAW and seat in loaded.table.playing:
        return Outcome.DREW
    return Outcome.WON if loaded.match.holders[seat].won else Outcome.LOST


def _merit(loaded: LoadedMatch, seat: Seat) -> tuple[int, ...]:
    lost = _outcome(loaded, seat) is Outcome.LOST
    return (0, *loaded.table.merit(seat)) if lost else (1,)
