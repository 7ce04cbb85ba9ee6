"""/deck, which works in a DM too."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.completion import GAME_CHOICES, completing, name_among, value_of
from bot.controls.decks import DeleteDeck, PasteDeck
from bot.interactions.answering import answered
from bot.interactions.deck_editor import DeckEditor
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Refusal
from bot.referee.decks import LONGEST_NAME, find, pools, starters
from bot.ui import decks, lookups
from bot.ui.base.text import plain
from bot.ui.cards import gist
from games import GAMES
from games.engine.decks import MOST_BYTES, MOST_CARDS, Pool
from storage import SavedDeck

Name = Range[str, 1, LONGEST_NAME]
Word = Range[str, 1, 200]
Number = Range[int, 1, MOST_CARDS]

_CARD_GAMES = [each for each in GAME_CHOICES if issubclass(GAMES[each.value].content, Pool)]

group = app_commands.Group(name="deck", description="Build your own decks, for any server.")


async def _with_starters(request: Request) -> list[SavedDeck]:
    return [*await DeckEditor(request).saved.decks(), *starters()]


async def _deck_given(request: Request) -> SavedDeck:
    return await DeckEditor(request).saved.find(value_of(request.interaction.namespace.deck or ""))


@completing
async def _own(request: Request, _typed: str) -> dict[str, str]:
    return {deck.name: decks.summary(deck) for deck in await DeckEditor(request).saved.decks()}


@completing
async def _any(request: Request, _typed: str) -> dict[str, str]:
    every, game = await _with_starters(request), request.interaction.namespace.game
    return {deck.name: decks.summary(deck) for deck in every if game in (None, deck.game)}


@completing
async def _cards_to_add(request: Request, _typed: str) -> dict[str, str]:
    cards = pools()[(await _deck_given(request)).game].catalogue()
    return {name: gist(card) for name, card in cards.items()}


@completing
async def _cards_held(request: Request, _typed: str) -> dict[str, str]:
    return {name: f"{many} in it" for name, many in (await _deck_given(request)).cards.items()}


@group.command()
@app_commands.describe(
    game="The game that it is for",
    name="What you will call it",
    starter="A starter or a deck of yours to copy. Without one it begins empty",
)
@app_commands.choices(game=_CARD_GAMES)
@app_commands.autocomplete(starter=_any)
@answered
async def new(request: Request, game: str, name: Name, starter: Word = "") -> None:
    """Begin a deck, from a starter or from nothing."""
    models = {deck.name: deck for deck in await _with_starters(request) if deck.game == game}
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
    own = DeckEditor(request).saved
    saved = await own.find(value_of(deck))
    name = name_among(f"card of {GAMES[saved.game].title}", card, pools()[saved.game].cards)
    await request.reply.show(decks.changed(await own.change(saved.id, {name: copies}), name))
    await Screens(request).recheck_picks()


@group.command()
@app_commands.describe(deck="One of your decks", card="A card in it", copies="1 if not given")
@app_commands.autocomplete(deck=_own, card=_cards_held)
@answered
async def remove(request: Request, deck: Word, card: Word, copies: Number = 1) -> None:
    """Take a card out of a deck."""
    own = DeckEditor(request).saved
    saved = await own.find(value_of(deck))
    name = name_among("card in that deck", card, saved.cards)
    await request.reply.show(decks.changed(await own.change(saved.id, {name: -copies}), name))
    await Screens(request).recheck_picks()


@group.command()
@app_commands.describe(deck="One of your decks, or a starter")
@app_commands.autocomplete(deck=_any)
@answered
async def show(request: Request, deck: Word) -> None:
    """See a deck, with its cost curve and its theme."""
    await DeckEditor(request).show(find(await _with_starters(request), value_of(deck)))


@group.command(name="list")
@answered
async def list_decks(request: Request) -> None:
    """See all your decks."""
    await request.reply.show(decks.listing(await DeckEditor(request).saved.decks()))


@group.command()
@app_commands.describe(deck="One of your decks")
@app_commands.autocomplete(deck=_own)
@answered
async def delete(request: Request, deck: Word) -> None:
    """Delete a deck. You are asked to confirm."""
    saved = await DeckEditor(request).saved.find(value_of(deck))
    question = f"Delete {plain(saved.name)} for good? Matches that have started keep their copy."
    await request.reply.show(lookups.question(question, DeleteDeck(deck=saved.id)))


@group.command(name="import")
@app_commands.describe(
    game="The game that it is for",
    name="What you will call it",
    file="A text, CSV or .xlsx file. Without one, you are given a box to paste into",
)
@app_commands.choices(game=_CARD_GAMES)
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
@app_commands.autocomplete(deck=_any)
@answered
async def export(request: Request, deck: Word) -> None:
    """Get a deck as a text file."""
    saved = find(await _with_starters(request), value_of(deck))
    text = f"# {saved.name}\n{pools()[saved.game].write(saved.cards)}\n"
    await request.reply.send_file("`/deck import` reads this back.", "deck.txt", text)
