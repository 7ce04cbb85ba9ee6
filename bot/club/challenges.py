"""One member's challenge to another, from being made to being answered."""

from bot.referee import Caller, Referee, Refusal
from bot.referee.match.change import server_lock
from bot.referee.seating import lobby
from bot.referee.time_units import DAY
from games import GAMES
from storage import Match, SeatHolder, Store
from storage.club.challenges import Challenge
from storage.terms import Terms

DAYS_TO_ANSWER = 3
MOST_UNANSWERED = 10
"""Of one challenger's, on one server."""


class Challenges:
    def __init__(self, referee: Referee, caller: Caller) -> None:
        self._referee, self._caller = referee, caller

    async def make(self, opponent_id: int, game: str) -> Challenge:
        """Whoever shows it reports back to `note_message`."""
        caller, now = self._caller, self._referee.clock()
        challenge = Challenge(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            game=game,
            challenger_id=caller.user_id,
            challenger_name=caller.name,
            opponent_id=opponent_id,
            due_at=now + DAYS_TO_ANSWER * DAY,
        )
        async with self._referee.database.transaction(server_lock(caller.guild_id)) as store:
            theirs = await store.challenges.involving(caller.user_id)
            _check_against(
                challenge,
                [each for each in theirs if each.guild_id == caller.guild_id and each.due_at > now],
            )
            await store.challenges.add(challenge)
        self._referee.scheduler.run_now()
        return challenge

    async def note_message(self, challenge: Challenge, message_id: int | None) -> None:
        """One that could not be shown is dropped, so that it can be made again."""
        async with self._referee.database.transaction() as store:
            if message_id:
                await store.challenges.note_message(challenge.id, message_id)
            else:
                await store.challenges.delete(challenge.id)

    async def to_accept(self, challenge_id: int) -> Challenge:
        async with self._referee.database.transaction() as store:
            challenge = await self._standing(store, challenge_id)
        if self._caller.user_id != challenge.opponent_id:
            raise Refusal("That is your own challenge. Decline withdraws it.")
        return challenge

    async def accept(self, challenge: Challenge, channel_id: int, parent_id: int | None) -> Match:
        """Accepting came before the commitment, and so cuts nothing."""
        caller = self._caller
        match = lobby.unopened(
            self._referee.clock(),
            guild_id=caller.guild_id,
            channel_id=channel_id,
            parent_id=parent_id,
            game=challenge.game,
            options=dict(GAMES[challenge.game].lobby_options),
            host_id=challenge.challenger_id,
            terms=Terms(rated=True, arranged=True),
            chairs=[
                SeatHolder(user_id=challenge.challenger_id, name=challenge.challenger_name),
                SeatHolder(user_id=caller.user_id, name=caller.name),
            ],
        )
        async with self._referee.arranging(match) as store:
            await self._standing(store, challenge.id)
            await store.challenges.delete(challenge.id)
        return match

    async def decline(self, challenge_id: int) -> Challenge:
        """Or, for the challenger, withdraw it."""
        async with self._referee.database.transaction(server_lock(self._caller.guild_id)) as store:
            challenge = await self._standing(store, challenge_id)
            await store.challenges.delete(challenge_id)
        return challenge

    async def _standing(self, store: Store, challenge_id: int) -> Challenge:
        caller, challenge = self._caller, await store.challenges.get(challenge_id)
        if (
            not challenge
            or challenge.guild_id != caller.guild_id
            or challenge.due_at <= self._referee.clock()
        ):
            raise Refusal(
                "That challenge has been answered, or has lapsed. Make one with /challenge."
            )
        if caller.user_id not in (challenge.challenger_id, challenge.opponent_id):
            raise Refusal("That challenge is to someone else. Make your own with /challenge.")
        return challenge


def _check_against(new: Challenge, unanswered: list[Challenge]) -> None:
    for old in unanswered:
        if old.game == new.game and new.opponent_id in (old.challenger_id, old.opponent_id):
            who = (
                "You have challenged them"
                if old.opponent_id == new.opponent_id
                else "They have challenged you"
            )
            text = f"{who} to {GAMES[old.game].title} already, and that awaits an answer in"
            raise Refusal(text, channels=[old.channel_id])
    if sum(each.challenger_id == new.challenger_id for each in unanswered) >= MOST_UNANSWERED:
        raise Refusal(
            f"You have {MOST_UNANSWERED} challenges unanswered, which is the most. "
            "Decline on one of them withdraws it."
        )
