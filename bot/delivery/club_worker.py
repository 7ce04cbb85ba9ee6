"""Starts the work of each league and challenge when the scheduler finds that it is due."""

import logging
from contextlib import suppress
from http import HTTPStatus

import aiohttp
import discord

from bot.club import league_progress
from bot.delivery import error_codes
from bot.delivery.league_worker import LeagueWorker
from bot.delivery.transport import Sending
from bot.jobs import KeyedJobs
from bot.ui.club import challenges
from storage import Conflict, Outage
from storage.club.leagues import League, Stage

_log = logging.getLogger(__name__)
_AFTER_A_FAILURE, _AFTER_A_REFUSAL = 60, 3600
"""Seconds. Discord bans a host that keeps being forbidden."""


class ClubWorker:
    def __init__(self, sending: Sending) -> None:
        self._sending, self._referee = sending, sending.referee
        self.leagues, self._challenges = KeyedJobs(self._run_league), KeyedJobs(self._lapse)
        self._referee.scheduler.other_work.append(self._start_what_is_due)

    async def finish(self) -> None:
        await self.leagues.finish_all()
        await self._challenges.finish_all()

    async def close(self) -> None:
        await self.leagues.close()
        await self._challenges.close()

    async def _start_what_is_due(self) -> float | None:
        async with self._referee.database.transaction() as store:
            leagues, lapses = await store.leagues.due_times(), await store.challenges.due_times()
        now, later = self._referee.clock(), []
        for jobs, times in ((self.leagues, leagues), (self._challenges, lapses)):
            for key, due_at in times.items():
                if due_at <= now:
                    jobs.request(key)
                else:
                    later.append(due_at)
        return min(later, default=None)

    async def _run_league(self, league_id: int) -> None:
        try:
            if wait := await self._try_league(league_id):
                await league_progress.rest(self._referee, league_id, self._referee.clock() + wait)
        except Conflict:
            self.leagues.request(league_id)
        except Outage as outage:
            _log.error("League %d has to wait, as %s", league_id, outage)
            self.leagues.request_later(league_id, _AFTER_A_FAILURE)

    async def _try_league(self, league_id: int) -> float | None:
        """Returns how long to wait before another try, if this one failed."""
        work = None
        try:
            if work := await league_progress.next_work(self._referee, league_id):
                await LeagueWorker(self._sending, work).run()
        except discord.HTTPException as error:
            _log.warning("Discord refused a request of league %d: %s", league_id, error)
            if work and error.code in error_codes.PLACE_GONE:
                await self._abandon(work.league)
                return None
            refused = error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN)
            return _AFTER_A_REFUSAL if refused else _AFTER_A_FAILURE
        except (aiohttp.ClientError, OSError) as error:
            _log.warning("League %d could not reach Discord: %r", league_id, error)
            return _AFTER_A_FAILURE
        except Outage:
            raise
        except Exception:
            _log.exception("League %d has a fault", league_id)
            return _AFTER_A_REFUSAL
        return None

    async def _abandon(self, league: League) -> None:
        """Its channel has been deleted."""
        if league.ended_at is None:
            ending = {"stage": Stage.CANCELLED, "ended_at": self._referee.clock()}
            await league_progress.note(self._referee, league, **ending)
        await league_progress.rest(self._referee, league.id, None)

    async def _lapse(self, challenge_id: int) -> None:
        try:
            await self._close_challenge(challenge_id)
        except Outage as outage:
            _log.error("Challenge %d has to wait, as %s", challenge_id, outage)
            self._challenges.request_later(challenge_id, _AFTER_A_FAILURE)

    async def _close_challenge(self, challenge_id: int) -> None:
        """Its buttons already refuse, so nothing is lost if its message cannot be edited."""
        async with self._referee.database.transaction() as store:
            challenge = await store.challenges.get(challenge_id)
        if challenge and challenge.message_id:
            channel = self._sending.client.get_partial_messageable(challenge.channel_id)
            with suppress(discord.HTTPException):
                await channel.get_partial_message(challenge.message_id).edit(
                    content=challenges.closed(challenge, "has lapsed"),
                    view=None,
                    allowed_mentions=discord.AllowedMentions.none(),
                )
        async with self._referee.database.transaction() as store:
            await store.challenges.delete(challenge_id)
