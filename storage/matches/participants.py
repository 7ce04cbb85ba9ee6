"""The rows of those who sit in a match, have left it or watch it."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Executable, delete, null, select, union_all

from storage.errors import DamagedRow
from storage.matches.clauses import MATCH_ID
from storage.matches.records import FormerHolder, Match, SeatHolder, Watcher
from storage.repository import Repository, Row, damaged, read, readable
from storage.schema import former_holders, seats, watchers

_SEATS = select(seats).where(seats.c.match_id == MATCH_ID).order_by(seats.c.number)
_FORMER_HOLDERS_AND_WATCHERS = union_all(
    select(*former_holders.c["match_id", "user_id", "seat", "name"]).where(
        former_holders.c.match_id == MATCH_ID
    ),
    select(*watchers.c["match_id", "user_id"], null(), null()).where(
        watchers.c.match_id == MATCH_ID
    ),
)
_CLEAR = {
    table.name: delete(table).where(table.c.match_id == MATCH_ID)
    for table in (seats, former_holders, watchers)
}


class Participants(Repository):
    async def _each_with_people(self, query: Executable) -> list[Match]:
        """Any that is damaged is left out."""
        found = []
        for match in await self._readable(Match, query):
            with suppress(DamagedRow):
                await self._with_people(match)
                found.append(match)
        return found

    async def _with_people(self, match: Match | None) -> Match | None:
        if match:
            match.chairs = _in_their_seats(await self._dicts(_SEATS, match_id=match.id))
            others = await self._dicts(_FORMER_HOLDERS_AND_WATCHERS, match_id=match.id)
            former = readable(FormerHolder, (row for row in others if row["seat"] is not None))
            watching = readable(Watcher, (row for row in others if row["seat"] is None))
            match.former_holders = {each.user_id: each.seat for each in former}
            match.former_names = {each.user_id: each.name for each in former if each.name}
            match.watchers = [each.user_id for each in watching]
        return match

    async def _save_people(self, match: Match, stored: Match | None) -> None:
        before = _rows_of_people(stored) if stored else {}
        for table, rows in _rows_of_people(match).items():
            old = before.get(table)
            if rows == old:
                continue
            owned = [{"match_id": match.id, **row} for row in rows]
            if old is not None and _user_ids(rows) == _user_ids(old):
                # As after nearly every move, and one statement fewer.
                await self._put_each(table, owned)
            else:
                await self._run(_CLEAR[table], match_id=match.id)
                await self._insert_each(table, owned)


def _in_their_seats(rows: Sequence[Row]) -> list[SeatHolder]:
    """After a gap, each person would be taken for another seat's, and be shown its hand."""
    for seat, row in enumerate(rows):
        if row["number"] != seat:
            raise damaged(SeatHolder.table, row, f"number: Seat {seat} is missing")
    return [read(SeatHolder, row) for row in rows]


def _user_ids(rows: list[Row]) -> list[int | None]:
    return [row["user_id"] for row in rows]


def _rows_of_people(match: Match) -> dict[str, list[Row]]:
    """By table."""
    seated, former = enumerate(match.holders), match.former_holders.items()
    return {
        "seats": [{"number": number, **holder.model_dump()} for number, holder in seated],
        "former_holders": [
            {"user_id": user_id, "seat": seat, "name": match.former_names.get(user_id, "")}
            for user_id, seat in former
        ],
        "watchers": [{"user_id": user_id} for user_id in match.watchers],
    }
