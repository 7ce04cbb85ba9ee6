"""Delivers the outbox: at least once, and in order within each queue.

A channel has a queue for its posts, and a person has one for their DMs.
"""

import logging
from http import HTTPStatus

import discord

from bot.delivery import error_codes
from bot.delivery.sender import NotificationSender
from bot.delivery.transport import Progress, Sending
from bot.jobs import KeyedJobs
from bot.referee import guilds
from storage import Conflict, Outage

_log = logging.getLogger(__name__)

_FIRST_RETRY = 10
_SLOWEST_RETRY = 600


class OutboxWorker:
    def __init__(self, sending: Sending) -> None:
        self.jobs = KeyedJobs(self._deliver_all)
        self._sending, self._referee = sending, sending.referee
        self._unfinished: dict[int, Progress] = {}
        """By queue, how far its first notification has got."""
        self._blocked: dict[int, int] = {}
        """The server of each channel that refuses the bot's posts."""

    def retry_in(self, guild_id: int) -> None:
        """A permission may have been mended there, in a role, a channel or a thread."""
        for channel_id, its_guild in self._blocked.items():
            if its_guild == guild_id:
                self.jobs.request(channel_id)

    async def is_blocked_in(self, channel_id: int) -> bool:
        """Whether the bot is kept from posting there, after one more try."""
        if self.is_held_up(channel_id):
            self.jobs.request(channel_id)
            await self.jobs.finish(channel_id)
        return channel_id in self._blocked

    def is_held_up(self, queue: int) -> bool:
        progress = self._unfinished.get(queue)
        return queue in self._blocked or bool(progress and progress.failures)

    async def _deliver_all(self, queue: int) -> None:
        outbox = self._referee.outbox
        self._blocked.pop(queue, None)
        guild_id = 0
        try:
            while pending := await outbox.next_for(queue):
                guild_id, progress = pending.loaded.match.guild_id, self._unfinished.get(queue)
                if progress is None or progress.row_id != pending.row.id:
                    progress = self._unfinished[queue] = Progress(pending.row.id)
                if instead := await NotificationSender(self._sending, pending, progress).run():
                    await outbox.move_to_channel(pending, instead)
                    self.jobs.request(pending.loaded.match.channel_id)
                else:
                    await outbox.remove(pending)
            self._unfinished.pop(queue, None)
        except discord.HTTPException as error:
            _log.warning("Could not post in channel %d: %s", queue, error)
            await self._take_refusal(queue, guild_id, error)
        except Conflict:
            self.jobs.request(queue)
        except Outage as outage:
            _log.error("The posts of channel %d have to wait, as %s", queue, outage)
            self._retry_later(queue)
        except Exception:
            _log.exception("Could not post in channel %d", queue)
            self._retry_later(queue)

    async def _take_refusal(
        self, channel_id: int, guild_id: int, error: discord.HTTPException
    ) -> None:
        if error.code in error_codes.PLACE_GONE:
            self._unfinished.pop(channel_id, None)
            await guilds.channel_gone(self._referee, channel_id)
        elif error.code in error_codes.BLOCKED or error.status == HTTPStatus.FORBIDDEN:
            # Discord bans a host that keeps being forbidden, so this waits for a sign of life.
            self._blocked[channel_id] = guild_id
        else:
            self._retry_later(channel_id)

    def _retry_later(self, queue: int) -> None:
        progress = self._unfinished.setdefault(queue, Progress())
        self.jobs.request_later(queue, min(_FIRST_RETRY * 2**progress.failures, _SLOWEST_RETRY))
        progress.failures += 1
