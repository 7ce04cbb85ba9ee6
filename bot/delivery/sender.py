"""Turns each kind of letter into messages. One that play has overtaken is dropped or muted."""

import hashlib
import logging
from contextlib import suppress

import aiohttp
import discord

from bot.delivery import error_codes
from bot.referee import Referee
from bot.referee.match.notifications import (
    Ended,
    HandOff,
    LobbyChanged,
    Notice,
    Overdue,
    Prod,
    Reminder,
)
from bot.referee.match.outbox import Delivery
from bot.referee.play.snapshot import outlook_of
from bot.referee.timing import clocks
from bot.render_pool import Studio
from bot.ui import posts
from bot.ui.lobby import lobby
from bot.ui.message import Sheet
from storage import Outage, Status

_log = logging.getLogger(__name__)

_PASSING = (discord.HTTPException, aiohttp.ClientError, OSError, Outage)
"""Errors that are no fault of the letter's."""
_NONCE_BYTES = 12


class Dispatch:
    """One letter on its way. Any error from Discord that it cannot get round is the courier's."""

    def __init__(
        self, client: discord.Client, referee: Referee, studio: Studio, delivery: Delivery
    ) -> None:
        self._client, self._referee, self._studio = client, referee, studio
        self._letter, self._envelope = delivery.letter, delivery.envelope
        self._dossier, self._match = delivery.dossier, delivery.dossier.match
        # This needs no cache, from which an archived thread would be missing.
        self._channel = client.get_partial_messageable(self._match.channel_id)

    async def run(self) -> None:
        """A letter that cannot be written must not hold up those behind it for ever."""
        try:
            await self._deliver()
        except _PASSING:
            raise
        except Exception:
            _log.exception("Could not write a post of match %d", self._match.id)
            await self._post(posts.bare(self._match, []))

    async def _deliver(self) -> None:
        match self._letter:
            case LobbyChanged():
                await self._show_lobby()
            case HandOff() as letter:
                await self._hand_off(letter)
            case Notice() as letter:
                await self._post(posts.notice(self._match, letter))
            case Reminder() as letter if self._still_owed(letter):
                await self._remind(letter)
            case Overdue() as letter if self._still_owed(letter):
                await self._post(posts.overdue(self._match, letter))
            case Ended():
                await self._tell_watchers()

    async def _show_lobby(self) -> None:
        """Edit the lobby's message, or post another if that cannot be done."""
        match, sheet = self._match, lobby(self._match)
        if match.lobby_message_id:
            message = self._channel.get_partial_message(match.lobby_message_id)
            try:
                await message.edit(view=sheet.layout(), allowed_mentions=sheet.mentions())
            except discord.HTTPException as error:
                if error.code not in error_codes.POST_ANEW:
                    raise
            else:
                return
        if match.status is Status.LOBBY:
            sent = await self._post(lobby(match))
            await self._referee.note_lobby_message(match, sent.id)

    async def _hand_off(self, letter: HandOff) -> None:
        dossier, match = self._dossier, self._match
        if dossier.position is None or dossier.position.number != letter.until - 1:
            return  # A rewind has set its position aside.
        called = ((match.chairs[seat], decision) for seat, decision in letter.called.items())
        pings = [
            chair.user_id
            for chair, decision in called
            if chair.user_id and chair.decision == decision and match.status != Status.CALLED_OFF
        ]
        try:
            outlook = await outlook_of(dossier, None, range(letter.since, letter.until))
            sheet = await self._studio.draw_post(posts.hand_off, outlook, letter, pings)
        except Exception:
            _log.exception("Could not draw a post of match %d", match.id)
            sheet = posts.bare(match, pings)
        await self._post(sheet)

    def _still_owed(self, letter: Reminder | Overdue) -> bool:
        chair = self._match.chairs[letter.seat]
        return chair.clock is not None and chair.decision == letter.decision

    async def _remind(self, letter: Reminder) -> None:
        match = self._match
        user_id = match.chairs[letter.seat].user_id
        assert user_id
        if letter.prod is not Prod.TURN and await self._has_left(user_id):
            async with self._referee.sitting(match.channel_id, match.id) as sitting:
                clocks.declare_overdue(sitting, letter.seat, gone=True)
            return
        told = await self._whisper(user_id, posts.private_reminder(match, letter))
        if not told and letter.prod is not Prod.TURN:
            await self._post(posts.reminder(match, letter))

    async def _tell_watchers(self) -> None:
        text = posts.privately_ended(self._match)
        untold = [each for each in self._match.watchers if not await self._whisper(each, text)]
        if untold:
            await self._post(posts.ended(self._match, untold))

    async def _has_left(self, user_id: int) -> bool:
        """Without a privileged intent, asking is the only way to learn this."""
        try:
            await self._client.http.get_member(self._match.guild_id, user_id)
        except discord.HTTPException as error:
            return error.code in error_codes.NO_SUCH_PERSON
        return False

    async def _whisper(self, user_id: int, text: str) -> bool:
        """Send a DM to someone who has asked for them. Returns whether it went."""
        if self._dossier.person(user_id).dms:
            with suppress(discord.HTTPException):
                inbox = await self._client.create_dm(discord.Object(user_id))
                silent = self._all_asleep([user_id])
                await inbox.send(text, nonce=self._nonce(user_id), silent=silent)
                return True
        return False

    async def _post(self, sheet: Sheet) -> discord.Message:
        try:
            return await self._send(sheet)
        except discord.HTTPException as error:
            if error.code not in error_codes.BAD_CONTENT:
                raise
            _log.warning("Discord refused a post of match %d: %s", self._match.id, error)
            return await self._send(posts.bare(self._match, sheet.pings))

    async def _send(self, sheet: Sheet) -> discord.Message:
        return await self._channel.send(
            view=sheet.layout(),
            files=sheet.files(),
            allowed_mentions=sheet.mentions(),
            nonce=self._nonce(self._channel.id),
            silent=self._all_asleep(sheet.pings),
        )

    def _nonce(self, recipient: int) -> str:
        """Discord drops a repeat of this. The id alone recurs after a backup is restored."""
        letter = f"{self._envelope.id} {self._envelope.at} {recipient}"
        return hashlib.blake2b(letter.encode(), digest_size=_NONCE_BYTES).hexdigest()

    def _all_asleep(self, user_ids: list[int]) -> bool:
        """In quiet hours a ping leaves its mark, but sounds no phone."""
        now, people = self._dossier.now, map(self._dossier.person, user_ids)
        return bool(user_ids) and all(clocks.after_quiet_hours(each, now) > now for each in people)
