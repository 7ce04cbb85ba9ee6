"""The defeats that are closing in on a nation, in the few words that fit on its bar."""

from games.conquest.field import COLUMNS, territory
from games.conquest.view import ConquestView
from games.conquest.view.model import NationView
from games.engine import Seat

_IN_SIGHT = 0.6


def warnings_for(view: ConquestView, nation: NationView) -> list[str]:
    if view.result or nation.defeated:
        return []
    dangers = (
        "Leader assassinated" if nation.leaderless else None,
        view.army_warning(nation.seat) if nation.unarmed else None,
        _invasion(view, nation.seat),
    )
    return [words for words in dangers if words]


def _invasion(view: ConquestView, seat: Seat) -> str | None:
    """How far the nearest rival has come, once an occupation is in sight."""
    by_square = view.house.occupy_every_square
    lost = view.ground_lost(seat)
    whole, measure = (len(territory(seat)), "squares") if by_square else (len(COLUMNS), "columns")
    return f"Invaded in {lost} of {whole} {measure}" if lost >= whole * _IN_SIGHT else None
