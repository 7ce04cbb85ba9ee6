"""The answers, other than the panel, that a command or a control can ask for."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

import discord

from bot.interactions.request import Request
from bot.referee import Caller, Refusal
from bot.referee.decks import SAVED_PICK
from bot.referee.history.export import export
from bot.referee.history.replay import faces_rolled, replay_step
from bot.referee.lookup.cards import FoundCard, all_cards, numbers_here, search
from bot.referee.moderation.proposals import Proposal
from bot.referee.moderation.requests import Moderation
from bot.referee.play import draws
from bot.referee.play.narration import narrate
from bot.referee.seating import lobby, picks, seats
from bot.referee.timing import overdue
from bot.ui import account, cards, decks, help, history, lookups, moderation, orders, review, rules
from bot.ui.base.message import MessageLayout, button_row
from bot.ui.base.text import plain
from bot.ui.lobby import more_options
from games.engine.wording import series
from storage import Match, Ruling, Status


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

    async def note(self, text: str, match: int = 0) -> None:
        """A line of Markdown, in place of the question that was answered."""
        layout = MessageLayout().text(text)
        await self._reply.show(layout.buttons(lookups.way_on(match) if match else []))

    async def say_and_lead_on(self, text: str, *, turn_over: bool = False) -> None:
        """Answer a command that was about the game, with a way to the panel."""
        request = self._request
        turns = request.on_this_server(await request.account.turns()) if turn_over else []
        await self._reply.say(text, view=button_row([*lookups.next_turn(turns), *lookups.way_on()]))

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
        await self._request.draw(partial(rules.summary, game, match, thread))

    async def cards(self, typed: str, game: str | None) -> None:
        found = await asyncio.to_thread(search, await self.cards_here(game), typed)
        match = await self.match_here()
        way_on = lookups.way_on(match.id) if match and match.status is Status.PLAYING else []
        if len(found) == 1:
            in_match = await numbers_here(self._referee, self._caller_on_a_server, found[0])
            await self._reply.draw(
                lambda in_words: cards.card(found[0], in_match, in_words).buttons(way_on)
            )
        else:
            await self._reply.show(cards.finds(typed, found).buttons(way_on))

    async def board(self, page: int = 0) -> None:
        snapshot = await self._referee.snapshot(self._request.caller)
        await self._reply.draw_match(snapshot, partial(lookups.board, page=page))

    async def log(self, page: int = 0) -> None:
        async with self._referee.reading(await self._looking_back()) as loaded:
            loaded.check_started()
            entries = await loaded.read_log()
        story = narrate(loaded, entries, loaded.match.seat_of(self._request.user_id), None)
        await self._reply.show(history.log(loaded.match, story, page))

    async def replay(self, step: int = 0, viewer: int | None = None, line: int = 0) -> None:
        async with self._referee.reading(await self._looking_back()) as loaded:
            shown = await replay_step(loaded, self._request.user_id, step, viewer)
        in_words = shown.snapshot.in_words or line > 0
        await self._reply.draw(partial(history.replay, shown, line), in_words=in_words)

    async def review(self, point: int = 0, *, at_its_start: bool = False, line: int = 0) -> None:
        """The chart or, by its number, a turning point."""
        reviews, user_id = self._request.bot.reviews, self._request.user_id
        self._reply.expect_pictures()
        async with self._referee.reading(await self._looking_back()) as loaded:
            if point:
                found = await reviews.turning_point(
                    loaded, user_id, point, at_its_start=at_its_start
                )
                build = partial(review.turning_point, found, line)
            else:
                curve = await reviews.curve(loaded, user_id)
                build = partial(review.overview, loaded, curve)
        await self._reply.draw(build, in_words=loaded.person(user_id).text_board or line > 0)

    async def proof(self) -> None:
        latest = await self._referee.match(self._request.caller)
        played = await self._referee.match(await self._looking_back())
        await self._reply.show(history.proof(played, latest))

    async def luck(self) -> None:
        async with self._referee.reading(await self._looking_back()) as loaded:
            faces = await faces_rolled(loaded)
        await self._reply.draw(partial(history.luck, faces, loaded.names))

    async def export(self) -> None:
        async with self._referee.reading(await self._looking_back()) as loaded:
            exported = await export(loaded)
        name = f"{loaded.match.game}-{loaded.match.id}.json"
        text = history.about_export(loaded.match, name)
        await self._reply.send_file(text, name, exported.model_dump_json(indent=1))

    async def _looking_back(self) -> Caller:
        """A command reaches past a lobby, to the match that was played before it."""
        caller = self._request.caller
        if caller.match_id:
            return caller
        async with self._referee.database.transaction() as store:
            return replace(caller, match_id=await store.matches.last_played_in(caller.channel_id))

    async def orders(self) -> None:
        async with self._referee.reading(self._request.caller) as loaded:
            loaded.check_live()
            layout = orders.settings(loaded.match, loaded.seat_of(self._request.user_id))
        await self._reply.show(layout)

    async def ask_to_concede(self, *, again: bool = False) -> None:
        """A panel is left as it is, with the question below it."""
        caller = self._request.caller
        async with self._referee.reading(caller) as loaded:
            consequence = seats.check_can_concede(loaded, caller)
        question = lookups.concession(loaded.match.id, consequence, again=again)
        if self._reply.in_place and not again:
            await self._reply.show_below(question)
        else:
            await self._reply.show(question)

    async def ask_to_claim(self) -> None:
        async with self._referee.reading(self._request.caller) as loaded:
            question = lookups.claim(loaded, overdue.check_can_claim(loaded, self._request.caller))
        await self._reply.show(question)

    async def offer_draw(self, turn: int | None = None) -> None:
        if undecided := await self._request.change(draws.offer_or_agree, turn):
            await self._reply.say(f"The draw awaits an answer from {plain(series(undecided))}.")
        else:
            await self._reply.say("Everyone agrees, so the match is a draw.")

    async def own_note(self) -> None:
        async with self._referee.reading(self._request.caller) as loaded:
            layout = lookups.note(loaded.match, loaded.seat_of(self._request.user_id))
        await self._reply.show(layout)

    async def more_options(self) -> None:
        await self._reply.show(more_options(await self._referee.match(self._request.caller)))

    async def set_cards(self, typed: str) -> None:
        caller = self._request.caller
        choose = partial(lobby.set_cards, caller=caller, typed=typed)
        news = await self._referee.update(caller.channel_id, caller.match_id, choose)
        await self._reply.say(plain(f"{news[0].upper()}{news[1:]}."))

    async def recheck_picks(self) -> None:
        """After a change to someone's decks, keep true what their lobbies say of them."""
        async with self._referee.database.transaction() as store:
            matches = await store.matches.live_with(self._request.user_id)
        for match in matches:
            if match.status is Status.LOBBY and any(each.deck_id for each in match.holders):
                await self._referee.update(match.channel_id, match.id, lobby.recheck_decks)

    async def pick(self, choice: str) -> None:
        """Make a lobby's pick or, for a deck of one's own, ask which."""
        if choice == SAVED_PICK:
            async with self._referee.reading(self._request.caller) as loaded:
                if not loaded.match.terms.auto_start:
                    loaded.seat_of(self._request.user_id)
            own = picks.decks_of(loaded, self._request.user_id)
            await self._reply.show(decks.to_pick_from(loaded, list(own.values())))
            return
        picked = await self._request.change(lobby.pick, choice)
        told = f"You will play **{plain(picked)}**." if picked else "The dice will pick for you."
        await self._reply.say(told)

    async def ruling(self, ruling: Ruling) -> None:
        await self.note(moderation.announcement(ruling))

    async def ask_moderator(self, proposal: Proposal, *, again: bool = False) -> None:
        await self._reply.show(moderation.confirmation(proposal, again=again))

    async def audit(self, page: int = 0) -> None:
        rulings = await Moderation(self._referee, self._request.caller).audit()
        await self._reply.show(moderation.audit(rulings, page))

    async def go_away(self, back_on: date) -> None:
        person = await self._request.account.go_away(back_on)
        capped = await self._request.account.matches_that_will_not_wait(person.away_until or 0)
        lines = account.settings(person, self._referee.clock()), account.will_not_wait(capped)
        await self._reply.say("\n".join(lines).strip())
