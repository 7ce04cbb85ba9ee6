"""The real bot in a stand-in for Discord. Whatever the tests know of simcord is here."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from copy import deepcopy

import simcord
from simcord.backend import serializers
from simcord.interactions import base_payload
from simcord.results import InteractionResult, ResponseMessage

from bot import Settings, create_bot
from games import Table
from tests.bot.screen import Screen

_COMPONENT_CLICK = 3
_BUTTON = 2
_PATIENCE = 9
"""Seconds. simcord really waits for any shorter timer, and the courier's first is 10."""

# By default simcord pauses 50 ms after every interaction to see whether the bot is idle.
simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001


@asynccontextmanager
async def running(database):
    bots = [create_bot(Settings(database=database))]
    env = simcord.Env(bots[0], settle_timeout=_PATIENCE)
    try:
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

    async def restart(self):
        old = self.bot
        self._bots.append(create_bot(Settings(database=self.database)))
        await self.env.restart_bot(self.bot)
        await old.close()
        await self.env.settle()

    async def start(self, *members, computers=0):
        """Open a match in the first member's channel, seat everybody, and start it."""
        host, *guests = members or (self.ana, self.bo)
        await host.slash("match new", game="conquest")
        for guest in guests:
            await guest.slash("match join")
        for _ in range(computers):
            await host.slash("match add-computer")
        await host.slash("match start")
        return [host, *guests]

    def posts(self, channel=None):
        """Every public message, oldest first."""
        channel = channel or self.channel
        return [self.screen(channel.id, message.id) for message in channel.history()]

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
        """The users whom each request to post was allowed to ping."""
        return [[*map(int, each["allowed_mentions"].get("users", []))] for each in self.sent()]

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(sql, values).fetchall()

    def table(self):
        """The latest match's game, with all its secrets, read behind the bot's back."""
        ((dump, cards),) = self.query(
            "SELECT dump, source FROM positions"
            " JOIN matches ON id = match_id JOIN card_sets ON digest = card_set"
            " ORDER BY match_id DESC, number DESC LIMIT 1"
        )
        return Table.load(dump, cards)

    async def arrange(self, position, *members, computers=0):
        """Start a match, and then put a position of the test's own in place of its game."""
        members = await self.start(*members, computers=computers)
        cards = position.state.cards
        self.query("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", cards.digest, cards.source)
        self.query("UPDATE matches SET card_set = ?", cards.digest)
        self.query("UPDATE positions SET dump = ?", position.table.dump())
        return members

    def actions(self):
        """Every action in the log."""
        return [row[0] for row in self.query("SELECT action FROM log WHERE action NOT NULL")]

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

    async def slash(self, command, **options):
        return self._answer(await self.actor.slash(self.channel, command, **options))

    async def do(self, action):
        return await self.slash("do", action=str(action))

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["value"]: choice["name"] for choice in choices}

    async def click(self, screen, label):
        return self._answer(await self.actor.click(self._handle(screen), label=label), screen)

    async def select(self, screen, *values):
        custom_id = screen.select_with(values[0])["custom_id"]
        result = await self.actor.select(self._handle(screen), values, custom_id=custom_id)
        return self._answer(result, screen)

    async def press(self, screen, *custom_ids):
        """Send clicks all at once, whether or not the message still has such buttons."""
        env = self.server.env
        message = deepcopy(dict(serializers.message_payload(env.backend, screen.message)))
        records = []
        for custom_id in custom_ids:
            record, payload = base_payload(
                env.backend,
                type=_COMPONENT_CLICK,
                channel_id=self.channel.id,
                guild_id=self.server.guild.id,
                user_id=self.id,
                data={"custom_id": custom_id, "component_type": _BUTTON},
            )
            record.source_message_id = screen.id
            env.backend.emit("INTERACTION_CREATE", {**payload, "message": message})
            records.append(record)
        await env.settle()
        return [self._answer(InteractionResult(env, record), screen) for record in records][-1]

    async def export(self):
        answer = await self.slash("match export")
        (attachment,) = self._handle(answer).attachments
        return json.loads(await attachment.read())

    def _handle(self, screen):
        return ResponseMessage(self.server.env, screen.message)

    def _answer(self, result, clicked=None):
        assert result.acknowledged, "the interaction went unanswered"
        self.interactions += 1
        message = (result.followups or [result.response])[-1]
        return self.server.screen(message.channel_id, message.id) if message else clicked
