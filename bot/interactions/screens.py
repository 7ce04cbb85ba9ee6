"""The answers, other than the panel, that a command or a control can ask for."""

from contextlib import suppress
from datetime import date
from functools import partial

import discord

from bot.controls.seats import Concede
from bot.interactions.request import Request
from bot.referee import Caller, Refusal
from bot.referee.decks import SAVED_PICK
from bot.referee.history.export import export
from bot.referee.history.replay import replay_step
from bot.referee.lookup.cards import FoundCard, all_cards, numbers_here, search
from bot.referee.moderation.requests import Moderation
from bot.referee.seating import lobby, picks, seats
from bot.ui import account, cards, decks, help, history, lookups, moderation, orders, rules
from bot.ui.message import MessageLayout
from bot.ui.text import plain
from storage import Match, Ruling


class Screens:
    def __init__(self, request: Request) -> None:
        self._request, self._referee, self._reply = request, request.referee, request.reply

    async def match_here(self) -> Match | None:
        """The channel's latest match, if it is a server's channel and has had one."""
        with suppress(Refusal):
            return await self._referee.match(self._request.caller)
        return None

    async def cards_here(self, game: str | None) -> list[FoundCard]:
        return await all_cards(self._referee, self._caller_on_a_server, game)

    @property
    def _caller_on_a_server(self) -> Caller | None:
        return self._request.caller if self._request.interaction.guild_id else None

    async def note(self, text: str) -> None:
        """A line of Markdown, in place of the question that was answered."""
        await self._reply.show(MessageLayout().text(text))

    async def help(self) -> None:
        if self._request.interaction.guild_id is None:
            await self._reply.show(help.in_a_dm())
            return
        caller = self._request.caller
        own = await self._request.account.matches(caller.guild_id)
        await self._reply.show(help.here(caller, await self.match_here(), own))

    async def commands(self, group: str) -> None:
        every = self._request.bot.tree.get_commands(type=discord.AppCommandType.chat_input)
        await self._reply.show(help.commands(every, group))

    async def rules(self, game: str, page: int, match: int) -> None:
        await self._reply.show(rules.page(game, page, match))

    async def summary(self, game: str, match: int = 0, thread: int = 0) -> None:
        person = await self._request.account.settings()
        await self._reply.draw(
            partial(rules.summary, game, match, thread), in_words=person.text_board
        )

    async def cards(self, typed: str, game: str | None) -> None:
        found = search(await self.cards_here(game), typed)
        if len(found) == 1:
            in_match = await numbers_here(self._referee, self._caller_on_a_server, found[0])
            await self._reply.draw(partial(cards.card, found[0], in_match))
        else:
            await self._reply.show(cards.finds(typed, found))

    async def board(self, page: int = 0) -> None:
        snapshot = await self._referee.snapshot(self._request.caller)
        await self._reply.draw_match(snapshot, partial(lookups.board, page=page))

    async def log(self, page: int = 0) -> None:
        async with self._referee.reading(self._request.caller) as loaded:
            loaded.check_started()
            entries = await loaded.read_log()
        events = loaded.events_in(entries, loaded.match.seat_of(self._request.user_id))
        await self._reply.show(history.log(loaded.match, loaded.names, events, page))

    async def replay(self, step: int = 0, viewer: int | None = None) -> None:
        async with self._referee.reading(self._request.caller) as loaded:
            shown = await replay_step(loaded, self._request.user_id, step, viewer)
        await self._reply.draw(partial(history.replay, shown), in_words=shown.snapshot.in_words)

    async def export(self) -> None:
        async with self._referee.reading(self._request.caller) as loaded:
            exported = await export(loaded)
        match = loaded.match
        name = f"{match.game}-{match.id}.json"
        if match.live:
            text = "This is what a spectator knows. The rest is added when the match ends."
        else:
            text = f"To check every roll and move, run `unjinxed verify {name}`."
        await self._reply.send_file(text, name, exported.model_dump_json(indent=1))

    async def orders(self) -> None:
        async with self._referee.reading(self._request.caller) as loaded:
            loaded.check_live()
            layout = orders.settings(loaded.match, loaded.seat_of(self._request.user_id))
        await self._reply.show(layout)

    async def ask_to_concede(self) -> None:
        caller = self._request.caller
        async with self._referee.reading(caller) as loaded:
            ends_the_match = seats.check_can_concede(loaded, caller)
        consequence = (
            "You lose, and the match ends."
            if ends_the_match
            else "The computer takes your seat, and the channel is offered it."
        )
        confirm = Concede(match=loaded.match.id, confirmed=True)
        await self._reply.show(lookups.question(f"Concede? {consequence}", confirm))

    async def pick(self, choice: str) -> None:
        """Make a lobby's pick or, for a deck of one's own, ask which."""
        if choice == SAVED_PICK:
            async with self._referee.reading(self._request.caller) as loaded:
                loaded.seat_of(self._request.user_id)
            own = picks.decks_of(loaded, self._request.user_id)
            await self._reply.show(decks.to_pick_from(loaded.match.id, list(own.values())))
            return
        picked = await self._request.change(lobby.pick, choice)
        told = f"You will play **{plain(picked)}**." if picked else "The dice will pick for you."
        await self._reply.say(told)

    async def ruling(self, ruling: Ruling) -> None:
        await self.note(moderation.announcement(ruling))

    async def audit(self, page: int = 0) -> None:
        rulings = await Moderation(self._referee, self._request.caller).audit()
        await self._reply.show(moderation.audit(rulings, page))

    async def go_away(self, back_on: date) -> None:
        person = await self._request.account.go_away(back_on)
        await self._reply.say(account.settings(person, self._referee.clock()))
