"""The card sets that servers' members have uploaded, and their tests.

A set is the versions on one server that share a name. Their cards are in `card_sets`.
"""

from collections.abc import Collection

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, and_, bindparam, delete, exists, or_, select, update

from storage.matches.clauses import LIVE, NEXT_REVISION
from storage.redaction import FORGOTTEN
from storage.repository import AsJson, Record, Repository, Time
from storage.schema import DELETED, card_sets, leagues, matches, rulings, set_tests, set_versions

NO_LONGER_KEPT = "A set that is no longer kept"
REMOVE_SET, REMOVED_A_SET = "remove-set", "removed a card set of"
"""A moderator's action, and its summary once the set's owner has been forgotten."""

_KEPT = ~set_versions.c.deleted
_IN_USE = or_(
    exists().where(matches.c.set_version == set_versions.c.id, LIVE),
    exists().where(leagues.c.set_version == set_versions.c.id, leagues.c.ended_at.is_(None)),
)
_OTHER = set_versions.alias("other")
_IS_LATEST = ~exists().where(
    _OTHER.c.guild_id == set_versions.c.guild_id,
    _OTHER.c.name == set_versions.c.name,
    _OTHER.c.id > set_versions.c.id,
    ~_OTHER.c.deleted,
)
_LATEST = (
    select(set_versions)
    .where(set_versions.c.guild_id == bindparam("guild_id"), _KEPT, _IS_LATEST)
    .order_by(set_versions.c.id.desc())
)
_UNTOLD = set_tests.c.user_id.is_not(None)
_BY_ID = select(set_versions).where(set_versions.c.id == bindparam("version_id"))


class Changes(BaseModel):
    """How a version differed from the shipped cards when it was uploaded, by name."""

    new: list[str] = []
    changed: list[str] = []
    removed: list[str] = []
    starters: list[str] = []
    """Those that are new, or have another list."""
    sample_decks: dict[str, str] = {}
    """Lists, by name, that hold new cards which no starter does."""


class SetVersion(Record):
    table = "set_versions"
    expendable = frozenset({"owner_name", "changes"})

    id: int = Field(default=0, exclude=True)
    guild_id: int
    game: str
    name: str
    number: int = 1
    owner_id: int | None
    owner_name: str = ""
    digest: str
    changes: AsJson[Changes] = Field(default_factory=Changes)
    uploaded_at: Time
    deleted: bool = False
    """It is then kept only for the live matches and leagues that have it."""

    @property
    def title(self) -> str:
        return f"{self.name} (version {self.number})"


class SetTest(Record):
    table = "set_tests"

    id: int = Field(default=0, exclude=True)
    guild_id: int
    channel_id: int
    user_id: int | None
    """Whoever is yet to be told how it ended."""
    version_id: int
    report: str | None = None
    """None until it has finished."""


class Workshop(Repository):
    """Whoever adds or deletes a version holds the server's lock."""

    async def add(self, version: SetVersion, source: str) -> None:
        await self._insert_if_new(card_sets.name, {"digest": version.digest, "source": source})
        version.id = await self._insert(version)

    async def get(self, version_id: int) -> SetVersion | None:
        """Of any server, and even if it has been deleted."""
        return await self._first(SetVersion, _BY_ID, version_id=version_id)

    async def sets(self, guild_id: int) -> list[SetVersion]:
        """The latest version of each, the newest first."""
        return await self._readable(SetVersion, _LATEST, guild_id=guild_id)

    async def versions(self, guild_id: int, name: str) -> list[SetVersion]:
        """The newest first."""
        query = select(set_versions).where(_named(guild_id, name))
        return await self._readable(SetVersion, query.order_by(set_versions.c.id.desc()))

    async def is_in_use(self, version_id: int) -> bool:
        query = select(set_versions.c.id).where(set_versions.c.id == version_id, _IN_USE)
        return await self._value(query) is not None

    async def delete(self, guild_id: int, name: str, *, up_to: int | None = None) -> None:
        """A whole set, or its versions `up_to` some number."""
        earlier = [] if up_to is None else [set_versions.c.number <= up_to]
        await self._delete(and_(_named(guild_id, name), *earlier))

    async def forget(self, user_id: int) -> None:
        """Delete a person's sets. What is still in use stays, under no name."""
        theirs = set_versions.c.owner_id == user_id
        await self._unname(await self._ids(theirs))
        await self._delete(theirs)
        unowned = {"owner_id": None, "owner_name": FORGOTTEN, "name": NO_LONGER_KEPT}
        await self._run(update(set_versions).where(theirs).values(unowned))
        await self._run(delete(set_tests).where(set_tests.c.user_id == user_id))
        removals = rulings.c.deed == REMOVE_SET, rulings.c.subject_id == user_id
        await self._run(update(rulings).where(*removals).values(summary=REMOVED_A_SET))

    async def drop_unused(self) -> None:
        """Those on this process's servers that have been deleted, and that nothing live has."""
        await self._drop_unused(*self._ours(set_versions.c.guild_id))

    async def drop_cards(self, digests: Collection[str]) -> None:
        """Those of them that no match and no version has."""
        if sound := [each for each in digests if isinstance(each, str)]:
            unused = (
                ~exists().where(column == card_sets.c.digest)
                for column in (matches.c.card_set, set_versions.c.digest)
            )
            await self._run(delete(card_sets).where(card_sets.c.digest.in_(sound), *unused))

    async def begin_test(self, test: SetTest) -> None:
        test.id = await self._insert(test)

    async def finish_test(self, test: SetTest) -> None:
        """Store its report in place of any earlier one."""
        earlier = set_tests.c.version_id == test.version_id, set_tests.c.id < test.id
        await self._run(delete(set_tests).where(*earlier))
        await self._run(update(set_tests).where(set_tests.c.id == test.id), report=test.report)

    async def close_test(self, test_id: int) -> None:
        """Its outcome has been told. Only a report is worth keeping."""
        this = set_tests.c.id == test_id
        await self._run(delete(set_tests).where(this, set_tests.c.report.is_(None)))
        await self._run(update(set_tests).where(this), user_id=None)

    async def open_test(self, test_id: int) -> SetTest | None:
        query = select(set_tests).where(set_tests.c.id == test_id, _UNTOLD)
        return next(iter(await self._readable(SetTest, query)), None)

    async def open_tests(self) -> list[SetTest]:
        """Those on this process's servers whose outcome has not been told."""
        untold = _UNTOLD, *self._ours(set_tests.c.guild_id)
        return await self._readable(SetTest, select(set_tests).where(*untold))

    async def report(self, version_id: int) -> str | None:
        finished = set_tests.c.version_id == version_id, set_tests.c.report.is_not(None)
        report: str | None = await self._value(select(set_tests.c.report).where(*finished))
        return report

    async def _delete(self, which: ColumnElement[bool]) -> None:
        these = set_versions.c.id.in_(await self._ids(which))
        await self._run(update(set_versions).where(these).values(deleted=True))
        await self._drop_unused(these)

    async def _ids(self, which: ColumnElement[bool]) -> list[int]:
        return await self._column(select(set_versions.c.id).where(which))

    async def _drop_unused(self, *only: ColumnElement[bool]) -> None:
        query = select(*set_versions.c["id", "digest"]).where(DELETED, ~_IN_USE, *only)
        if unused := dict(await self._rows(query)):
            await self._unname(list(unused))
            await self._run(delete(set_versions).where(set_versions.c.id.in_(unused)))
            await self.drop_cards(set(unused.values()))

    async def _unname(self, ids: Collection[int]) -> None:
        """Take these versions' titles out of matches and leagues."""
        for change in (
            update(matches).where(matches.c.set_version.in_(ids)).values(NEXT_REVISION),
            update(leagues).where(leagues.c.set_version.in_(ids)),
        ):
            await self._run(change.values(set_title=NO_LONGER_KEPT))


def _named(guild_id: int, name: str) -> ColumnElement[bool]:
    return and_(set_versions.c.guild_id == guild_id, set_versions.c.name == name, _KEPT)
