"""One command or click: who made it, where, and the means to answer it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Concatenate, ParamSpec, TypeVar

from bot.client import Interaction
from bot.interactions.reply import Reply
from bot.referee import Caller, Refusal, server_sets
from bot.referee.accounts import Account
from bot.referee.caller import tidy_name
from bot.referee.lookup.deck_cards import CardsHere
from bot.referee.match.change import MatchChange
from bot.ui.base.message import MessageLayout
from storage.matches import Waiting
from storage.workshop import SetVersion

P = ParamSpec("P")
R = TypeVar("R")


class Request:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction, self.bot = interaction, interaction.client
        self.referee, self.reply = self.bot.referee, Reply(interaction)
        self.user_id = interaction.user.id
        self.account = Account(self.referee, self.user_id)
        self._cards_here: CardsHere | None = None

    @property
    def match_id(self) -> int | None:
        """A command means the channel's latest match."""
        return None

    @cached_property
    def caller(self) -> Caller:
        interaction = self.interaction
        if interaction.guild_id is None or interaction.channel_id is None:
            raise Refusal(
                "Matches are played in a server's channels, so this does not work in a DM."
            )
        user, granted = interaction.user, interaction.permissions
        return Caller(
            user_id=user.id,
            name=tidy_name(user.display_name),
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            request_id=interaction.id,
            match_id=self.match_id,
            parent_id=getattr(interaction.channel, "parent_id", None),
            manages=granted.manage_guild or granted.manage_channels or granted.administrator,
            manages_server=granted.manage_guild or granted.administrator,
            roles=frozenset(role.id for role in getattr(user, "roles", ())),
        )

    def on_this_server(self, turns: Sequence[Waiting]) -> list[Waiting]:
        """In a DM, all of them."""
        return [each for each in turns if self.interaction.guild_id in (None, each.guild_id)]

    async def sets(self, game: str | None = None) -> list[SetVersion]:
        """The latest version of each of this server's own card sets. A DM has none."""
        if self.interaction.guild_id is None:
            return []
        async with self.referee.database.transaction() as store:
            return await server_sets.sets_of(store, self.interaction.guild_id, game)

    async def cards_here(self) -> CardsHere:
        if self._cards_here is None:
            place = self.interaction.guild_id, self.interaction.channel_id
            self._cards_here = await CardsHere.load(self.referee.database, *place)
        return self._cards_here

    async def draw(self, build: Callable[[bool], MessageLayout]) -> None:
        """Answer with pictures, or with words for someone who has asked for those."""
        await self.reply.draw(build, in_words=(await self.account.settings()).text_board)

    async def change(
        self,
        apply: Callable[Concatenate[MatchChange, Caller, P], R],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> R:
        """Do something to the caller's match, and return once it is stored."""
        return await self.referee.change(self.caller, apply, *args, **kwargs)
