"""Choosing what to print, having it drawn, and sending the files."""

import asyncio
from functools import partial

import discord

from bot.controls.workshop import PrintSet
from bot.delivery.error_codes import why_no_picture
from bot.interactions.deck_editor import DeckEditor
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.interactions.workshop import long_work
from bot.interactions.workshop.sets import WorkshopSteps
from bot.referee import Refusal
from bot.referee.decks import pools
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout
from bot.ui.workshop import prints
from bot.workshop.limits import Work
from games import GAMES
from games.engine.decks import AnyPool, BadDeck, Copies
from games.engine.sheets.changes import compare
from games.engine.wording import lookup
from renders.print.job import NEW_CARDS, Drawn, PrintJob
from renders.print.pages import Paper


class Printing:
    def __init__(self, request: Request) -> None:
        self._request, self._reply = request, request.reply

    async def as_typed(
        self, name: str, game: str | None, deck: str, cards: str, **style: bool
    ) -> None:
        """A deck, some cards, or else a whole set."""
        if deck and cards:
            raise Refusal("Give a deck or some cards to print, and not both.")
        if deck and not name:
            await self._deck(deck, game, style)
            return
        sets, own = WorkshopSteps(self._request).sets, await self._request.sets()
        version = await sets.find(name, game) if name or (own and not game) else None
        game = version.game if version else game or await self._game_here()
        if game is None and cards:
            raise Refusal("Give the game, or the set, that those cards are from.")
        only_new = bool(lookup(cards, [NEW_CARDS]))
        asked = PrintSet(
            game=game or next(iter(pools())),
            version=version.id if version else 0,
            whole=not only_new,
            **style,
        )
        if game is None:
            await self._reply.show(prints.which_game(asked))
        elif deck:
            await self._deck(deck, game, style, (await self._cards_of(asked))[0])
        elif cards and not only_new:
            pool, title = await self._cards_of(asked)
            await self._print(
                asked, pool, title, await asyncio.to_thread(_read, pool, cards), again=False
            )
        else:
            await self.as_asked_by(asked)

    async def as_asked_by(self, asked: PrintSet) -> None:
        pool, title = await self._cards_of(asked)
        own = () if asked.whole else compare(pools()[asked.game], pool).new_or_changed
        await self._print(asked, pool, title, dict.fromkeys(own, 1), again=True)

    async def _deck(
        self, typed: str, game: str | None, style: dict[str, bool], pool: AnyPool | None = None
    ) -> None:
        editor = DeckEditor(self._request)
        deck = await editor.find_or_starter(typed)
        if game not in (None, deck.game):
            raise Refusal(f"{deck.name} is a deck for {GAMES[deck.game].title}.")
        if not deck.cards:
            raise Refusal(f"{deck.name} has no cards yet. Put some in with /deck add.")
        pool = pool or (await editor.cards_for(deck)).pool
        await self._print(
            PrintSet(game=deck.game, **style), pool, deck.name, deck.cards, again=False
        )

    async def _game_here(self) -> str | None:
        match = await Screens(self._request).match_here()
        return match.game if match and match.game in pools() else None

    async def _cards_of(self, asked: PrintSet) -> tuple[AnyPool, str]:
        """With their title."""
        sets = WorkshopSteps(self._request).sets
        if asked.game not in pools():
            raise Refusal(f"{GAMES[asked.game].title} has no cards to print.")
        if not asked.version:
            return pools()[asked.game], GAMES[asked.game].title
        version = await sets.by_id(asked.version)
        return (await sets.open(version.id)).cards, version.title

    async def _print(
        self, asked: PrintSet, pool: AnyPool, title: str, copies: Copies, *, again: bool
    ) -> None:
        """With `again`, the answer offers the same cards in other ways."""
        paper = Paper.LETTER if asked.letter else Paper.A4
        job = PrintJob(
            asked.game,
            pool.source,
            title,
            tuple(copies.items()),
            paper,
            asked.save_ink,
            tabletop=asked.tabletop,
        )
        work = partial(self._draw_and_send, job, asked if again else None)
        await long_work.begin(self._request, Work.PRINT, prints.drawing(job), work)

    async def _draw_and_send(self, job: PrintJob, asked: PrintSet | None) -> None:
        largest = min(self._request.interaction.filesize_limit, limits.REQUEST_BYTES)
        drawn: list[Drawn] = []

        def keep(piece: Drawn) -> MessageLayout:
            drawn.append(piece)
            return prints.drawing(job, len(drawn), len(pieces) + 1)

        async with long_work.workers_for(self._request) as workers:
            pieces = await workers.run(job.pieces)
            await workers.run_each((each.draw for each in pieces), keep)
            files = await workers.run(partial(job.join, drawn, largest))
            about = await workers.run(job.describe)
        first, *rest = prints.messages(job, about, files, largest, asked)
        try:
            await self._reply.show(first)
            for layout in rest:
                await self._reply.show_below(layout)
        except discord.HTTPException as error:
            if reason := why_no_picture(error):
                raise Refusal(f"The files could not be sent, as {reason}.") from None
            raise


def _read(pool: AnyPool, typed: str) -> Copies:
    """Such as "3 Tank, Farmers". With a semicolon in it, commas are left to the names."""
    try:
        return pool.read_choice(typed.split(";" if ";" in typed else ","))
    except BadDeck as bad:
        raise Refusal(" ".join(bad.problems)) from None
