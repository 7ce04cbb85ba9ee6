"""/deck, which works in a DM too."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.completion import CARD_GAME_CHOICES, completing, name_among, value_of
from bot.controls.decks import DeleteDeck, PasteDeck
from bot.interactions.answering import answered
from bot.interactions.deck_editor import DeckEditor
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Refusal
from bot.referee.decks import LONGEST_NAME, find
from bot.ui import decks, lookups
from bot.ui.base.text import plain
from bot.ui.cards import gist
from games import GAMES
from games.engine.decks import MOST_BYTES, MOST_CARDS
from storage import SavedDeck

Name = Range[str, 1, LONGEST_NAME]
Word = Range[str, 1, 200]
Number = Range[int, 1, MOST_CARDS]


group = app_commands.Group(name="deck", description="Build your own decks, for any server.")


async def _summaries(request: Request, listed: list[SavedDeck]) -> dict[str, str]:
    editor = DeckEditor(request)
    return {deck.name: decks.summary(deck, await editor.cards_for(deck)) for deck in listed}


async def _deck_given(request: Request) -> SavedDeck:
    return await DeckEditor(request).saved.find(value_of(request.interaction.namespace.deck or ""))


@completing
async def _own(request: Request, _typed: str) -> dict[str, str]:
    return await _summaries(request, await DeckEditor(request).saved.decks())


@completing
async def _own_everywhere(request: Request, _typed: str) -> dict[str, str]:
    own = DeckEditor(request).saved
    every = {deck.name: "on another server" for deck in await own.everywhere()}
    return every | await _summaries(request, await own.decks())


@completing
async def decks_and_starters(request: Request, _typed: str) -> dict[str, str]:
    every, game = await DeckEditor(request).with_starters(), request.interaction.namespace.game
    return await _summaries(request, [deck for deck in every if game in (None, deck.game)])


@completing
async def _cards_to_add(request: Request, _typed: str) -> dict[str, str]:
    deck, here = await _deck_given(request), await request.cards_here()
    cards = (await here.for_deck(deck)).pool.catalogue()
    others = {card: f"From {name}" for card, name in here.new_cards(deck.game).items()}
    return others | await asyncio.to_thread(lambda: {name: gist(cards[name]) for name in cards})


@completing
async def _cards_held(request: Request, _typed: str) -> dict[str, str]:
    return {name: f"{many} in it" for name, many in (await _deck_given(request)).cards.items()}


@group.command()
@app_commands.describe(
    game="The game that it is for",
    name="What you will call it",
    starter="A starter or a deck of yours to copy. Without one it begins empty",
)
@app_commands.choices(game=CARD_GAME_CHOICES)
@app_commands.autocomplete(starter=decks_and_starters)
@answered
async def new(request: Request, game: str, name: Name, starter: Word = "") -> None:
    """Begin a deck, from a starter or from nothing."""
    every = await DeckEditor(request).with_starters()
    models = {deck.name: deck for deck in every if deck.game == game}
    noun = f"deck for {GAMES[game].title}"
    cards = models[name_among(noun, starter, models)].cards if starter else {}
    await DeckEditor(request).show(await DeckEditor(request).saved.create(game, name, cards))


@group.command()
@app_commands.describe(
    deck="One of your decks", card="Type a name, a type or some rules text", copies="1 if not given"
)
@app_commands.autocomplete(deck=_own, card=_cards_to_add)
@answered
async def add(request: Request, deck: Word, card: Word, copies: Number = 1) -> None:
    """Put a card into a deck."""
    saved, here = await DeckEditor(request).saved.find(value_of(deck)), await request.cards_here()
    known = [*(await here.for_deck(saved)).pool.cards, *here.new_cards(saved.game)]
    await _change(
        request, saved, name_among(f"card of {GAMES[saved.game].title}", card, known), copies
    )


@group.command()
@app_commands.describe(deck="One of your decks", card="A card in it", copies="1 if not given")
@app_commands.autocomplete(deck=_own, card=_cards_held)
@answered
async def remove(request: Request, deck: Word, card: Word, copies: Number = 1) -> None:
    """Take a card out of a deck."""
    saved = await DeckEditor(request).saved.find(value_of(deck))
    await _change(request, saved, name_among("card in that deck", card, saved.cards), -copies)


async def _change(request: Request, deck: SavedDeck, card: str, copies: int) -> None:
    editor = DeckEditor(request)
    changed = await editor.saved.change(deck.id, {card: copies})
    await request.reply.show(decks.changed(changed, await editor.cards_for(changed), card))
    await Screens(request).recheck_picks()


@group.command()
@app_commands.describe(deck="One of your decks, or a starter")
@app_commands.autocomplete(deck=decks_and_starters)
@answered
async def show(request: Request, deck: Word) -> None:
    """See a deck, with its cost curve and its theme."""
    editor = DeckEditor(request)
    await editor.show(await editor.find_or_starter(value_of(deck)))


@group.command(name="list")
@answered
async def list_decks(request: Request) -> None:
    """See all your decks."""
    editor = DeckEditor(request)
    here = [(deck, await editor.cards_for(deck)) for deck in await editor.saved.decks()]
    await request.reply.show(decks.listing(here, len(await editor.saved.everywhere()) - len(here)))


@group.command()
@app_commands.describe(deck="One of your decks")
@app_commands.autocomplete(deck=_own_everywhere)
@answered
async def delete(request: Request, deck: Word) -> None:
    """Delete a deck. You are asked to confirm."""
    saved = find(await DeckEditor(request).saved.everywhere(), value_of(deck))
    question = f"Delete {plain(saved.name)} for good? Matches that have started keep their copy."
    await request.reply.show(lookups.question(question, DeleteDeck(deck=saved.id)))


@group.command(name="import")
@app_commands.describe(
    game="The game that it is for",
    name="What you will call it",
    file="A text, CSV or .xlsx file. Without one, you are given a box to paste into",
)
@app_commands.choices(game=CARD_GAME_CHOICES)
@answered
async def import_list(
    request: Request, game: str, name: Name, file: discord.Attachment | None = None
) -> None:
    """Save a deck from a list, pasted or attached."""
    name = await DeckEditor(request).saved.check_room(name)
    if file is None:
        await DeckEditor(request).open_form(PasteDeck(game=game, name=name))
    elif file.size > MOST_BYTES:
        raise Refusal(f"A deck list may be {MOST_BYTES // 1024} KB at most. Attach a smaller file.")
    else:
        await DeckEditor(request).save_list(PasteDeck(game=game, name=name), await file.read())


@group.command()
@app_commands.describe(deck="One of your decks, or a starter")
@app_commands.autocomplete(deck=decks_and_starters)
@answered
async def export(request: Request, deck: Word) -> None:
    """Get a deck as a text file."""
    editor = DeckEditor(request)
    saved = await editor.find_or_starter(value_of(deck))
    text = f"# {saved.name}\n{(await editor.cards_for(saved)).pool.write(saved.cards)}\n"
    await request.reply.send_file("`/deck import` reads this back.", "deck.txt", text)
