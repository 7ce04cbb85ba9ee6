"""Who meets an objective."""

from collections.abc import Mapping

from games.conan.components import Objective
from games.conan.components.cards import Lands
from games.conan.model.board import Board
from games.engine import Seat


def leaders(amounts: Mapping[Seat, int]) -> list[Seat]:
    """Whoever has the most of something. Nobody leads with none."""
    most = max(amounts.values(), default=0)
    return [seat for seat, amount in amounts.items() if amount == most > 0]


def sole_leader(amounts: Mapping[Seat, int]) -> Seat | None:
    found = leaders(amounts)
    return found[0] if len(found) == 1 else None


def achievers(board: Board, name: str) -> list[Seat]:
    """The players who would score an objective now."""
    objective = board.box.objectives[name]
    amounts = {seat: progress(board, seat, objective) for seat in board.seats}
    if objective.at_least is None:
        leader = sole_leader(amounts)
        return [] if leader is None else [leader]
    return [seat for seat, amount in amounts.items() if amount >= objective.at_least]


def progress(board: Board, seat: Seat, objective: Objective) -> int:
    """How much a player has of what an objective counts."""
    realm = board.realms[seat]
    match objective.counts:
        case "provinces":
            return sum(qualifies(board, seat, each, objective.where) for each in board.marked(seat))
        case "regions":
            return len({board[each].region for each in board.marked(seat)})
        case "crom":
            return realm.crom
        case "gold":
            return realm.gold
        case "units":
            return sum(realm.armies.values())


def qualifies(board: Board, seat: Seat, name: str, lands: Lands) -> bool:
    province = board[name]
    rivals = (realm.home for other, realm in enumerate(board.realms) if other != seat)
    return (
        (not lands.coastal or province.sea is not None)
        and (not lands.savage or province.savage)
        and lands.region in (None, province.region)
        and province.rating >= lands.rated
        and (not lands.beside_rival or any(home in province.adjacent for home in rivals))
        and (not lands.markers or board.marker(name) in lands.markers)
    )
