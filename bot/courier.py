"""Delivers the outbox: at least once, and in order within each channel."""

import logging
from collections import Counter
from http import HTTPStatus

import aiohttp
import discord

from bot.errands import Errands
from bot.referee import Referee
from bot.referee.letters import HandOff, LobbyChanged, Notice
from bot.referee.mail import Delivery
from bot.referee.outlook import outlook_of
from bot.studio import Studio
from bot.ui import posts
from bot.ui.lobby import lobby
from bot.ui.sheet import Sheet

_log = logging.getLogger(__name__)

_FIRST_RETRY = 10
_SLOWEST_RETRY = 600
_UNKNOWN_MESSAGE = 10008
_TOO_OLD_TO_EDIT = 30046


class Courier:
    def __init__(self, client: discord.Client, referee: Referee, studio: Studio) -> None:
        self.rounds = Errands(self._deliver_all)
        self._client = client
        self._referee = referee
        self._studio = studio
        self._failures = Counter[int]()

    def heard_from(self, channel_id: int) -> None:
        """Someone is active in a channel, so try again anything that could not be delivered."""
        if channel_id in self._failures:
            self.rounds.request(channel_id)

    async def _deliver_all(self, channel_id: int) -> None:
        mail = self._referee.mail
        while delivery := await mail.next_for(channel_id):
            try:
                await self._deliver(delivery)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                if self._worth_keeping(channel_id, error):
                    return
            except Exception:
                _log.exception("Dropped a post of match %d", delivery.envelope.match_id)
            await mail.done_with(delivery)
            del self._failures[channel_id]

    def _worth_keeping(self, channel_id: int, error: Exception) -> bool:
        """Plan another try, unless the same letter could never get through."""
        status = error.status if isinstance(error, discord.HTTPException) else None
        _log.warning("Could not post in channel %d: %s", channel_id, error)
        if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND):
            return False
        delay = min(_FIRST_RETRY * 2 ** self._failures[channel_id], _SLOWEST_RETRY)
        self._failures[channel_id] += 1
        # Discord bans a host that keeps being forbidden, so that waits for a sign of life.
        if status != HTTPStatus.FORBIDDEN:
            self.rounds.request_later(channel_id, delay)
        return True

    async def _deliver(self, delivery: Delivery) -> None:
        dossier = delivery.dossier
        match delivery.letter:
            case LobbyChanged():
                await self._show_lobby(delivery)
            case HandOff() as letter:
                outlook = await outlook_of(dossier, None, letter.since, letter.until)
                await self._send(delivery, await self._studio.draw(posts.hand_off, outlook, letter))
            case Notice() as letter:
                await self._send(delivery, posts.notice(dossier.match, letter))

    async def _show_lobby(self, delivery: Delivery) -> None:
        """Edit the lobby's message, or post another if that cannot be done."""
        match = delivery.dossier.match
        if match.lobby_message_id:
            message = self._channel(delivery).get_partial_message(match.lobby_message_id)
            sheet = lobby(match)
            try:
                await message.edit(view=sheet.layout(), allowed_mentions=sheet.mentions())
            except discord.HTTPException as error:
                if error.code not in (_UNKNOWN_MESSAGE, _TOO_OLD_TO_EDIT):
                    raise
            else:
                return
        sent = await self._send(delivery, lobby(match))
        await self._referee.note_lobby_message(match, sent.id)

    async def _send(self, delivery: Delivery, sheet: Sheet) -> discord.Message:
        return await self._channel(delivery).send(
            view=sheet.layout(),
            files=sheet.files(),
            allowed_mentions=sheet.mentions(),
            nonce=delivery.envelope.id,
        )

    def _channel(self, delivery: Delivery) -> discord.PartialMessageable:
        """Needs no cache, in which an archived thread would be missing."""
        return self._client.get_partial_messageable(
            delivery.envelope.channel_id, guild_id=delivery.dossier.match.guild_id
        )
