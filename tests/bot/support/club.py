"""A league's organiser and members, and short ways through its matches."""

import csv
import io

from tests.bot.support.panel_player import plan


class Club:
    def __init__(self, server):
        self.server, self.organiser, self.members = server, server.moderator(), {}

    async def open(self, *names, format="round-robin", game="conquest", **terms):
        await self.organiser.slash("league new", name="Winter", game=game, format=format, **terms)
        members = [self.server.member(name) for name in names]
        for member in members:
            self.members[member.id] = member
            await member.slash("league join")
        return members

    async def start(self, *names, **terms):
        members = await self.open(*names, **terms)
        await self.organiser.slash("league start")
        return members

    @property
    def message(self):
        return self.server.posts()[0]

    def matches(self):
        """Each live match's status, and its players in its thread."""
        threads = {each.id: each for each in self.server.channel.threads}
        live = self.server.query(
            "SELECT id, channel_id, status FROM matches WHERE ended_at IS NULL"
        )
        seats = "SELECT user_id FROM seats WHERE match_id = ? ORDER BY number"
        return [
            (
                status,
                [
                    self.members[each].within(threads[thread])
                    for (each,) in self.server.query(seats, match)
                ],
            )
            for match, thread, status in live
        ]

    async def begin(self, players):
        for player in players:
            await player.slash("match start")

    async def rows(self):
        file = await self.organiser.download(await self.organiser.slash("league table"), ".csv")
        return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))

    async def points(self):
        return {row["name"]: float(row["points"]) for row in await self.rows()}


async def play_a_little(server, players, moves):
    for _ in range(moves):
        table = server.table(players[0].channel)
        await players[table.waiting()[0]].do(plan(table, table.waiting()[0])[0])


async def concede(server, player):
    """By the Confirm button alone, which halves the requests."""
    ((match,),) = server.query("SELECT id FROM matches WHERE channel_id = ?", player.channel.id)
    await player.press(server.posts(player.channel)[-1], f"concede:{match}:True:ends")


async def turn_up_against(server, no_show, players):
    seat = 1 - [each.id for each in players].index(no_show.id)
    while seat in (table := server.table(players[0].channel)).waiting():
        await players[seat].do("; ".join(plan(table, seat)))
