"""The real bot in a stand-in for Discord. Whatever the tests know of simcord is here."""

import json
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from copy import deepcopy

import discord
import simcord
from simcord.backend import serializers
from simcord.interactions import base_payload
from simcord.results import InteractionResult, ResponseMessage

from bot import Settings, create_bot
from games import Table
from storage import Clock
from storage.column_types import decompress
from tests.bot.support.real_discord import following_the_docs, is_archived
from tests.bot.support.screen import Screen

_COMPONENT_CLICK = 3
_BUTTON, _SELECT = 2, 3
_WEEK = 7 * 24 * 3600
_PATIENCE = 9
"""Seconds. simcord really waits for any shorter timer, and the outbox's first retry is 10."""

# By default simcord pauses 50 ms after every interaction to see whether the bot is idle.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001


@asynccontextmanager
async def running(database, shards=1, **settings):
    # The stand-in's clock stands still, so every click would fall within one second.
    settings.setdefault("actions_per_second", sys.maxsize)
    bots = [create_bot(Settings(_env_file=None, database=database, **settings))]
    env = simcord.Env(bots[0], shard_count=shards, settle_timeout=_PATIENCE)
    try:
        with following_the_docs():
            await env.start()
            yield Server(env, database, bots)
        env.raise_errors()
    finally:
        await env.shutdown()
        for bot in bots:
            await bot.close()


class Server:
    def __init__(self, env, database, bots):
        self.env, self.database, self._bots = env, database, bots
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ana, self.bo, self.cy, self.di = map(self.member, ("Ana", "Bo", "Cy", "Di"))

    @property
    def bot(self):
        return self._bots[-1]

    def member(self, name, **membership):
        user = self.env.create_user(f"user{len(self.guild.member_ids())}", global_name=name)
        return Member(self, self.guild.add_member(user, **membership), self.channel)

    def moderator(self):
        return self.member("Mod", roles=self.moderator_roles())

    def moderator_roles(self):
        return [self.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))]

    async def wait(self, *, days=0, hours=0, seconds=0):
        """A week at a time, as all the timers of one advance share one `_PATIENCE`."""
        weeks, rest = divmod((days * 24 + hours) * 3600 + seconds, _WEEK)
        for stretch in [*[_WEEK] * int(weeks), rest]:
            await self.env.advance_time(stretch)

    async def dispatch(self, event, *args):
        """One of discord.py's events that simcord never causes."""
        with self.env._bot_scope():
            self.bot.dispatch(event, *args)
        await self.env.settle()

    async def restart(self, *, down_for_days=0):
        old = self.bot
        if down_for_days:
            with self.env.time_context():
                await old.referee.scheduler.close()
            await self.wait(days=down_for_days)
        self._bots.append(create_bot(old.settings))
        await self.env.restart_bot(self.bot)
        await old.close()
        await self.env.settle()

    async def start(self, *members, game="conquest", computers=0, **options):
        """Open a match in the first member's channel, seat everybody, and start it."""
        host, *guests = members or (self.ana, self.bo)
        await host.slash("match new", game=game)
        for guest in guests:
            await guest.slash("match join")
        self._forget_joins(host.channel)
        for _ in range(computers):
            await host.slash("match add-computer")
        for option, value in options.items():
            await host.slash("match set", option=option, value=value)
        await host.slash("match start")
        return [host, *guests]

    def _forget_joins(self, channel):
        """The host's pings from the lobby, so that a test counts only those of the game."""
        backend, words = self.env.backend, "has joined your lobby"
        for line in self.lines(channel):
            if words in line.text:
                backend.delete_message(channel.id, line.id)
        for request in list(backend.http_requests):
            if words in str(request.json):
                backend.http_requests.remove(request)

    def messages(self, channel=None):
        """Every public message, oldest first."""
        channel = channel or self.channel
        return [self.screen(channel.id, message.id) for message in channel.history()]

    def posts(self, channel=None):
        """The lobbies, boards and notices among them, which are layouts."""
        return [each for each in self.messages(channel) if not each.message.content]

    def lines(self, channel=None):
        """The rest, which are ordinary text, as every ping is."""
        return [each for each in self.messages(channel) if each.message.content]

    def archive(self, thread):
        """As Discord does after a quiet while."""
        self.env.backend.get_channel(thread.id).thread_metadata.archived = True

    def is_archived(self, thread):
        return is_archived(self.env.backend.get_channel(thread.id))

    def screen(self, channel_id, message_id):
        return Screen(self.env.backend.get_message(channel_id, message_id))

    def sent(self):
        """The body of every request to post in a channel, whether or not it got through."""
        requests = self.env.http_requests
        return [
            each.json
            for each in requests
            if each.method == "POST" and each.path.endswith("/messages")
        ]

    def pings(self):
        """Whom each request to post was allowed to ping, for those that could ping anyone."""
        allowed = (each["allowed_mentions"].get("users") for each in self.sent())
        return [[*map(int, users)] for users in allowed if users]

    def forget_traffic(self):
        """The stand-in keeps every upload and request, where Discord would have taken them away."""
        backend = self.env.backend
        for kept in (backend.cdn._blobs, backend.http_requests, backend.transcript):
            kept.clear()

    def query(self, sql, *values):
        """`text_of(column)` reads a dump or a log entry's events, which are stored compressed."""
        with closing(sqlite3.connect(self.database)) as connection, connection:
            connection.create_function("text_of", 1, decompress)
            return connection.execute(sql, values).fetchall()

    def table(self, channel=None):
        """The latest match's game, with all its secrets, read behind the bot's back."""
        ((dump, cards),) = self.query(
            "SELECT text_of(dump), source FROM positions"
            " JOIN matches ON id = match_id JOIN card_sets ON digest = card_set"
            " WHERE channel_id = coalesce(?, channel_id)"
            " ORDER BY match_id DESC, number DESC LIMIT 1",
            channel and channel.id,
        )
        return Table.load(dump, cards)

    async def arrange(self, position, *members, **setup):
        """Start a match, and then put a position of the test's own in place of its game."""
        members = await self.start(*members, **setup)
        cards = position.cards
        self.query("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", cards.digest, cards.source)
        self.query("UPDATE matches SET card_set = ?", cards.digest)
        table = position.table
        self.query(
            "UPDATE positions SET dump = ?, round = ?, turn = ?",
            *(table.dump(), table.round, table.turns),
        )
        self.query("UPDATE seats SET clock = 'null'")
        (seat,) = table.waiting()
        now = self.env.now().timestamp()
        clock = Clock(since=now, remind_from=now, deadline_from=now)
        self.query("UPDATE seats SET clock = ? WHERE number = ?", clock.model_dump_json(), seat)
        return members

    async def win(self, winner, loser, **setup):
        """A whole duel, which the loser concedes."""
        await self.start(winner, loser, **setup)
        await loser.give_up()

    def actions(self):
        """Every action in the log."""
        rows = self.query("SELECT action FROM log WHERE action NOT NULL AND NOT void")
        return [action for (action,) in rows]

    def up(self, players):
        """The player who is waited for, and then the others."""
        seat = self.table().waiting()[0]
        return [players[seat], *players[:seat], *players[seat + 1 :]]


class Member:
    """A person in a channel. Anything they do fails the test if it goes unanswered."""

    def __init__(self, server, actor, channel):
        self.server, self.actor, self.channel = server, actor, channel
        self.id = actor.id
        self.interactions = 0

    def within(self, channel):
        return Member(self.server, self.actor, channel)

    def by_dm(self):
        """The same person, clicking in their DMs with the bot."""
        return Member(self.server, self.actor.user, self.actor.user.dm_channel)

    async def slash(self, command, **options):
        assert not self.server.is_archived(self.channel), "an archived thread takes no commands"
        return self._answer(await self.actor.slash(self.channel, command, **options))

    async def context_menu(self, name, member):
        return self._answer(await self.actor.context_menu(self.channel, name, member.actor))

    async def do(self, action):
        return await self.slash("do", action=str(action))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["value"]: choice["name"] for choice in choices}

    async def click(self, screen, label):
        return self._answer(await self.actor.click(self._handle(screen), label=label), screen)

    async def select(self, screen, *values, custom_id=None):
        custom_id = custom_id or screen.select_with(values[0])["custom_id"]
        result = await self.actor.select(self._handle(screen), values, custom_id=custom_id)
        return self._answer(result, screen)

    async def press(self, screen, *custom_ids, values=None):
        """Send clicks all at once, whether or not the message still has such controls."""
        results = [self.send_click(screen, each, values) for each in custom_ids]
        await self.server.env.settle()
        return [self._answer(result, screen) for result in results][-1]

    def send_click(self, screen, custom_id, values=None):
        """Does not wait for the bot."""
        env = self.server.env
        data = (
            {"component_type": _SELECT, "values": values} if values else {"component_type": _BUTTON}
        )
        record, payload = base_payload(
            env.backend,
            type=_COMPONENT_CLICK,
            channel_id=self.channel.id,
            guild_id=env.backend.get_channel(self.channel.id).guild_id,
            user_id=self.id,
            data={"custom_id": custom_id, **data},
        )
        record.source_message_id = screen.id
        message = deepcopy(dict(serializers.message_payload(env.backend, screen.message)))
        env.backend.emit("INTERACTION_CREATE", {**payload, "message": message})
        return InteractionResult(env, record)

    async def confirm(self, command, **options):
        return await self.click(await self.slash(command, **options), "Confirm")

    async def give_up(self):
        """Concede as if they had moved, since doing it before then calls a duel off."""
        self.server.query(
            "UPDATE seats SET news_from = max(news_from, 1) WHERE user_id = ?", self.id
        )
        return await self.confirm("match concede")

    async def read_on(self, screen):
        """The text of every part of a message in words."""
        read = [screen.text]
        while label := next((each for each in screen.buttons if each.startswith("Read on")), None):
            read.append((await self.click(screen, label)).text)
        return "\n".join(read)

    def dms(self):
        return self.server.messages(self.actor.user.dm_channel)

    async def export(self, command="match export"):
        return await self.read_file(await self.slash(command))

    async def read_file(self, screen):
        return json.loads(await self.download(screen, ".json"))

    async def download(self, screen, suffix):
        (file,) = (
            each for each in self._handle(screen).attachments if each.filename.endswith(suffix)
        )
        return await file.read()

    def _handle(self, screen):
        return ResponseMessage(self.server.env, screen.message)

    def _answer(self, result, clicked=None):
        assert result.acknowledged, "the interaction went unanswered"
        self.interactions += 1
        message = (result.followups or [result.response])[-1]
        return self.server.screen(message.channel_id, message.id) if message else clicked
