"""Seeded chaos: people, moderators, restarts and the clock, all at the referee at random."""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest

from bot.referee import Caller, Referee, Refusal
from bot.referee.accounts import Account
from bot.referee.caller import Decision
from bot.referee.match.notifications import HandOff
from bot.referee.moderation.actions import ModeratorAction
from bot.referee.moderation.requests import Moderation, Subject
from bot.referee.play import computer_moves, draws, moves, standing_orders
from bot.referee.play.undo import undo
from bot.referee.seating import lobby, seats
from bot.referee.timing import overdue
from bot.referee.timing.scheduler import RetentionPolicy
from games import Table
from games.engine import Dice
from games.engine.dice import key_from
from storage import Database, EntryKind, Status
from tests.thoroughness import EVERY_COMBINATION

STEPS = 500
RARE = {"undo", "order", "rewind", "replace", "reset"}
"""A run goes on until each of these has happened."""
CHANNELS = {1: "conquest", 2: "skirmish"}
USERS = (11, 12, 13, 14)
HOUR = 3600


class World:
    """Each public coroutine named in `WEIGHTS` is one thing that can happen."""

    def __init__(self, path, seed):
        self.path, self.rng, self.now = path, Random(seed), 1e9
        self.requests = count()
        self.replayed, self.last_mover = {}, {}
        self.aware = set()
        """Each match and user who is waited for, and has been told or is at the table."""

    async def boot(self):
        database = await Database.open(self.path)
        self.referee = Referee(database, lambda: self.now, lambda _channel: None, RetentionPolicy())
        # The computer's moves are steps of their own, so that what lies between is checked too.
        await self.referee.computers.close()
        await self.referee.resume()

    def caller(self, user=None):
        user = user or self.rng.choice(USERS)
        return Caller(user, f"u{user}", 1, self.channel, next(self.requests), manages=True)

    async def change(self, action, *args, user=None):
        await self.referee.change(self.caller(user), action, *args)

    async def look(self):
        async with self.referee.reading(self.caller()) as loaded:
            return loaded

    async def rule(self, action, *args):
        tools = Moderation(self.referee, self.caller())
        await tools.confirm((await tools.propose(action, "", *args)).id)

    async def open(self):
        await self.referee.open(self.caller(), CHANNELS[self.channel])
        await self.change(lobby.set_option, "deadline", "30h", user=await self.host())
        for option, word in self.rng.choice([(), [("late", "claim"), ("rated", "on")]]):
            await self.change(lobby.set_option, option, word, user=await self.host())

    async def draw(self):
        await self.change(draws.offer_or_agree)

    async def host(self):
        return (await self.look()).match.host_id

    async def join(self):
        await self.change(seats.join)

    async def leave(self):
        await self.change(lobby.leave)

    async def add_computer(self):
        await self.change(lobby.add_computer, "random")

    async def start(self):
        await self.change(lobby.start, user=await self.host())

    async def move(self):
        loaded = await self.look()
        loaded.check_in_play()
        seat = self.rng.choice(loaded.table.waiting())
        user = loaded.match.holders[seat].user_id
        await self.change(
            moves.apply_moves, [str(self.rng.choice(loaded.table.actions(seat)))], user=user
        )
        self.aware.add((loaded.match.id, user))
        self.last_mover[self.channel] = user

    async def computer(self):
        async with self.referee.changing(self.channel) as change:
            if not change.match.computer_due:
                raise Refusal("No move is due.")
            thinking = computer_moves.thinking_for(change)
            computer_moves.apply(change, thinking, thinking.moves(computer_moves.MOST_AT_ONCE))

    async def undo(self):
        user = self.last_mover.get(self.channel, USERS[0])
        await self.change(undo, user=user)
        self.aware.add(((await self.look()).match.id, user))

    async def order(self):
        fight = self.rng.choice([None, (await self.look()).table.fight])
        await self.change(
            standing_orders.give, "defence", self.rng.choice(["ask", "dodge", "block"]), fight
        )

    async def concede(self):
        await self.change(seats.concede)

    async def remedy(self):
        for seat, holder in enumerate((await self.look()).match.holders):
            if holder.clock and holder.clock.overdue:
                choice = self.rng.choice(list(overdue.OverdueChoice))
                return await self.change(overdue.answer, Decision(seat, holder.decision), choice)
        raise Refusal("Nobody is late.")

    async def rematch(self):
        await self.referee.rematch(self.caller())

    async def reset(self):
        ending = self.rng.choice(
            [ModeratorAction.RESET, ModeratorAction.ABORT, ModeratorAction.AWARD]
        )
        await self.rule(ending, 0)

    async def rewind(self):
        turns = await Moderation(self.referee, self.caller()).turns()
        if not turns:
            raise Refusal("Nothing has been played.")
        await self.rule(ModeratorAction.REWIND, self.rng.choice(turns).number)
        rewound = (await self.look()).match.id
        self.aware = {each for each in self.aware if each[0] != rewound}

    async def replace(self):
        seat = self.rng.randrange(len((await self.look()).match.holders) or 1)
        heir = self.rng.choice([None, *(Subject(user, "heir") for user in USERS * 2)])
        await self.rule(ModeratorAction.REPLACE, seat, heir)

    async def pause(self):
        await Moderation(self.referee, self.caller()).do(ModeratorAction.PAUSE, "")

    async def resume(self):
        await Moderation(self.referee, self.caller()).do(ModeratorAction.RESUME, "")

    async def go_away(self):
        personal = Account(self.referee, self.rng.choice(USERS))
        await personal.set(away_until=self.now + self.rng.randrange(50) * HOUR)

    async def forget(self):
        await Account(self.referee, self.rng.choice(USERS)).forget()

    async def restart(self):
        await self.referee.close()
        await self.boot()

    async def jump(self):
        self.now += self.rng.choice([1, 20, 40, 400]) * HOUR
        self.referee.scheduler.run_now()

    async def read_mail(self):
        await self.referee.scheduler.finish()
        for channel in CHANNELS:
            while pending := await self.referee.outbox.next_for(channel):
                match = pending.loaded.match
                if isinstance(pending.notification, HandOff):
                    for seat, decision in pending.notification.called.items():
                        if match.holders[seat].decision == decision:
                            self.aware.add((match.id, match.holders[seat].user_id))
                await self.referee.outbox.remove(pending)

    async def check(self):
        with closing(sqlite3.connect(self.path)) as connection:
            live = "SELECT channel_id FROM matches WHERE status IN ('lobby', 'playing')"
            assert max(Counter(connection.execute(live)).values(), default=0) <= 1
            finished = connection.execute("SELECT id FROM matches WHERE status = 'finished'")
            assert set(finished) == set(connection.execute("SELECT match_id FROM results"))
        waited = set()
        for self.channel in CHANNELS:
            with suppress(Refusal):
                loaded = await self.look()
                assert loaded.match.due_at is None or loaded.match.due_at > self.now
                stored, entries = loaded.table, await loaded.read_log()
                replay = self.replayed.get(self.channel)
                if not (replay and replay.leads_on_to(loaded.match, entries)):
                    replay = self.replayed[self.channel] = Replay(loaded)
                replay.assert_log_leads_to(stored, entries)
                people = people_waited_for(loaded)
                waited |= people
                assert loaded.match.paused_at or people <= self.aware
        self.aware &= waited


WEIGHTS = {
    "move": 40,
    "computer": 12,
    "undo": 14,
    "order": 6,
    "jump": 4,
    "remedy": 6,
    "restart": 2,
    "open": 5,
    "join": 8,
    "leave": 1,
    "add_computer": 2,
    "start": 6,
    "rematch": 2,
    "rewind": 3,
    "replace": 3,
    "reset": 2.5,
    "pause": 0.6,
    "resume": 5,
    "concede": 0.6,
    "draw": 1,
    "go_away": 1,
    "forget": 0.3,
}


class Replay:
    """A match played again from its log. If the log has only grown, it goes on from there."""

    def __init__(self, loaded):
        match = loaded.match
        key = key_from(match.seed, [holder.cut for holder in match.holders])
        self.table = Table.start(loaded.game, len(match.holders), key, match.options)
        self.dice, self.entries, self.dumps, self.match_id = Dice(key), [], {}, match.id

    def leads_on_to(self, match, entries):
        done, rest = entries[: len(self.entries)], entries[len(self.entries) :]
        rewound = any(entry.kind is EntryKind.REWIND for entry in rest)
        return (match.id, done) == (self.match_id, self.entries) and not rewound

    def assert_log_leads_to(self, stored, entries):
        """It must take the draws numbered 0, 1, 2 and so on, each once, void ones included."""
        table, returned_to = self.table, {entry.back_to for entry in entries}
        for entry in entries[len(self.entries) :]:
            if entry.kind is EntryKind.ACTION:
                table.apply(entry.seat, entry.action)
            elif entry.kind is EntryKind.CONCESSION:
                table.concede(entry.seat)
            elif entry.kind is EntryKind.REWIND:
                table.rewind(self.dumps[entry.back_to])
            if entry.number in returned_to:
                self.dumps[entry.number] = table.dump()
            assert entry.draws == table.draws == [(n, self.dice.draw(n)) for n, _ in entry.draws]
        self.entries = entries
        assert table.dump() == stored.dump()


def people_waited_for(loaded):
    match = loaded.match
    if match.status is not Status.PLAYING:
        return set()
    waiting = loaded.table.waiting()
    computers_due = [seat for seat in waiting if loaded.played_by_computer(seat)]
    assert match.computer_due == bool(computers_due and not match.paused_at)
    return {
        (match.id, match.holders[seat].user_id) for seat in waiting if seat not in computers_due
    }


@pytest.mark.parametrize("seed", range(3 if EVERY_COMBINATION else 1))
async def test_the_referee_keeps_its_promises_whatever_happens(tmp_path, skirmish, seed):
    world, happened = World(tmp_path / "unjinxed.db", seed), Counter()
    await world.boot()
    try:
        steps = world.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=4 * STEPS)
        for number, step in enumerate(steps):
            if number >= STEPS and happened.keys() >= RARE:
                break
            world.channel = world.rng.choice(list(CHANNELS))
            with suppress(Refusal):
                await getattr(world, step)()
                happened[step] += 1
            await world.read_mail()
            await world.check()
    finally:
        await world.referee.close()
    assert happened.keys() >= RARE, happened
