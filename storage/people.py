"""Each person's own settings, and everything else that is known by their id."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated, Any, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field
from pydantic_core import to_json
from sqlalchemy import (
    ColumnElement,
    Executable,
    bindparam,
    delete,
    func,
    or_,
    select,
    union,
    update,
)

from storage.matches import Status
from storage.matches.clauses import NEXT_REVISION
from storage.redaction import FORGOTTEN, redactor, words_in
from storage.repository import Record, Repository, Time
from storage.schema import (
    challenges,
    decks,
    entrants,
    former_holders,
    leagues,
    log,
    matches,
    outbox,
    people,
    placings,
    ratings,
    results,
    rulings,
    seats,
    set_tests,
    set_versions,
    watchers,
)
from storage.workshop import Workshop

_USER = bindparam("user", type_=people.c.id.type)
_ONE = select(people).where(people.c.id == _USER)
_EACH = select(people).where(people.c.id.in_(bindparam("users", expanding=True)))
_IN_GUILD = matches.c.guild_id + 0 == bindparam("guild")
"""The sum keeps SQLite from starting at a server's many matches, and not a person's few."""

_IN_A_CHALLENGE = or_(challenges.c.challenger_id == _USER, challenges.c.opponent_id == _USER)

_ABOUT_A_USER: dict[str, Executable] = {
    "settings": _ONE,
    "seats": select(
        seats.c.match_id,
        *matches.c["guild_id", "channel_id", "game", "status"],
        seats.c.number.label("seat"),
        *seats.c["name", "pick", "cut", "orders", "note", "won"],
        matches.c.host_id.is_not_distinct_from(_USER).label("host"),
    )
    .join_from(seats, matches)
    .where(seats.c.user_id == _USER),
    "decks": select(*decks.c["game", "name", "cards", "guild_id"]).where(decks.c.user_id == _USER),
    "card_sets": select(
        *set_versions.c["guild_id", "game", "name", "number", "owner_name"],
        *set_versions.c["uploaded_at", "digest", "changes", "deleted"],
    )
    .where(set_versions.c.owner_id == _USER)
    .order_by(set_versions.c.id),
    "card_set_tests": select(*set_tests.c["guild_id", "channel_id"]).where(
        set_tests.c.user_id == _USER
    ),
    "former_seats": select(*former_holders.c["match_id", "seat", "name"]).where(
        former_holders.c.user_id == _USER
    ),
    "watching": select(watchers.c.match_id).where(watchers.c.user_id == _USER),
    "times_to_move": select(*log.c["match_id", "at", "took"]).where(log.c.user_id == _USER),
    "results": select(
        *results.c["guild_id", "match_id", "game", "ended_at", "void"],
        *placings.c["name", "place", "outcome", "substitute", "skill_after"],
    )
    .join_from(placings, results)
    .where(placings.c.user_id == _USER),
    "ratings": select(ratings).where(ratings.c.user_id == _USER),
    "challenges": select(*challenges.c["guild_id", "game", "challenger_name", "due_at"]).where(
        _IN_A_CHALLENGE
    ),
    "leagues_entered": select(
        leagues.c.guild_id, leagues.c.name.label("league"), *entrants.c["name", "withdrawn"]
    )
    .join_from(entrants, leagues)
    .where(entrants.c.user_id == _USER),
    "leagues_organised": select(*leagues.c["guild_id", "name"]).where(
        leagues.c.organiser_id == _USER
    ),
    "rulings_made": select(
        *rulings.c["guild_id", "match_id", "moderator_name", "deed", "reason", "at"]
    ).where(rulings.c.moderator_id == _USER),
    "seats_given_by_a_moderator": select(
        *rulings.c["guild_id", "match_id", "subject_name", "at"]
    ).where(rulings.c.subject_id == _USER),
    "seats_taken_by_a_moderator": select(
        *rulings.c["guild_id", "match_id", "former_name", "at"]
    ).where(rulings.c.former_id == _USER),
}

_IS_NOTICE = outbox.c.body.contains('"kind":"notice"')
_NAMES = union(
    select(seats.c.name).where(seats.c.user_id == _USER),
    select(former_holders.c.name).where(former_holders.c.user_id == _USER),
    select(placings.c.name).where(placings.c.user_id == _USER),
    select(entrants.c.name).where(entrants.c.user_id == _USER),
    select(set_versions.c.owner_name).where(set_versions.c.owner_id == _USER),
    select(rulings.c.moderator_name).where(rulings.c.moderator_id == _USER),
    select(rulings.c.subject_name).where(rulings.c.subject_id == _USER),
    select(rulings.c.former_name).where(rulings.c.former_id == _USER),
)
_THEIR_MATCHES = union(
    *(
        select(each.c.match_id).where(each.c.user_id == _USER)
        for each in (seats, former_holders, watchers)
    )
)

_FORGETTING = (
    update(matches).where(matches.c.id.in_(_THEIR_MATCHES)).values(NEXT_REVISION),
    delete(people).where(people.c.id == _USER),
    delete(decks).where(decks.c.user_id == _USER),
    delete(watchers).where(watchers.c.user_id == _USER),
    delete(former_holders).where(former_holders.c.user_id == _USER),
    update(log).where(log.c.user_id == _USER).values(user_id=None, took=None),
    update(matches).where(matches.c.host_id == _USER).values(NEXT_REVISION).values(host_id=None),
    update(seats)
    .where(seats.c.user_id == _USER)
    .values(user_id=None, name=FORGOTTEN, away_until=None, note=""),
    update(placings).where(placings.c.user_id == _USER).values(user_id=None, name=FORGOTTEN),
    delete(ratings).where(ratings.c.user_id == _USER),
    delete(challenges).where(_IN_A_CHALLENGE),
    update(entrants).where(entrants.c.user_id == _USER).values(user_id=None, name=FORGOTTEN),
    update(leagues).where(leagues.c.organiser_id == _USER).values(organiser_id=None),
    update(rulings)
    .where(rulings.c.moderator_id == _USER)
    .values(moderator_id=None, moderator_name=FORGOTTEN, reason=""),
    update(rulings)
    .where(rulings.c.subject_id == _USER)
    .values(subject_id=None, subject_name=FORGOTTEN),
    update(rulings)
    .where(rulings.c.former_id == _USER)
    .values(former_id=None, former_name=FORGOTTEN),
)


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (LookupError, OSError, ValueError):
        raise ValueError("No such time zone") from None
    return name


Hour = Annotated[int, Field(ge=0, lt=24)]


class Person(Record):
    """Someone who has set nothing has no row, and these defaults."""

    table = "people"
    expendable = frozenset(people.c.keys()) - {"id"}

    id: int
    reminder_hours: int = Field(default=24, ge=0, le=1_000_000)
    """0 for none."""
    time_zone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    quiet_from: Hour = 0
    quiet_until: Hour = 0
    """Hours of the person's own day. If they are equal there are no quiet hours."""
    away_until: Time | None = None
    dms: bool = False
    text_board: bool = False
    warnings: bool = True
    """Whether a panel asks before something is left undone."""


class Tally(NamedTuple):
    game: str
    played: int
    won: int


class People(Repository):
    async def get(self, user_id: int) -> Person:
        return await self._first(Person, _ONE, user=user_id) or Person(id=user_id)

    async def each(self, user_ids: Iterable[int]) -> dict[int, Person]:
        """Those among them who have set anything."""
        found = await self._all(Person, _EACH, users=list(user_ids))
        return {person.id: person for person in found}

    async def save(self, person: Person) -> None:
        await self._put(person)

    async def results(self, user_id: int, guild_id: int) -> list[Tally]:
        """By the seats that they hold in stored matches. `Results` has their whole record."""
        query = (
            select(matches.c.game, func.count(), func.count().filter(seats.c.won))
            .join_from(seats, matches)
            .where(seats.c.user_id == user_id, matches.c.status == Status.FINISHED.value)
            .where(_IN_GUILD)
            .group_by(matches.c.game)
            .order_by(matches.c.game)
        )
        return [Tally(*row) for row in await self._rows(query, guild=guild_id)]

    async def times_to_move(self, user_id: int, guild_id: int) -> list[float]:
        query = select(log.c.took).join_from(log, matches)
        query = query.where(log.c.user_id == user_id, _IN_GUILD, ~log.c.void)
        times = await self._column(query, guild=guild_id)
        return [each for each in times if isinstance(each, float)]

    async def everything_about(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        return {
            heading: await self._dicts(query, user=user_id)
            for heading, query in _ABOUT_A_USER.items()
        }

    async def drop_notices_about(self, user_id: int) -> None:
        """Delete any undelivered notice that might quote the user's name."""
        theirs = union(
            select(seats.c.match_id).where(seats.c.user_id == user_id),
            select(former_holders.c.match_id).where(former_holders.c.user_id == user_id),
            select(rulings.c.match_id).where(rulings.c.moderator_id == user_id),
        )
        await self._run(
            delete(outbox).where(_IS_NOTICE | outbox.c.set_aside, outbox.c.match_id.in_(theirs))
        )

    async def names_of(self, user_id: int) -> list[str]:
        """Every name that the user is on record under."""
        return [name for name in await self._column(_NAMES, user=user_id) if isinstance(name, str)]

    async def forget(self, user_id: int, other_names: Iterable[str] = ()) -> None:
        """Cuts and picks stay with their seats, since checking a match takes them."""
        names = [*await self.names_of(user_id), *other_names]
        # Elsewhere, one word of their name is as likely to be someone else's.
        await self._redact_reasons(redactor(user_id, names + words_in(names)), _concerning(user_id))
        redact = redactor(user_id, names)
        await self._redact_reasons(redact)
        await self._redact_notices(redact)
        await self._redact_tenures(user_id)
        await Workshop(self._connection).forget(user_id)
        for statement in _FORGETTING:
            await self._run(statement, user=user_id)

    async def _redact_tenures(self, user_id: int) -> None:
        """As text, so that it works on a damaged row too."""
        earlier = func.replace(seats.c.earlier, f'"user_id":{user_id},', '"user_id":null,')
        theirs = select(former_holders.c.match_id).where(former_holders.c.user_id == user_id)
        await self._run(update(seats).where(seats.c.match_id.in_(theirs)).values(earlier=earlier))

    async def _redact_reasons(
        self, redact: Callable[[str], str], *only: ColumnElement[bool]
    ) -> None:
        query = select(rulings.c.id, rulings.c.reason).where(rulings.c.reason != "", *only)
        for row_id, reason in await self._rows(query):
            if isinstance(reason, str) and (redacted := redact(reason)) != reason:
                await self._run(update(rulings).where(rulings.c.id == row_id), reason=redacted)

    async def _redact_notices(self, redact: Callable[[str], str]) -> None:
        for row_id, body in await self._rows(select(outbox.c.id, outbox.c.body).where(_IS_NOTICE)):
            # One that is damaged was deleted by `drop_notices_about`, if it was theirs.
            with suppress(ValueError, LookupError, TypeError):
                notice = json.loads(body)
                if (redacted := redact(notice["text"])) != notice["text"]:
                    body = to_json(notice | {"text": redacted}).decode()
                    await self._run(update(outbox).where(outbox.c.id == row_id), body=body)


def _concerning(user_id: int) -> ColumnElement[bool]:
    """For a ruling to be about the person, or about a match that they played in."""
    played = union(
        select(seats.c.match_id).where(seats.c.user_id == user_id),
        select(former_holders.c.match_id).where(former_holders.c.user_id == user_id),
    )
    about_them = rulings.c.subject_id == user_id, rulings.c.former_id == user_id
    return or_(rulings.c.match_id.in_(played), *about_them)
