"""Delivers the outbox: at least once, and in order within each channel."""

import logging
from collections import Counter
from http import HTTPStatus

import discord

from bot.delivery import error_codes
from bot.delivery.sender import Dispatch
from bot.jobs import Errands
from bot.referee import Referee, guilds
from bot.render_pool import Studio
from storage import Outage

_log = logging.getLogger(__name__)

_FIRST_RETRY = 10
_SLOWEST_RETRY = 600


class Courier:
    def __init__(self, client: discord.Client, referee: Referee, studio: Studio) -> None:
        self.rounds = Errands(self._deliver_all)
        self._client, self._referee, self._studio = client, referee, studio
        self._failures = Counter[int]()
        self._parked: set[int] = set()
        self._sent: set[int] = set()
        """Envelopes that have gone, but that an outage has kept in the outbox."""

    async def is_shut_out_of(self, channel_id: int) -> bool:
        """Someone is active in a channel, so try again whatever it has not been told."""
        if channel_id in self._failures or channel_id in self._parked:
            self.rounds.request(channel_id)
            await self.rounds.finish(channel_id)
        return channel_id in self._parked

    async def _deliver_all(self, channel_id: int) -> None:
        mail = self._referee.mail
        self._parked.discard(channel_id)
        try:
            while delivery := await mail.next_for(channel_id):
                if delivery.envelope.id not in self._sent:
                    await Dispatch(self._client, self._referee, self._studio, delivery).run()
                    self._sent.add(delivery.envelope.id)
                await mail.done_with(delivery)
                self._sent.remove(delivery.envelope.id)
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
        elif error.code in error_codes.SHUT_OUT or error.status == HTTPStatus.FORBIDDEN:
            # Discord bans a host that keeps being forbidden, so this waits for a sign of life.
            self._parked.add(channel_id)
        else:
            self._retry(channel_id)

    def _retry(self, channel_id: int) -> None:
        delay = min(_FIRST_RETRY * 2 ** self._failures[channel_id], _SLOWEST_RETRY)
        self._failures[channel_id] += 1
        self.rounds.request_later(channel_id, delay)
