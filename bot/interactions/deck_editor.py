"""The steps of building a deck that a command, a button and a form have in common."""

import asyncio
from collections.abc import Sequence

from bot.client import Interaction
from bot.interactions import reply
from bot.referee import Refusal
from bot.referee.accounts import Personal
from bot.referee.decks import DeckBox, pools
from bot.ui import controls, decks
from bot.ui.message import Sheet
from bot.ui.text import plain
from games.engine.decks import BadDeck, DeckList, decode
from storage import SavedDeck


def box_of(interaction: Interaction) -> DeckBox:
    return DeckBox(interaction.client.referee.database, interaction.user.id)


async def show(interaction: Interaction, deck: SavedDeck, notes: Sequence[str] = ()) -> None:
    person = await Personal(interaction.client.referee, interaction.user.id).settings()
    await reply.draw(interaction, decks.show, deck, notes, person.text_board)


async def bring_in(interaction: Interaction, game: str, name: str, source: str | bytes) -> None:
    """Save a new deck from pasted text or a file."""
    if listed := await _read(interaction, game, source):
        deck = await box_of(interaction).create(game, name, listed.copies)
        await show(interaction, deck, listed.passed_over)


async def answer(interaction: Interaction, control: controls.ForDecks, given: str) -> None:
    """`given` is what a select chose, or what was written in a form."""
    box = box_of(interaction)
    match control:
        case controls.ShowDeck(deck=number):
            await show(interaction, await box.find(int(given or number)))
        case controls.EditDeck(deck=number):
            deck = await box.find(number)
            text = pools()[deck.game].write(deck.cards)
            form = decks.form(controls.RewriteDeck(deck=deck.id), deck.name, text)
            await interaction.response.send_modal(form)
        case controls.RewriteDeck(deck=number):
            if listed := await _read(interaction, (await box.find(number)).game, given):
                await show(
                    interaction, await box.rewrite(number, listed.copies), listed.passed_over
                )
        case controls.PasteDeck(game=game, name=name):
            await bring_in(interaction, game, name, given)
        case controls.DeleteDeck(deck=number):
            deck = await box.delete(number)
            await reply.show(interaction, Sheet().text(f"{plain(deck.name)} has been deleted."))


async def _read(interaction: Interaction, game: str, source: str | bytes) -> DeckList | None:
    """A list that cannot be read is answered here. Text from a form goes back with its faults."""
    if game not in pools():
        raise Refusal("That game has no decks to build. /deck new lists those that have.")
    await reply.acknowledge(interaction)
    try:
        text = source if isinstance(source, str) else await asyncio.to_thread(decode, source)
        return await asyncio.to_thread(pools()[game].read, text)
    except BadDeck as bad:
        if isinstance(source, str):
            await reply.send_file(interaction, decks.unreadable(bad.problems), "list.txt", source)
        else:
            await reply.say(interaction, decks.unreadable(bad.problems))
        return None
