"""The Discord client, and the lifetime of everything that it needs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.delivery.club_worker import ClubWorker
from bot.delivery.transport import Sending
from bot.delivery.welcome import greet
from bot.delivery.worker import OutboxWorker
from bot.delivery.workshop_worker import WorkshopWorker
from bot.hosting.backups import Backups
from bot.late_pictures import LatePictures
from bot.referee import Referee, guilds
from bot.referee.history.review import Reviews
from bot.referee.time_units import DAY
from bot.referee.timing.scheduler import RetentionPolicy
from bot.request_gate import RequestGate
from bot.settings import Settings
from bot.sharding import identify
from bot.startup.command_sync import sync_if_changed
from bot.ui.base.command_links import NO_LINKS, CommandLinks
from bot.workers.pictures import Pictures
from bot.workers.pool import WorkerPool
from storage import Conflict, Database, Outage

_log = logging.getLogger(__name__)

_BETWEEN_TRIES = 10


def _now() -> float:
    """Rounded, or a timer could fire a microsecond before the time that it was set for."""
    return round(discord.utils.utcnow().timestamp(), 2)


class Unjinxed(discord.AutoShardedClient):
    referee: Referee
    outbox_worker: OutboxWorker
    club_worker: ClubWorker
    workshop_worker: WorkshopWorker
    workers: WorkerPool
    pictures: Pictures
    reviews: Reviews

    def __init__(self, settings: Settings) -> None:
        shards = settings.own_shards
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        if shards:
            self.shard_count, self.shard_ids = shards.count, list(shards.ids)
        self.settings, self.links = settings, NO_LINKS
        self.has_connected = self._closing = False
        self._offline_shards: set[int] = set(shards.ids if shards else ())
        self._identify_buckets = 0
        self._services = AsyncExitStack()
        self._recording = asyncio.Lock()
        # A flood is load in real time, also where a stand-in holds the calendar still.
        self.gate = RequestGate(perf_counter, settings.actions_per_second)
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
        )

    async def setup_hook(self) -> None:
        self.workers = WorkerPool(self.settings.workers or 0)
        think = partial(self.workers.run, slow=True)
        self.pictures, self.reviews = Pictures(self.workers), Reviews(think)
        self.late_pictures = LatePictures(at_once=2 * self.workers.tolerable_backlog)
        finished = self.settings.keep_finished_days
        database = await Database.open(self.settings.database)
        database.shards = self.settings.own_shards
        self.referee = Referee(
            database,
            clock=_now,
            on_mail=lambda channel_id: self.outbox_worker.jobs.request(channel_id),
            retention=RetentionPolicy(
                finished=finished * DAY if finished else None,
                after_leaving=self.settings.keep_after_leaving_days * DAY,
            ),
            matches_per_server=self.settings.matches_per_server,
            think=think,
            is_held_up=lambda queue: self.outbox_worker.is_held_up(queue),
        )
        self.links = CommandLinks(await sync_if_changed(self.tree, self.referee.database))
        sending = Sending(self, self.referee, self.pictures, self.links, self.reviews)
        self.workshop_worker = WorkshopWorker(sending, self.settings.workers)
        self.outbox_worker, self.club_worker = OutboxWorker(sending), ClubWorker(sending)
        await self.referee.downtime.start()
        if not isinstance(self.settings.database, Path):
            await self._services.enter_async_context(self.referee.peers.listening())
        await self._start_hosting_services()
        await self.referee.resume()
        await self.workshop_worker.resume()

    async def _start_hosting_services(self) -> None:
        settings, backups = self.settings, None
        # Of the processes that share a database, one is enough.
        if settings.backup_plan and (not settings.own_shards or 0 in settings.own_shards.ids):
            backups = Backups(settings.database, settings.backup_plan, _now)
            self._services.push_async_callback(backups.close)
            backups.start()
        if settings.metrics_port:
            # A web server and Prometheus are memory that most hosts have no use for.
            from bot.hosting.monitoring import Monitoring

            monitoring = Monitoring(self.referee, self.gate, self.workers, backups)
            serving = monitoring.serving(str(settings.metrics_address), settings.metrics_port)
            await self._services.enter_async_context(serving)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """A new session lists its servers afresh, but discord.py keeps those of the old one."""
        for guild in self.guilds:
            if guild.shard_id == shard_id:
                self._connection._remove_guild(guild)
        if not self.settings.own_shards:
            await super().before_identify_hook(shard_id, initial=initial)
            return
        if not self._identify_buckets:
            *_, limits = await self.http.get_bot_gateway()
            self._identify_buckets = limits["max_concurrency"]
        bucket = (shard_id or 0) % self._identify_buckets
        await identify.wait_for_turn(self.referee.database, bucket, _now)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.has_connected = True
        self._offline_shards.discard(shard_id)
        if not self._offline_shards:
            self.referee.downtime.connected()
            self.referee.scheduler.run_now()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline_shards.add(shard_id)
        self.referee.downtime.disconnected()

    async def on_shard_ready(self, shard_id: int) -> None:
        """A server that is only unavailable is still listed, and so is not taken to be left."""
        await self.on_shard_connect(shard_id)
        present, shards = {guild.id for guild in self.guilds}, self.shard_count or 1
        await self._record(
            lambda: guilds.reconcile_guilds(
                self.referee, present, lambda guild_id: (guild_id >> 22) % shards == shard_id
            )
        )

    async def on_guild_channel_update(
        self, _before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.outbox_worker.retry_in(after.guild.id)

    # Without the members intent, the only member whose changes are told is the bot.
    on_guild_role_update = on_member_update = on_guild_channel_update

    async def on_raw_thread_update(self, payload: discord.RawThreadUpdateEvent) -> None:
        self.outbox_worker.retry_in(payload.guild_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._record(lambda: guilds.note_presence(self.referee, guild.id, present=True))
        await greet(guild, self.links)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._record(lambda: guilds.note_presence(self.referee, guild.id, present=False))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._record(lambda: guilds.channel_gone(self.referee, channel.id))

    async def on_raw_thread_delete(self, payload: discord.RawThreadDeleteEvent) -> None:
        await self._record(lambda: guilds.channel_gone(self.referee, payload.thread_id))

    async def _record(self, store_it: Callable[[], Awaitable[None]]) -> None:
        """Discord tells of an event only once, so events wait out an outage, in their order."""
        async with self._recording:
            while not self._closing:
                try:
                    await store_it()
                    return
                except Conflict:
                    continue
                except Outage as outage:
                    _log.warning("A change to a server or channel has to wait, as %s", outage)
                await asyncio.sleep(_BETWEEN_TRIES)

    async def wind_down(self) -> None:
        """Take nothing new, and finish the answers, computers' moves and posts under way."""
        await self.gate.close()
        if hasattr(self, "outbox_worker"):
            await self.workshop_worker.close()
            await self.referee.computers.finish_all()
            await self.club_worker.finish()
            await self.outbox_worker.jobs.finish_all()
            await self.referee.peers.finish()
            await self.late_pictures.finish()

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """discord.py goes on telling of its shards while it closes, when the database is shut."""
        if not self._closing:
            super().dispatch(event, *args, **kwargs)

    async def close(self) -> None:
        self._closing = True
        await self._services.aclose()
        if hasattr(self, "outbox_worker"):
            await self.workshop_worker.close()
            await self.club_worker.close()
            await self.outbox_worker.jobs.close()
        if hasattr(self, "referee"):
            await self.referee.close()
        if hasattr(self, "workers"):
            self.late_pictures.close()
            await self.workers.close()
        await super().close()


Interaction: TypeAlias = discord.Interaction[Unjinxed]
