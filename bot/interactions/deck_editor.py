"""The steps of building a deck that a command, a button and a form have in common."""

import asyncio
import io
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.controls.decks import ListForm, PasteDeck
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.referee.decks import SavedDecks, find, pools
from bot.referee.lookup.deck_cards import DeckCards
from bot.ui import decks
from bot.ui.base.message import MessageLayout
from bot.ui.base.text import plain
from games.engine.decks import AnyPool, BadDeck, Copies, DeckList, decode
from games.engine.wording import lookup
from storage import SavedDeck


class DeckEditor:
    """It reaches only the decks of whoever made the request."""

    def __init__(self, request: Request) -> None:
        self._request, self._reply = request, request.reply
        self.saved = SavedDecks(
            request.referee.database, request.user_id, request.interaction.guild_id
        )

    async def with_starters(self) -> list[SavedDeck]:
        return [*await self.saved.decks(), *await (await self._request.cards_here()).starters()]

    async def find_or_starter(self, typed: str) -> SavedDeck:
        if lookup(typed, (deck.name for deck in await self.saved.everywhere())):
            return await self.saved.find(typed)
        return find(await self.with_starters(), typed)

    async def cards_for(self, deck: SavedDeck) -> DeckCards:
        return await (await self._request.cards_here()).for_deck(deck)

    async def show(self, deck: SavedDeck, notes: Sequence[str] = ()) -> None:
        await self._request.draw(partial(decks.show, deck, await self.cards_for(deck), notes))

    async def open_form(self, form: ListForm, text: str | None = None) -> None:
        """Ask for a list. Unless it is given some text, the form begins with the deck as saved."""
        if isinstance(form, PasteDeck):
            await self._reply.ask(decks.form(form, form.name, text or ""))
        else:
            deck = await self.saved.find(form.deck)
            text = text or (await self.cards_for(deck)).pool.write(deck.cards)
            await self._reply.ask(decks.form(form, deck.name, text))

    async def save_list(self, form: ListForm, source: str | bytes, *, guess: bool = False) -> None:
        """Save pasted text or a file. With `guess`, a misspelt name is taken as suggested."""
        candidates = await self._pools_for(form)
        text = ""
        try:
            text = source if isinstance(source, str) else await asyncio.to_thread(decode, source)
            listed = await asyncio.to_thread(_read, candidates, text)
        except BadDeck as bad:
            if guess and bad.understood:
                await self._save(form, bad.understood, bad.notes)
            elif text:
                await self._hand_back(form, text, bad)
            else:
                await self._reply.say(decks.unreadable(bad))
        else:
            await self._save(form, listed.copies, listed.notes)

    async def reopen(self, form: ListForm) -> None:
        await self.open_form(form, await self._handed_back())

    async def take_suggestions(self, form: ListForm) -> None:
        await self.save_list(form, await self._handed_back(), guess=True)

    async def delete(self, deck_id: int) -> None:
        deck = await self.saved.delete(deck_id)
        await self._reply.show(MessageLayout().text(f"{plain(deck.name)} has been deleted."))

    async def _pools_for(self, form: ListForm) -> list[AnyPool]:
        game = form.game if isinstance(form, PasteDeck) else (await self.saved.find(form.deck)).game
        if game not in pools():
            raise Refusal("That game has no decks to build. /deck new lists those that have.")
        return [each.pool for each in await (await self._request.cards_here()).each(game)]

    async def _save(self, form: ListForm, copies: Copies, notes: Sequence[str]) -> None:
        if isinstance(form, PasteDeck):
            await self.show(await self.saved.create(form.game, form.name, copies), notes)
        else:
            await self.show(await self.saved.rewrite(form.deck, copies), notes)

    async def _hand_back(self, form: ListForm, text: str, bad: BadDeck) -> None:
        """The message carries the text, so its buttons need nothing stored."""
        file = discord.File(io.BytesIO(text.encode()), "list.txt")
        await self._reply.say(decks.unreadable(bad), file, decks.ways_to_mend(form, text, bad))

    async def _handed_back(self) -> str:
        message = self._request.interaction.message
        if message and message.attachments:
            with suppress(discord.HTTPException):
                return (await message.attachments[0].read()).decode(errors="replace")
        raise Refusal("Discord no longer has that list. Paste or attach it again.")


def _read(candidates: Sequence[AnyPool], text: str) -> DeckList:
    """By the first set that has every card, or else refused as the nearest would refuse it."""
    refusals = []
    for pool in candidates:
        try:
            return pool.read(text)
        except BadDeck as bad:
            refusals.append(bad)
    raise min(refusals, key=lambda bad: len(bad.problems))
