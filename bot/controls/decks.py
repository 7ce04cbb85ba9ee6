"""Saved decks. These reach only the decks of whoever uses them."""

from typing import TYPE_CHECKING, TypeAlias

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
        await click.decks.open_form(RewriteDeck(deck=self.deck))


class RewriteDeck(Matchless, tag="rewrite-deck"):
    """A form."""

    deck: Number

    async def handle(self, click: "Click") -> None:
        await click.decks.save_list(self, click.value)
        await click.screens.recheck_picks()


class PasteDeck(Matchless, tag="paste-deck"):
    """A form."""

    game: str
    name: str

    async def handle(self, click: "Click") -> None:
        await click.decks.save_list(self, click.value)


ListForm: TypeAlias = RewriteDeck | PasteDeck
"""Says where a list is to be saved."""


class _UnderARefusedList(Matchless):
    """The list is its message's file. It was for a saved deck, or else for a new one."""

    deck: Number = 0
    game: str = ""
    name: str = ""

    @property
    def form(self) -> ListForm:
        if self.deck:
            return RewriteDeck(deck=self.deck)
        return PasteDeck(game=self.game, name=self.name)


class ReopenList(_UnderARefusedList, tag="reopen-list"):
    async def handle(self, click: "Click") -> None:
        await click.decks.reopen(self.form)


class TakeSuggestions(_UnderARefusedList, tag="mend-list"):
    async def handle(self, click: "Click") -> None:
        await click.decks.take_suggestions(self.form)
        await click.screens.recheck_picks()


class DeleteDeck(Matchless, tag="delete-deck"):
    deck: Number

    async def handle(self, click: "Click") -> None:
        await click.decks.delete(self.deck)
        await click.screens.recheck_picks()
