"""As much of Discord's HTTP API and gateway as a real process needs, on 127.0.0.1."""

import asyncio
import json
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from time import perf_counter

from aiohttp import web

from tests.bot.loopback import wire
from tests.bot.loopback.launcher import LOOPBACK

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
_DEFERRALS = (5, 6)
_UNKNOWN_ERROR = 4000
_FIRST_THREAD = 10**6


@dataclass
class Message:
    id: int
    body: dict

    @cached_property
    def text(self):
        """Everything in it, buttons and the names of pictures included."""
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def pings(self):
        return [int(each) for each in self.body.get("allowed_mentions", {}).get("users", [])]


class StandIn:
    """It remembers a nonce for ever, where Discord does for a few minutes."""

    def __init__(self):
        self.port = None
        self.latency = 0
        """Seconds before a message arrives, and again before the bot hears that it has."""
        self.posts = defaultdict(list)
        self.acknowledged = []
        """The seconds from sending each interaction until the bot's first word on it arrived."""
        self._sent_at = {}
        self.last_upload_at = self.panels_with_pictures = 0
        self.repeats_dropped = self.syncs = self.identifies = self.resumes = 0
        self.connected = asyncio.Event()
        self.troubles = []
        """What becomes of each of the next tries to connect: "503", or "hang up" before HELLO."""
        self.guilds = [wire.GUILD_ID]
        self._commands, self._by_nonce, self._answers = [], {}, {}
        self._ids, self._sequence = count(1000), count(1)
        self.guild_of = {}
        """By channel, for any that is not on the usual server. A DM's is None."""
        self.shard_count = self.max_concurrency = 1
        self.identified = []
        """The shard, the token and the time of each new session."""
        self.senders = defaultdict(set)
        """By channel, every token that has tried to post there, even a repeat."""
        self.threads = []
        self._sockets = {}

    async def slash(self, user_id, channel_id, command, **options):
        """Returns the answer, which a deferral is not."""
        data = wire.command(command, options)
        return await self._interact(wire.COMMAND, user_id, channel_id, data)

    async def click(self, user_id, channel_id, custom_id):
        return await self._interact(wire.CLICK, user_id, channel_id, wire.click(custom_id))

    def shard_of(self, channel_id):
        return wire.shard_of(self.guild_of.get(channel_id, wire.GUILD_ID), self.shard_count)

    async def drop_gateway(self):
        self.connected.clear()
        await self._sockets[0].close(code=_UNKNOWN_ERROR)

    def routes(self):
        commands = "/applications/{application}/commands"
        return [
            web.get("/users/@me", self._user),
            web.post("/users/@me/channels", self._open_dm),
            web.get("/oauth2/applications/@me", self._application),
            web.get("/gateway/bot", self._directions),
            web.get("/socket", self._gateway),
            web.get(commands, self._list_commands),
            web.put(commands, self._sync),
            web.post("/interactions/{id}/{token}/callback", self._callback),
            web.post("/webhooks/{application}/{token}", self._follow_up),
            web.patch("/webhooks/{application}/{token}/messages/@original", self._follow_up),
            web.get("/channels/{channel}", self._channel),
            web.post("/channels/{channel}/threads", self._make_thread),
            web.put("/channels/{channel}/thread-members/{user}", self._add_to_thread),
            web.get("/guilds/{guild}/threads/active", self._active_threads),
            web.post("/channels/{channel}/messages", self._post),
            web.patch("/channels/{channel}/messages/{message}", self._edit),
        ]

    @property
    def _address(self):
        return f"ws://{LOOPBACK}:{self.port}/socket"

    async def _interact(self, kind, user_id, channel_id, data):
        guild_id = self.guild_of.get(channel_id, wire.GUILD_ID)
        payload = wire.interaction(next(self._ids), kind, user_id, channel_id, data, guild_id)
        answer = self._answers[payload["token"]] = asyncio.get_running_loop().create_future()
        self._sent_at[payload["token"]] = perf_counter()
        try:
            await self._dispatch(self.shard_of(channel_id), "INTERACTION_CREATE", payload)
            return await answer
        finally:
            del self._answers[payload["token"]]

    async def _dispatch(self, shard, event, data):
        frame = {"op": _DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        with suppress(ConnectionError):
            await self._sockets[shard].send_json(frame)

    async def _gateway(self, request):
        trouble = self.troubles.pop(0) if self.troubles else None
        if trouble == "503":
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        if trouble:
            await socket.close(code=_UNKNOWN_ERROR)
            return socket
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            opcode, data = frame.json()["op"], frame.json()["d"]
            if opcode == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif opcode == _IDENTIFY:
                await self._begin_session(socket, data["token"], *data["shard"])
            elif opcode == _RESUME:
                self.resumes += 1
                shard = int(data["session_id"])
                self._sockets[shard] = socket
                await self._dispatch(shard, "RESUMED", {})
                self.connected.set()
        return socket

    async def _begin_session(self, socket, token, shard, count):
        self.identifies += 1
        self._sockets[shard] = socket
        guilds = [each for each in self.guilds if wire.shard_of(each, count) == shard]
        await self._dispatch(shard, "READY", wire.ready(self._address, guilds, [shard, count]))
        self.identified.append((shard, token, perf_counter()))
        self.connected.set()

    async def _open_dm(self, request):
        return await self._give(wire.dm_channel((await request.json())["recipient_id"]))

    async def _user(self, _request):
        return await self._give(wire.user(wire.BOT_ID))

    async def _application(self, _request):
        return await self._give(wire.application())

    async def _list_commands(self, _request):
        return await self._give(self._commands)

    async def _directions(self, _request):
        limit = {"max_concurrency": self.max_concurrency}
        directions = {"url": self._address, "shards": self.shard_count}
        return await self._give(directions | {"session_start_limit": limit})

    async def _sync(self, request):
        self.syncs += 1
        given = {"id": "1", "application_id": str(wire.BOT_ID), "description": ""}
        self._commands = [given | command for command in await request.json()]
        return await self._give(self._commands)

    async def _callback(self, request):
        body, message_id = await self._take(request), next(self._ids)
        if sent_at := self._sent_at.pop(request.match_info["token"], None):
            self.acknowledged.append(perf_counter() - sent_at)
        if body["type"] not in _DEFERRALS:
            self._answer(request, Message(message_id, body["data"]))
        made = {"id": request.match_info["id"], "response_message_id": str(message_id)}
        return await self._give({"interaction": made}, self.latency)

    async def _follow_up(self, request):
        message = Message(next(self._ids), await self._take(request))
        self.panels_with_pictures += bool(message.body.get("attachments"))
        self._answer(request, message)
        return await self._give(wire.message(message.id, 1, wire.PANEL), self.latency)

    def _answer(self, request, message):
        answer = self._answers.get(request.match_info["token"])
        if answer and not answer.done():
            answer.set_result(message)

    async def _post(self, request):
        body, channel_id = await self._take(request), int(request.match_info["channel"])
        self.senders[channel_id].add(request.headers["Authorization"].removeprefix("Bot "))
        if body["enforce_nonce"] and body["nonce"] in self._by_nonce:
            self.repeats_dropped += 1
        else:
            self._by_nonce[body["nonce"]] = Message(next(self._ids), body)
            self.posts[channel_id].append(self._by_nonce[body["nonce"]])
        message = wire.message(self._by_nonce[body["nonce"]].id, channel_id)
        return await self._give(message, self.latency)

    async def _edit(self, request):
        await self._take(request)
        place = request.match_info
        return await self._give(wire.message(place["message"], place["channel"]), self.latency)

    async def _channel(self, request):
        channel_id = int(request.match_info["channel"])
        return await self._give(
            wire.channel(channel_id, self.guild_of.get(channel_id, wire.GUILD_ID))
        )

    async def _make_thread(self, request):
        body, parent = await self._take(request), int(request.match_info["channel"])
        thread_id, guild_id = (
            _FIRST_THREAD + len(self.threads),
            self.guild_of.get(parent, wire.GUILD_ID),
        )
        self.threads.append(thread := wire.thread(thread_id, parent, guild_id, body["name"]))
        self.guild_of[thread_id] = guild_id
        return await self._give(thread, self.latency)

    async def _add_to_thread(self, _request):
        return web.Response(status=204)

    async def _active_threads(self, request):
        there = [each for each in self.threads if each["guild_id"] == request.match_info["guild"]]
        return await self._give({"threads": there, "members": []})

    async def _take(self, request):
        """A request that its sender does not live to finish never arrives."""
        await asyncio.sleep(self.latency)
        if request.content_type == "application/json":
            return await request.json()
        parts = await request.multipart()
        body = await (await parts.next()).json()
        await parts.release()
        self.last_upload_at = perf_counter()
        return body

    async def _give(self, data, delay=0):
        await asyncio.sleep(delay)
        # discord.py reads a body as JSON only if its type names no charset.
        return web.Response(body=json.dumps(data).encode(), content_type="application/json")


@asynccontextmanager
async def serving():
    stand_in, app = StandIn(), web.Application()
    app.add_routes(stand_in.routes())
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, 0).start()
        ((_, stand_in.port),) = runner.addresses
        yield stand_in
    finally:
        await runner.cleanup()
