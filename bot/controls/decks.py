"""Saved decks. These reach only the decks of whoever uses them."""

from typing import TYPE_CHECKING

from bot.controls.base import Matchless, Number

if TYPE_CHECKING:
    from bot.interactions.components import Click


class ShowDeck(Matchless, tag="deck"):
    """A button, or a select whose value is the deck."""

    deck: Number = 0
    slot: Number = 0

    async def handle(self, click: "Click") -> None:
        await click.decks.show(await click.decks.saved.find(int(click.value or self.deck)))


class EditDeck(Matchless, tag="edit-deck"):
    deck: Number

    async def handle(self, click: "Click") -> None:
        await click.decks.open_form(self.deck)


class RewriteDeck(Matchless, tag="rewrite-deck"):
    """A form."""

    deck: Number

    async def handle(self, click: "Click") -> None:
        await click.decks.rewrite(self.deck, click.value)


class PasteDeck(Matchless, tag="paste-deck"):
    """A form."""

    game: str
    name: str

    async def handle(self, click: "Click") -> None:
        await click.decks.import_list(self.game, self.name, click.value)


class DeleteDeck(Matchless, tag="delete-deck"):
    deck: Number

    async def handle(self, click: "Click") -> None:
        await click.decks.delete(self.deck)
