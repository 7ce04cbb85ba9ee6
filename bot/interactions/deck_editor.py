"""The steps of building a deck that a command, a button and a form have in common."""

import asyncio
from collections.abc import Sequence

from bot.controls.decks import RewriteDeck
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.referee.decks import SavedDecks, pools
from bot.ui import decks
from bot.ui.message import MessageLayout
from bot.ui.text import plain
from games.engine.decks import BadDeck, DeckList, decode
from storage import SavedDeck


class DeckEditor:
    """It reaches only the decks of whoever made the request."""

    def __init__(self, request: Request) -> None:
        self._request, self._reply = request, request.reply
        self.saved = SavedDecks(request.referee.database, request.user_id)

    async def show(self, deck: SavedDeck, notes: Sequence[str] = ()) -> None:
        person = await self._request.account.settings()
        await self._reply.draw(decks.show, deck, notes, person.text_board)

    async def import_list(self, game: str, name: str, source: str | bytes) -> None:
        """Save a new deck from pasted text or a file."""
        if listed := await self._read(game, source):
            await self.show(await self.saved.create(game, name, listed.copies), listed.passed_over)

    async def open_form(self, deck_id: int) -> None:
        deck = await self.saved.find(deck_id)
        text = pools()[deck.game].write(deck.cards)
        await self._reply.ask(decks.form(RewriteDeck(deck=deck.id), deck.name, text))

    async def rewrite(self, deck_id: int, text: str) -> None:
        if listed := await self._read((await self.saved.find(deck_id)).game, text):
            await self.show(await self.saved.rewrite(deck_id, listed.copies), listed.passed_over)

    async def delete(self, deck_id: int) -> None:
        deck = await self.saved.delete(deck_id)
        await self._reply.show(MessageLayout().text(f"{plain(deck.name)} has been deleted."))

    async def _read(self, game: str, source: str | bytes) -> DeckList | None:
        """A list that cannot be read is answered here. Text from a form goes back with it."""
        if game not in pools():
            raise Refusal("That game has no decks to build. /deck new lists those that have.")
        await self._reply.acknowledge()
        try:
            text = source if isinstance(source, str) else await asyncio.to_thread(decode, source)
            return await asyncio.to_thread(pools()[game].read, text)
        except BadDeck as bad:
            if isinstance(source, str):
                await self._reply.send_file(decks.unreadable(bad.problems), "list.txt", source)
            else:
                await self._reply.say(decks.unreadable(bad.problems))
            return None
