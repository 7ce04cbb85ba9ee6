"""Takes one league's work to Discord: its threads, its own message, and its crowning."""

import logging
import re
from contextlib import suppress

import discord

from bot.club import league_progress, standings
from bot.club.league_progress import Work
from bot.delivery import error_codes, threads
from bot.delivery.threads import ThreadHome
from bot.delivery.transport import Sending, nonce_of
from bot.referee import Refusal
from bot.ui.base.message import MessageLayout, Ping
from bot.ui.club import leagues
from games import GAMES
from storage.club.leagues import Pairing, Stage

_log = logging.getLogger(__name__)
_AFTER_TROUBLE = 10 * 60
_THREAD_NUMBER = re.compile(r"#(\d+)(?: · |$)")


class LeagueWorker:
    def __init__(self, sending: Sending, work: Work) -> None:
        self._client, self._referee = sending.client, sending.referee
        self._sending, self._work, self._league = sending, work, work.league
        self._channel = sending.client.get_partial_messageable(work.league.channel_id)

    async def run(self) -> None:
        league, again_at = self._league, self._work.more_at
        try:
            await self._open_matches()
        except Refusal as refusal:
            again_at = self._referee.clock() + _AFTER_TROUBLE
            await self._note_trouble(str(refusal))
        else:
            await self._note_trouble("")
        await self._show()
        if league.stage is Stage.FINISHED:
            await self._crown()
        await league_progress.rest(self._referee, league.id, again_at, seen=league.changes)

    async def _open_matches(self) -> None:
        league, work = self._league, self._work
        if not work.to_open:
            return
        await self._referee.check_room(league.guild_id)
        home = self._client.get_channel(league.home_id) or await self._client.fetch_channel(
            league.home_id
        )
        assert isinstance(home, ThreadHome)
        made = await self._threads_made() if work.tried_before else {}
        for pairing in work.to_open:
            thread_id = made.get(pairing.thread_number or 0) or await self._make_thread(
                home, pairing
            )
            await league_progress.open_match(self._referee, league, pairing, thread_id)

    async def _make_thread(self, home: ThreadHome, pairing: Pairing) -> int:
        """One player's name must not hold up a league, so it is left out if AutoMod objects."""
        league, title = self._league, GAMES[self._league.game].title
        names = [standings.names(league)[each] for each in pairing.players]
        assert pairing.thread_number
        try:
            name = threads.name_for(league.name, pairing.thread_number, names)
            return (await threads.create(home, name, title)).id
        except threads.WordsRefused:
            return (
                await threads.create(home, threads.name_for(title, pairing.thread_number), title)
            ).id

    async def _threads_made(self) -> dict[int, int]:
        """By number. The bot may have stopped between making one and storing its id."""
        league, own_id = self._league, self._client.user and self._client.user.id
        active = await self._client.http.get_active_threads(league.guild_id)
        return {
            int(found[1]): int(each["id"])
            for each in active["threads"]
            if (int(each["parent_id"]), int(each["owner_id"])) == (league.home_id, own_id)
            and (found := _THREAD_NUMBER.search(each["name"].removeprefix(league.name)))
        }

    async def _crown(self) -> None:
        """And again, if a voided result changes who won."""
        league = self._league
        winners = [each.number for each in standings.champions(league)]
        if winners != league.crowned:
            await self._ping(leagues.crowning(league), f"crowning {winners} after {league.crowned}")
            await league_progress.note(self._referee, league, crowned=winners)

    async def _note_trouble(self, trouble: str) -> None:
        league, is_news = self._league, trouble and not self._league.trouble
        if trouble != league.trouble:
            await league_progress.note(self._referee, league, trouble=trouble)
        if is_news and league.organiser_id:
            with suppress(discord.HTTPException):
                await self._ping(
                    leagues.trouble(league, league.organiser_id), f"trouble {league.changes}"
                )

    async def _show(self) -> None:
        """A table whose picture cannot be drawn or sent is shown in words."""
        league, layout = self._league, leagues.message(self._league, in_words=False)
        if layout.requests:
            try:
                files = await self._sending.pictures.draw(
                    layout.requests, league.channel_id, urgent=False
                )
                await self._put(layout.with_pictures(files))
            except Exception as error:
                _log.warning("League %d is shown without its picture: %r", league.id, error)
            else:
                return
        await self._put(leagues.message(league, in_words=True))

    async def _put(self, layout: MessageLayout) -> None:
        """Edit the league's message, or post another if that cannot be done."""
        league, view = self._league, layout.view(self._sending.links)
        if league.message_id:
            try:
                await self._channel.get_partial_message(league.message_id).edit(
                    view=view,
                    attachments=layout.files(),
                    allowed_mentions=discord.AllowedMentions.none(),
                )
            except discord.HTTPException as error:
                if error.code not in error_codes.POST_ANEW - error_codes.BAD_CONTENT:
                    raise
            else:
                return
        nonce = self._nonce(f"message after {league.message_id}")
        posted = await self._channel.send(view=view, files=layout.files(), nonce=nonce)
        await league_progress.note(self._referee, league, message_id=posted.id)

    async def _ping(self, ping: Ping, kind: str) -> None:
        await self._channel.send(
            ping.text, view=ping.view(), allowed_mentions=ping.mentions(), nonce=self._nonce(kind)
        )

    def _nonce(self, kind: str) -> str:
        return nonce_of("league", self._league.id, self._league.channel_id, kind)
