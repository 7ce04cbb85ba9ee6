"""Buttons, selects and forms. They are routed by custom id, so they outlive a restart."""

from typing import Any

import discord

from bot import controls
from bot.client import Interaction
from bot.controls.panel import Play
from bot.delivery.members import has_left
from bot.interactions import access
from bot.interactions.answering import answer
from bot.interactions.challenges import ChallengeSteps
from bot.interactions.deck_editor import DeckEditor
from bot.interactions.leagues import LeagueSteps
from bot.interactions.listings import Listings
from bot.interactions.open_match import MatchOpener
from bot.interactions.panel import Panel
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.interactions.workshop.balance_tests import BalanceTests
from bot.interactions.workshop.printing import Printing
from bot.interactions.workshop.sets import WorkshopSteps
from bot.referee import Caller, Refusal
from bot.referee.errors import NoMatchHere

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Click(Request):
    """What a control's `handle` is given: the values that were picked, and all it can show."""

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        self._control = controls.decode(interaction.custom_id or "")
        self.panel, self.screens = Panel(self), Screens(self)
        self.decks, self.opener = DeckEditor(self), MatchOpener(self)
        self.challenges, self.leagues = ChallengeSteps(self), LeagueSteps(self)
        self.listings, self.workshop = Listings(self), WorkshopSteps(self)
        self.printing, self.balance_tests = Printing(self), BalanceTests(self)

    @property
    def match_id(self) -> int | None:
        """The match that the control was drawn for."""
        return (self._control and self._control.match) or None

    @property
    def values(self) -> list[str]:
        """What a select chose, or what was written in a form's fields."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        written = [label["component"]["value"] for label in data.get("components", ())]
        return [str(each) for each in data.get("values", written)]

    @property
    def value(self) -> str:
        """The first of the values. A button has none."""
        return next(iter(self.values), "")

    async def handle(self) -> None:
        if self._control is None:
            raise Refusal("That button is not one that this bot knows. Use /play instead.")
        if self.match_id and self.interaction.guild_id is None:
            self.caller = await self._caller_by_dm(self.match_id)
        try:
            await self._control.handle(self)
        except NoMatchHere as refusal:
            if refusal.elsewhere is None:
                raise
            self.caller = await access.caller_in(self, refusal.elsewhere)
            await self._control.handle(self)

    async def _caller_by_dm(self, match_id: int) -> Caller:
        """A player can take their turn in a DM. Opening a panel checks that they still may."""
        async with self.referee.database.transaction() as store:
            match = await store.matches.get(match_id)
        if match is None:
            raise Refusal("You no longer have a seat in that match.")
        caller = await access.caller_in(self, match)
        opening = isinstance(self._control, Play) or not self.reply.in_place
        if opening and await has_left(self.bot, match.guild_id, self.user_id):
            raise Refusal("You are no longer on the server where that match is played.")
        return caller


async def on_interaction(interaction: Interaction) -> None:
    if interaction.type in _ROUTED:
        click = Click(interaction)
        await answer(click, click.handle)
