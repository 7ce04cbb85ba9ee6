"""Delivers the outbox: at least once, and in order within each channel."""

import logging
from collections import Counter
from http import HTTPStatus

import discord

from bot.delivery import error_codes
from bot.delivery.sender import NotificationSender
from bot.jobs import KeyedJobs
from bot.referee import Referee, guilds
from bot.render_pool import RenderPool
from storage import Outage

_log = logging.getLogger(__name__)

_FIRST_RETRY = 10
_SLOWEST_RETRY = 600


class OutboxWorker:
    def __init__(self, client: discord.Client, referee: Referee, render_pool: RenderPool) -> None:
        self.jobs = KeyedJobs(self._deliver_all)
        self._client, self._referee, self._render_pool = client, referee, render_pool
        self._failures = Counter[int]()
        self._blocked: set[int] = set()
        self._sent: set[int] = set()
        """Rows that have gone, but that an outage has kept in the outbox."""

    async def is_blocked_in(self, channel_id: int) -> bool:
        """Someone is active in a channel, so try again whatever it has not been told."""
        if channel_id in self._failures or channel_id in self._blocked:
            self.jobs.request(channel_id)
            await self.jobs.finish(channel_id)
        return channel_id in self._blocked

    async def _deliver_all(self, channel_id: int) -> None:
        outbox = self._referee.outbox
        self._blocked.discard(channel_id)
        try:
            while pending := await outbox.next_for(channel_id):
                if pending.row.id not in self._sent:
                    await NotificationSender(
                        self._client, self._referee, self._render_pool, pending
                    ).run()
                    self._sent.add(pending.row.id)
                await outbox.remove(pending)
                self._sent.remove(pending.row.id)
                del self._failures[channel_id]
        except discord.HTTPException as error:
            _log.warning("Could not post in channel %d: %s", channel_id, error)
            await self._take_refusal(channel_id, error)
        except Outage as outage:
            _log.error("The posts of channel %d have to wait, as %s", channel_id, outage)
            self._retry(channel_id)
        except Exception:
            _log.exception("Could not post in channel %d", channel_id)
            self._retry(channel_id)

    async def _take_refusal(self, channel_id: int, error: discord.HTTPException) -> None:
        if error.code in error_codes.PLACE_GONE:
            await guilds.channel_gone(self._referee, channel_id)
        elif error.code in error_codes.BLOCKED or error.status == HTTPStatus.FORBIDDEN:
            # Discord bans a host that keeps being forbidden, so this waits for a sign of life.
            self._blocked.add(channel_id)
        else:
            self._retry(channel_id)

    def _retry(self, channel_id: int) -> None:
        delay = min(_FIRST_RETRY * 2 ** self._failures[channel_id], _SLOWEST_RETRY)
        self._failures[channel_id] += 1
        self.jobs.request_later(channel_id, delay)
