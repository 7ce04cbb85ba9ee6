"""Each server's settings, and what its moderators have done."""

from pydantic import Field
from sqlalchemy import delete, select, union

from storage.repository import AsJson, Record, Repository, Time, holds_a_time
from storage.schema import OWNED_BY_A_GUILD, guilds, rulings

LEFT_GUILDS = select(guilds.c.id).where(holds_a_time(guilds.c.left_at))


class Guild(Record):
    table = "guilds"
    expendable = frozenset(guilds.c.keys()) - {"id"}

    id: int
    moderator_role: int | None = None
    channels: AsJson[list[int] | None] = None
    """Where matches may be opened, or None for anywhere."""
    left_at: Time | None = None
    """When the bot was removed from it."""
    open_leagues: bool = False
    """Whether anyone may open a league, and not moderators alone."""
    threads: int = 0
    """How many numbers have been given out for threads' names."""
    open_workshop: bool = True
    """Whether anyone may upload a card set. Moderators always may."""
    workshop_role: int | None = None
    """Where not everyone may, a role whose members may."""


class Ruling(Record):
    """Something that a moderator has done, or has yet to confirm."""

    table = "rulings"

    id: int = Field(default=0, exclude=True)
    guild_id: int
    channel_id: int
    match_id: int | None = None
    moderator_id: int | None
    moderator_name: str
    deed: str
    """Which of the moderators' actions it is."""
    target: int | None = None
    """The seat, turn, role or channel that the action is about."""
    subject_id: int | None = None
    subject_name: str = ""
    """Whoever is given a seat."""
    former_id: int | None = None
    former_name: str = ""
    """Whoever loses it."""
    reason: str = ""
    summary: str | None = None
    """What was done, in words that name nobody. None until it has been done."""
    at: Time


class Guilds(Repository):
    async def get(self, guild_id: int) -> Guild:
        query = select(guilds).where(guilds.c.id == guild_id)
        return await self._first(Guild, query) or Guild(id=guild_id)

    async def save(self, guild: Guild) -> None:
        await self._put(guild)

    async def next_thread_number(self, guild_id: int) -> int:
        guild = await self.get(guild_id)
        guild.threads += 1
        await self.save(guild)
        return guild.threads

    async def presence(self) -> dict[int, bool]:
        """Every server that anything is stored for, and whether the bot was last seen in it."""
        columns = [guilds.c.id, *(table.c.guild_id for table in OWNED_BY_A_GUILD)]
        in_use = (
            select(each).where(each.is_not(None), *self._ours(each)).distinct() for each in columns
        )
        known = await self._column(union(*in_use))
        left = set(await self._column(LEFT_GUILDS))
        sound = sorted(each for each in known if isinstance(each, int))
        return {guild_id: guild_id not in left for guild_id in sound}

    async def save_ruling(self, ruling: Ruling) -> None:
        if ruling.id:
            await self._update(ruling, ruling.id)
        else:
            ruling.id = await self._insert(ruling)

    async def ruling(self, ruling_id: int) -> Ruling | None:
        query = select(rulings).where(rulings.c.id == ruling_id)
        return next(iter(await self._readable(Ruling, query)), None)

    async def drop_unconfirmed(self, guild_id: int, before: float) -> None:
        lapsed = rulings.c.summary.is_(None), rulings.c.at < before
        await self._run(delete(rulings).where(rulings.c.guild_id == guild_id, *lapsed))

    async def rulings(self, guild_id: int) -> list[Ruling]:
        """Those that were carried out, the newest first."""
        query = (
            select(rulings)
            .where(rulings.c.guild_id == guild_id, rulings.c.summary.is_not(None))
            .order_by(rulings.c.at.desc(), rulings.c.id.desc())
        )
        return await self._readable(Ruling, query)
