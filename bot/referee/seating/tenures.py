"""Who held each seat at any point of a match's log."""

from bot.referee.caller import names_in
from games.engine import Seat
from storage import Match, SeatHolder
from storage.redaction import FORGOTTEN


def names_at(match: Match, entry: int) -> list[str]:
    """A name for each seat, as it was when a log entry was written."""
    if not any(holder.earlier for holder in match.holders):
        return names_in(match)
    holders = [_holder_at(match, holder, entry) for holder in match.holders]
    return names_in(match.model_copy(update={"chairs": holders}))


def handovers(match: Match) -> list[tuple[int, Seat]]:
    """Each time that a seat changed hands, with the first log entry after that."""
    seated = enumerate(match.holders)
    return sorted({(each.until, seat) for seat, holder in seated for each in holder.earlier})


def _holder_at(match: Match, holder: SeatHolder, entry: int) -> SeatHolder:
    tenure = next((each for each in holder.earlier if entry < each.until), None)
    if tenure is None:
        return holder
    name = match.former_names.get(tenure.user_id or 0, FORGOTTEN)
    return SeatHolder(name=name, level=tenure.level)
