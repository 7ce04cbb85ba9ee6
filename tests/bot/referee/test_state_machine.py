"""Seeded chaos: people, moderators, restarts and the clock, all at the referee at random."""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest

from bot.referee import Caller, Referee, Refusal
from bot.referee.accounts import Personal
from bot.referee.caller import Decision
from bot.referee.match.notifications import HandOff
from bot.referee.moderation.actions import Deed
from bot.referee.moderation.requests import Moderation, Subject
from bot.referee.play import computer_moves, moves, standing_orders
from bot.referee.play.undo import undo
from bot.referee.seating import lobby, seats
from bot.referee.timing import overdue
from bot.referee.timing.scheduler import Retention
from games import Table
from games.engine import Dice
from games.engine.dice import key_from
from storage import Database, EntryKind, Status

STEPS = 500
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
        self.referee = Referee(database, lambda: self.now, lambda _channel: None, Retention())
        # The computer's moves are steps of their own, so that what lies between is checked too.
        await self.referee.computers.close()
        await self.referee.resume()

    def caller(self, user=None):
        user = user or self.rng.choice(USERS)
        return Caller(user, f"u{user}", 1, self.channel, next(self.requests), manages=True)

    async def change(self, deed, *args, user=None):
        await self.referee.change(self.caller(user), deed, *args)

    async def look(self):
        async with self.referee.reading(self.caller()) as dossier:
            return dossier

    async def rule(self, deed, *args):
        tools = Moderation(self.referee, self.caller())
        await tools.confirm((await tools.propose(deed, "", *args)).id)

    async def open(self):
        await self.referee.open(self.caller(), CHANNELS[self.channel])
        await self.change(lobby.set_option, "deadline", "30h", user=await self.host())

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
        dossier = await self.look()
        dossier.check_in_play()
        seat = self.rng.choice(dossier.table.waiting())
        user = dossier.match.chairs[seat].user_id
        await self.change(moves.act, [str(self.rng.choice(dossier.table.actions(seat)))], user=user)
        self.aware.add((dossier.match.id, user))
        self.last_mover[self.channel] = user

    async def computer(self):
        async with self.referee.sitting(self.channel) as sitting:
            if not sitting.match.computer_due:
                raise Refusal("No move is due.")
            computer_moves.move(sitting, give_way=lambda: None)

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
        for seat, chair in enumerate((await self.look()).match.chairs):
            if chair.clock and chair.clock.overdue:
                choice = self.rng.choice(list(overdue.Remedy))
                return await self.change(overdue.remedy, Decision(seat, chair.decision), choice)
        raise Refusal("Nobody is late.")

    async def rematch(self):
        await self.referee.rematch(self.caller())

    async def reset(self):
        await self.rule(self.rng.choice([Deed.RESET, Deed.ABORT]))

    async def rewind(self):
        turns = await Moderation(self.referee, self.caller()).turns()
        if not turns:
            raise Refusal("Nothing has been played.")
        await self.rule(Deed.REWIND, self.rng.choice(turns).number)
        rewound = (await self.look()).match.id
        self.aware = {each for each in self.aware if each[0] != rewound}

    async def replace(self):
        seat = self.rng.randrange(len((await self.look()).match.chairs) or 1)
        heir = self.rng.choice([None, *(Subject(user, "heir") for user in USERS * 2)])
        await self.rule(Deed.REPLACE, seat, heir)

    async def pause(self):
        await Moderation(self.referee, self.caller()).do(Deed.PAUSE, "")

    async def resume(self):
        await Moderation(self.referee, self.caller()).do(Deed.RESUME, "")

    async def go_away(self):
        personal = Personal(self.referee, self.rng.choice(USERS))
        await personal.set(away_until=self.now + self.rng.randrange(50) * HOUR)

    async def forget(self):
        await Personal(self.referee, self.rng.choice(USERS)).forget()

    async def restart(self):
        await self.referee.close()
        await self.boot()

    async def jump(self):
        self.now += self.rng.choice([1, 20, 40, 400]) * HOUR
        self.referee.alarm.ring_now()

    async def read_mail(self):
        await self.referee.alarm.finish()
        for channel in CHANNELS:
            while delivery := await self.referee.mail.next_for(channel):
                match = delivery.dossier.match
                if isinstance(delivery.letter, HandOff):
                    for seat, decision in delivery.letter.called.items():
                        if match.chairs[seat].decision == decision:
                            self.aware.add((match.id, match.chairs[seat].user_id))
                await self.referee.mail.done_with(delivery)

    async def check(self):
        with closing(sqlite3.connect(self.path)) as connection:
            live = "SELECT channel_id FROM matches WHERE status IN ('lobby', 'playing')"
            assert max(Counter(connection.execute(live)).values(), default=0) <= 1
        waited = set()
        for self.channel in CHANNELS:
            with suppress(Refusal):
                dossier = await self.look()
                assert dossier.match.due_at is None or dossier.match.due_at > self.now
                stored = dossier.position, await dossier.read_log()
                if stored != self.replayed.get(self.channel):
                    await assert_log_leads_to_state(dossier)
                    self.replayed[self.channel] = stored
                people = people_waited_for(dossier)
                waited |= people
                assert dossier.match.paused_at or people <= self.aware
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
    "reset": 1,
    "pause": 0.6,
    "resume": 5,
    "concede": 0.6,
    "go_away": 1,
    "forget": 0.3,
}


async def assert_log_leads_to_state(dossier):
    """It must take the draws numbered 0, 1, 2 and so on, each once, void ones included."""
    match, stored = dossier.match, dossier.table
    key = key_from(match.seed, [chair.cut for chair in match.chairs])
    table = Table.start(dossier.game, len(match.chairs), key, match.options)
    dice, entries = Dice(key), await dossier.read_log()
    returned_to, dumps = {entry.back_to for entry in entries}, {}
    for entry in entries:
        if entry.kind is EntryKind.ACTION:
            table.apply(entry.seat, entry.action)
        elif entry.kind is EntryKind.CONCESSION:
            table.concede(entry.seat)
        elif entry.kind is EntryKind.REWIND:
            table.rewind(dumps[entry.back_to])
        if entry.number in returned_to:
            dumps[entry.number] = table.dump()
        assert entry.draws == table.draws == [(n, dice.draw(n)) for n, _ in entry.draws]
    assert table.dump() == stored.dump()


def people_waited_for(dossier):
    match = dossier.match
    if match.status is not Status.PLAYING:
        return set()
    waiting = dossier.table.waiting()
    computers_due = [seat for seat in waiting if dossier.played_by_computer(seat)]
    assert match.computer_due == bool(computers_due and not match.paused_at)
    return {(match.id, match.chairs[seat].user_id) for seat in waiting if seat not in computers_due}


@pytest.mark.parametrize("seed", range(3))
async def test_the_referee_keeps_its_promises_whatever_happens(tmp_path, skirmish, seed):
    world, happened = World(tmp_path / "unjinxed.db", seed), Counter()
    await world.boot()
    try:
        for step in world.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
            world.channel = world.rng.choice(list(CHANNELS))
            with suppress(Refusal):
                await getattr(world, step)()
                happened[step] += 1
            await world.read_mail()
            await world.check()
    finally:
        await world.referee.close()
    rarest = min(happened[each] for each in ("undo", "order", "rewind", "replace", "reset"))
    assert rarest > 0, happened
