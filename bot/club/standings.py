"""A league's table: points, tie-breaks and places."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from storage.club.leagues import Entrant, Format, League, Pairing, Stage, Winner

_WIN, _DRAW, _LOSS = 1.0, 0.5, 0.0
_POINTS = {
    Winner.FIRST: (_WIN, _LOSS),
    Winner.SECOND: (_LOSS, _WIN),
    Winner.DRAW: (_DRAW, _DRAW),
}


class TieBreak(NamedTuple):
    short: str
    name: str
    meaning: str


_SONNEBORN_BERGER = TieBreak(
    "SB", "Sonneborn–Berger", "the points of those you beat, and half of those you drew with"
)
TIE_BREAKS = {
    Format.ROUND_ROBIN: (
        TieBreak("H2H", "head-to-head", "your points against those level with you"),
        _SONNEBORN_BERGER,
    ),
    Format.SWISS: (TieBreak("Buch", "Buchholz", "your opponents' points"), _SONNEBORN_BERGER),
}
"""After these comes the number of wins."""


@dataclass(slots=True)
class Standing:
    entrant: Entrant
    points: float
    tie_breaks: tuple[float, float]
    won: int
    drawn: int
    lost: int
    place: int = 0
    name: str = ""


class _Game(NamedTuple):
    opponent: int | None
    points: float


def table(league: League) -> list[Standing]:
    """The best first. Whoever has left keeps their points, and is listed after the rest."""
    games = defaultdict[int, list[_Game]](list)
    for pairing in league.pairings:
        for number, game in _games_in(pairing):
            games[number].append(game)
    points = {each.number: sum(it.points for it in games[each.number]) for each in league.entrants}
    rows = [_standing(league.format, each, games[each.number], points) for each in league.entrants]
    rows.sort(key=_merit, reverse=True)
    called = names(league)
    for index, row in enumerate(rows):
        row.name = called[row.entrant.number]
        level = index and _merit(row) == _merit(rows[index - 1])
        row.place = rows[index - 1].place if level else index + 1
    return rows


def names(league: League) -> list[str]:
    """By number. Any that several share is told apart by that number."""
    uses = Counter(each.name.casefold() for each in league.entrants)
    return [
        each.name if uses[each.name.casefold()] == 1 else f"{each.name} ({each.number + 1})"
        for each in league.entrants
    ]


def champions(league: League) -> list[Entrant]:
    """None before the end, or if all have left or nobody scored."""
    if league.stage is not Stage.FINISHED:
        return []
    top = (row for row in table(league) if row.place == 1 and row.points)
    return [row.entrant for row in top if not row.entrant.withdrawn]


def _games_in(pairing: Pairing) -> Iterator[tuple[int, _Game]]:
    if pairing.winner in _POINTS:
        first, second = _POINTS[pairing.winner]
        yield pairing.first, _Game(pairing.second, first)
        if pairing.second is not None:
            yield pairing.second, _Game(pairing.first, second)


def _standing(
    kind: Format, entrant: Entrant, games: Sequence[_Game], points: Mapping[int, float]
) -> Standing:
    own, scores = points[entrant.number], [each.points for each in games]
    met = [(points[each.opponent], each.points) for each in games if each.opponent is not None]
    if kind is Format.SWISS:
        first = sum(theirs for theirs, _ in met)
    else:
        first = sum(scored for theirs, scored in met if theirs == own)
    sonneborn_berger = sum(theirs * scored for theirs, scored in met)
    won, drawn, lost = map(scores.count, (_WIN, _DRAW, _LOSS))
    return Standing(entrant, own, (first, sonneborn_berger), won, drawn, lost)


def _merit(row: Standing) -> tuple[float, ...]:
    return (not row.entrant.withdrawn, row.points, *row.tie_breaks, row.won)
