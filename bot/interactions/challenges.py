"""Making a challenge in public, and answering it."""

from contextlib import suppress

import discord

from bot.club.challenges import Challenges
from bot.interactions import permissions, threads
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.ui.club import challenges
from games import GAMES
from storage.club.challenges import Challenge


class ChallengeSteps:
    def __init__(self, request: Request) -> None:
        self._request, self._reply = request, request.reply

    async def ask_which_game(self, member: discord.Member) -> None:
        self._check_opponent(member)
        await self._reply.show(challenges.which_game(member.id, member.display_name))

    async def make_by_id(self, member_id: int, game: str) -> None:
        guild = self._request.bot.get_guild(self._request.caller.guild_id)
        try:
            member = await guild.fetch_member(member_id) if guild else None
        except discord.NotFound:
            member = None
        if member is None:
            raise Refusal("They are no longer on this server.")
        await self.make(member, game)

    async def make(self, member: discord.Member, game: str) -> None:
        request = self._request
        self._check_opponent(member)
        if home := await threads.home_if_it_can(request):
            await threads.check_home(request, home)
        else:
            await self._check_this_channel()
        challenge, message_id = await self._challenges.make(member.id, game), None
        try:
            message_id = await self._reply.ping_in_public(challenges.invitation(challenge))
        finally:
            await self._challenges.note_message(challenge, message_id)

    async def accept(self, challenge_id: int) -> None:
        challenge = await self._challenges.to_accept(challenge_id)
        match = await self._challenges.accept(challenge, *await self._place_for(challenge))
        await self._reply.rewrite_in_public(challenges.accepted(challenge, match))

    async def decline(self, challenge_id: int) -> None:
        caller, challenge = self._request.caller, await self._challenges.decline(challenge_id)
        own = caller.user_id == challenge.challenger_id
        await self._reply.rewrite_in_public(
            challenges.closed(challenge, "was withdrawn" if own else "was declined")
        )
        if not own:
            with suppress(discord.HTTPException):
                await self._reply.ping_in_public(challenges.declined(challenge, caller.name))

    @property
    def _challenges(self) -> Challenges:
        return Challenges(self._request.referee, self._request.caller)

    async def _place_for(self, challenge: Challenge) -> tuple[int, int | None]:
        """A new thread and its channel or, if none can be had, this channel and its parent."""
        request, caller = self._request, self._request.caller
        if home := await threads.home_if_it_can(request):
            title, names = GAMES[challenge.game].title, [challenge.challenger_name, caller.name]
            try:
                thread = await threads.create_for_a_match(request, home, title, names)
            except Refusal as no_thread:
                try:
                    await self._check_this_channel()
                except Refusal:
                    raise no_thread from None
            else:
                return thread.id, home.id
        await self._check_this_channel()
        return caller.channel_id, caller.parent_id

    async def _check_this_channel(self) -> None:
        request = self._request
        await request.referee.check_place(request.caller)
        if why := await permissions.why_it_cannot_post(request.interaction):
            raise Refusal(why)
        async with request.referee.database.transaction() as store:
            if await store.matches.live_id_in(request.caller.channel_id):
                raise Refusal(
                    "This channel has a match already, and the bot cannot make a thread here."
                )

    def _check_opponent(self, member: discord.Member) -> None:
        if member.bot:
            raise Refusal("A bot cannot play. To play the computer, use /match new.")
        if member.id == self._request.user_id:
            raise Refusal("You cannot challenge yourself. To play the computer, use /match new.")
        home = threads.home_here(self._request)
        if home and not home.permissions_for(member).view_channel:
            raise Refusal("They cannot see this channel. Challenge them in one that they can.")
