"""/deck, which works in a DM too."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.client import Interaction
from bot.commands.completion import completing, name_among, value_of
from bot.interactions import deck_editor, reply
from bot.interactions.deck_editor import box_of
from bot.interactions.reply import answered
from bot.referee import Refusal
from bot.referee.decks import LONGEST_NAME, find, pools, starters
from bot.ui import controls, decks, lookups
from bot.ui.cards import gist
from bot.ui.text import plain
from games import GAMES
from games.engine.decks import MOST_BYTES, MOST_CARDS
from storage import SavedDeck

Name = Range[str, 1, LONGEST_NAME]
Word = Range[str, 1, 200]
Number = Range[int, 1, MOST_CARDS]

_CARD_GAMES = [Choice(name=GAMES[name].title, value=name) for name in pools()]

group = app_commands.Group(name="deck", description="Build your own decks, for any server.")


async def _with_starters(interaction: Interaction) -> list[SavedDeck]:
    return [*await box_of(interaction).decks(), *starters()]


async def _deck_given(interaction: Interaction) -> SavedDeck:
    return await box_of(interaction).find(value_of(interaction.namespace.deck or ""))


@completing
async def _own(interaction: Interaction, _typed: str) -> dict[str, str]:
    return {deck.name: decks.summary(deck) for deck in await box_of(interaction).decks()}


@completing
async def _any(interaction: Interaction, _typed: str) -> dict[str, str]:
    every, game = await _with_starters(interaction), interaction.namespace.game
    return {deck.name: decks.summary(deck) for deck in every if game in (None, deck.game)}


@completing
async def _cards_to_add(interaction: Interaction, _typed: str) -> dict[str, str]:
    cards = pools()[(await _deck_given(interaction)).game].catalogue()
    return {name: gist(card) for name, card in cards.items()}


@completing
async def _cards_held(interaction: Interaction, _typed: str) -> dict[str, str]:
    return {name: f"{many} in it" for name, many in (await _deck_given(interaction)).cards.items()}


@group.command()
@app_commands.describe(
    game="The game that it is for",
    name="What you will call it",
    starter="A starter or a deck of yours to copy. Without one it begins empty",
)
@app_commands.choices(game=_CARD_GAMES)
@app_commands.autocomplete(starter=_any)
@answered
async def new(interaction: Interaction, game: str, name: Name, starter: Word = "") -> None:
    """Begin a deck, from a starter or from nothing."""
    models = {deck.name: deck for deck in await _with_starters(interaction) if deck.game == game}
    noun = f"deck for {GAMES[game].title}"
    cards = models[name_among(noun, starter, models)].cards if starter else {}
    await deck_editor.show(interaction, await box_of(interaction).create(game, name, cards))


@group.command()
@app_commands.describe(
    deck="One of your decks", card="Type a name, a type or some rules text", copies="1 if not given"
)
@app_commands.autocomplete(deck=_own, card=_cards_to_add)
@answered
async def add(interaction: Interaction, deck: Word, card: Word, copies: Number = 1) -> None:
    """Put a card into a deck."""
    box = box_of(interaction)
    saved = await box.find(value_of(deck))
    name = name_among(f"card of {GAMES[saved.game].title}", card, pools()[saved.game].cards)
    await reply.show(interaction, decks.changed(await box.change(saved.id, {name: copies}), name))


@group.command()
@app_commands.describe(deck="One of your decks", card="A card in it", copies="1 if not given")
@app_commands.autocomplete(deck=_own, card=_cards_held)
@answered
async def remove(interaction: Interaction, deck: Word, card: Word, copies: Number = 1) -> None:
    """Take a card out of a deck."""
    box = box_of(interaction)
    saved = await box.find(value_of(deck))
    name = name_among("card in that deck", card, saved.cards)
    await reply.show(interaction, decks.changed(await box.change(saved.id, {name: -copies}), name))


@group.command()
@app_commands.describe(deck="One of your decks, or a starter")
@app_commands.autocomplete(deck=_any)
@answered
async def show(interaction: Interaction, deck: Word) -> None:
    """See a deck, with its cost curve and its theme."""
    await deck_editor.show(interaction, find(await _with_starters(interaction), value_of(deck)))


@group.command(name="list")
@answered
async def list_decks(interaction: Interaction) -> None:
    """See all your decks."""
    await reply.show(interaction, decks.shelf(await box_of(interaction).decks()))


@group.command()
@app_commands.describe(deck="One of your decks")
@app_commands.autocomplete(deck=_own)
@answered
async def delete(interaction: Interaction, deck: Word) -> None:
    """Delete a deck. You are asked to confirm."""
    saved = await box_of(interaction).find(value_of(deck))
    question = f"Delete {plain(saved.name)} for good? Matches that have started keep their copy."
    await reply.show(interaction, lookups.question(question, controls.DeleteDeck(deck=saved.id)))


@group.command(name="import")
@app_commands.describe(
    game="The game that it is for",
    name="What you will call it",
    file="A text or CSV file. Without one, you are given a box to paste into",
)
@app_commands.choices(game=_CARD_GAMES)
@answered
async def import_list(
    interaction: Interaction, game: str, name: Name, file: discord.Attachment | None = None
) -> None:
    """Save a deck from a list, pasted or attached."""
    name = await box_of(interaction).check_room(name)
    if file is None:
        form = decks.form(controls.PasteDeck(game=game, name=name), name)
        await interaction.response.send_modal(form)
    elif file.size > MOST_BYTES:
        raise Refusal(f"A deck list may be {MOST_BYTES // 1024} KB at most. Attach a smaller file.")
    else:
        await reply.acknowledge(interaction)
        await deck_editor.bring_in(interaction, game, name, await file.read())


@group.command()
@app_commands.describe(deck="One of your decks, or a starter")
@app_commands.autocomplete(deck=_any)
@answered
async def export(interaction: Interaction, deck: Word) -> None:
    """Get a deck as a text file."""
    saved = find(await _with_starters(interaction), value_of(deck))
    text = f"# {saved.name}\n{pools()[saved.game].write(saved.cards)}\n"
    await reply.send_file(interaction, "`/deck import` reads this back.", "deck.txt", text)
