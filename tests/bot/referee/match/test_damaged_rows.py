"""One damaged row stops no channel: the columns of each table are damaged in turn."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from sqlalchemy import LargeBinary

from bot.club import records
from bot.referee import Refusal, guilds
from bot.referee.accounts import Account
from bot.referee.decks import SavedDecks, complaints
from bot.referee.errors import MatchFault
from bot.referee.history.load_check import inspect
from bot.referee.moderation.actions import ModeratorAction
from bot.referee.moderation.requests import Moderation
from bot.referee.seating import lobby
from bot.workshop.sets import ServerSets
from storage import Database
from storage.schema import metadata
from tests.bot.support.panel_player import plan
from tests.thoroughness import EVERY_COMBINATION
from tools.fixtures import club, workshop
from tools.fixtures.callers import GUILD, caller, referee_of

CHANNEL = 1
HOST, GUEST = caller(1, CHANNEL), caller(2, CHANNEL)

BETWEEN_MATCHES = (
    "results",
    "placings",
    "ratings",
    "challenges",
    "leagues",
    "entrants",
    "pairings",
    "set_versions",
    "set_tests",
)
NOT_UTF_8 = "CAST(x'ff00fe' AS TEXT)"
WELL_TYPED_NONSENSE = [
    ("card_sets.source", "'{}'"),
    ("decks.game", "'chess'"),
    ("log.draws", "'[[6]]'"),
    ("log.events", "x'789c00'"),
    ("matches.entries", "-1"),
    ("matches.game", "'chess'"),
    ("matches.options", """'{"gone": "on"}'"""),
    ("matches.status", "'resting'"),
    ("outbox.body", """'{"kind": "telegram"}'"""),
    ("people.away_until", "1e300"),
    ("people.quiet_until", "99"),
    ("people.time_zone", "'Mars/Olympus'"),
    ("positions.dump", "'{}'"),
    ("seats.clock", "'{'"),
]


async def start(referee, channel=CHANNEL):
    host, guest = caller(1, channel), caller(2, channel)
    await referee.open(host, "conquest")
    await referee.change(guest, lobby.join)
    await referee.change(host, lobby.start)


async def fill(path, with_a_club=False):
    """A match in play, with a row in every table but those that only a club fills."""
    referee = referee_of(await Database.open(path))
    await start(referee)
    async with referee.changing(CHANNEL) as change:
        change.match.watchers.append(3)
        change.match.former_holders[4] = 0
    await Account(referee, HOST.user_id).set(time_zone="Europe/Lisbon")
    await SavedDecks(referee.database, HOST.user_id).create("conquest", "Mine", {"Tank": 3})
    await Moderation(referee, HOST).set_role(5, "to have a row")
    if with_a_club:
        await club.fill(referee, channels=count(10))
        await workshop.upload(referee, HOST)
    async with referee.database.transaction() as store:
        await store.key_values.put("memo", "text")
    await referee.scheduler.finish()
    await referee.close()


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "unjinxed.db"
    asyncio.run(fill(path))
    return path


@pytest.fixture(scope="module")
def sound_with_a_club(tmp_path_factory):
    path = tmp_path_factory.mktemp("club") / "unjinxed.db"
    asyncio.run(fill(path, with_a_club=True))
    return path


def damage(path, column, value):
    table, name = column.split(".")
    first = f"rowid = (SELECT min(rowid) FROM {table})"
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute(f"UPDATE {table} SET {name} = {value} WHERE {first}").rowcount


async def problems(referee):
    return [each.problem async for each in inspect(referee.database) if each.problem]


async def deliver(referee):
    """The kinds of post that the channel gets."""
    kinds = []
    while pending := await referee.outbox.next_for(CHANNEL):
        kinds.append(pending.notification.kind)
        await referee.outbox.remove(pending)
    return kinds


async def use_all_that_spans_matches(referee):
    await referee.resume()
    await referee.scheduler.finish()
    await guilds.reconcile_guilds(referee, [GUILD])
    account = Account(referee, HOST.user_id)
    await account.today()
    await account.matches(GUILD)
    await account.turns()
    await records.stats(referee.database, GUILD, HOST.user_id)
    await records.leaderboard(referee.database, GUILD, "conquest", 0, HOST.user_id)
    await records.history(referee.database, GUILD, game=None, user_id=None, before=None)
    await Moderation(referee, HOST).audit()
    await ServerSets(referee, HOST).latest()
    for deck in await SavedDecks(referee.database, HOST.user_id).decks():
        complaints(deck)


@pytest.fixture
def path(sound, tmp_path):
    return shutil.copy(sound, tmp_path)


@pytest.fixture
async def referee(path):
    referee = referee_of(await Database.open(path))
    yield referee
    await referee.close()


def damage_to(table):
    """Every column but a row's id, from which SQLite itself keeps anything but a number."""
    for column in table.c:
        if column.name != "id":
            yield str(column), "7" if isinstance(column.type, LargeBinary) else NOT_UTF_8
    yield from (each for each in WELL_TYPED_NONSENSE if each[0].startswith(f"{table}."))


def is_tried(table, column, value):
    """Of the columns that are read alike, one stands for the rest."""
    alike = {(type(each.type), each.name.endswith("_id")): str(each) for each in table.c}
    special = column in alike.values() or column.endswith(("channel_id", "status", "ended_at"))
    return EVERY_COMBINATION or special or (column, value) in WELL_TYPED_NONSENSE


async def assert_survived(referee, column):
    await use_all_that_spans_matches(referee)
    if column.partition(".")[0] in BETWEEN_MATCHES:
        await Account(referee, HOST.user_id).forget()
        return
    if column not in ("matches.channel_id", "matches.ended_at"):  # These leave it free already.
        with pytest.raises(Refusal, match=r"This channel (already )?has a match"):
            await referee.open(HOST, "conquest")
        tools = Moderation(referee, HOST)
        await tools.confirm((await tools.propose(ModeratorAction.ABORT, "damaged")).id)
        assert "notice" in await deliver(referee)

    await Account(referee, HOST.user_id).forget()
    await start(referee)
    assert "hand-off" in await deliver(referee)


async def test_a_sound_database_has_no_problem(referee):
    assert await problems(referee) == []


@pytest.mark.parametrize("table", metadata.sorted_tables, ids=str)
async def test_check_finds_damage_to_any_column_and_abort_frees_the_channel(
    sound, sound_with_a_club, path, referee, table, subtests, caplog
):
    sound = sound_with_a_club if table.name in BETWEEN_MATCHES else sound
    for column, value in damage_to(table):
        if not is_tried(table, column, value):
            continue
        with closing(sqlite3.connect(sound)) as source, closing(sqlite3.connect(path)) as target:
            source.backup(target)
        damage(path, column, value)
        caplog.clear()
        with subtests.test(f"{column} = {value}"):
            assert await problems(referee)
            await assert_survived(referee, column)
            await referee.scheduler.finish()
            assert not [each for each in caplog.records if each.name == "bot.jobs"]


SEATS_ASTRAY = [
    ("DELETE FROM seats", "The game has 2 seats, and there are rows for 0"),
    ("DELETE FROM seats WHERE number = 0", "Seat 0 is missing"),
    ("DELETE FROM seats WHERE number = 1", "The game has 2 seats, and there are rows for 1"),
    ("UPDATE seats SET number = number + 7", "Seat 0 is missing"),
    ("UPDATE seats SET number = 2 WHERE number = 0", "Seat 0 is missing"),
]


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        assert connection.execute(statement).rowcount


@pytest.mark.parametrize(
    ("statement", "problem"),
    [
        *SEATS_ASTRAY,
        ("UPDATE matches SET seed = x'00'", "not 32 bytes long"),
        ("UPDATE matches SET seed = randomblob(32)", "do not give the game's dice key"),
        ("UPDATE seats SET cut = ''", "do not give the game's dice key"),
        ("UPDATE matches SET status = 'finished'", "there is no end time"),
        ("UPDATE matches SET card_set = NULL", "no cards are named"),
        ("UPDATE matches SET entries = entries + 1", "The latest position is not"),
        ("DELETE FROM positions", "The latest position is not"),
        ("DELETE FROM log", "lacks the start"),
        ("UPDATE log SET number = 5", "goes on past"),
        ("UPDATE log SET draws = '[]'", "and the log has 0"),
    ],
)
async def test_check_finds_rows_that_are_missing_or_disagree(path, referee, statement, problem):
    execute(path, statement)
    (found,) = await problems(referee)
    assert problem in found


@pytest.mark.parametrize("statement", [statement for statement, _ in SEATS_ASTRAY])
async def test_a_match_whose_seats_are_astray_is_a_fault_and_can_be_aborted(
    path, referee, statement
):
    execute(path, statement)
    with pytest.raises(MatchFault):
        await referee.change(GUEST, lambda change, _: change.table.view(0))
    assert await problems(referee)
    await assert_survived(referee, "seats.number")


async def test_check_tells_an_undone_action_from_a_lost_one(server):
    players = await server.start()
    while server.table().round < 2:
        (seat,) = server.table().waiting()
        action, *_ = plan(server.table(), seat)
        await players[seat].do(action)
        played = server.table().dump()
        await players[seat].slash("undo")
        if server.table().dump() != played:
            assert await problems(server.bot.referee) == []
            await players[seat].do(action)
    assert server.query("SELECT entries > (SELECT count(*) FROM log) FROM matches") == [(1,)]
    assert await problems(server.bot.referee) == []
    server.query("DELETE FROM log WHERE number > 0")
    assert "cannot have been undone" in (await problems(server.bot.referee))[0]


async def test_the_next_match_mends_the_stored_cards(path, referee):
    damage(path, "card_sets.source", "'{}'")
    await start(referee, channel=2)
    assert await problems(referee) == []


async def test_a_deleted_channel_calls_off_a_match_that_cannot_be_read(path, referee):
    damage(path, "matches.options", "'{'")
    await guilds.channel_gone(referee, CHANNEL)
    async with referee.database.transaction() as store:
        assert await store.matches.live_id_in(CHANNEL) is None


async def test_only_the_moderator_who_asked_aborts_a_match_that_cannot_be_read(path, referee):
    damage(path, "matches.options", "'{'")
    ruling = await Moderation(referee, HOST).propose(ModeratorAction.ABORT, "")
    with pytest.raises(Refusal, match="Only the moderator who asked"):
        await Moderation(referee, GUEST).confirm(ruling.id)
    with pytest.raises(MatchFault):
        await Moderation(referee, HOST).propose(ModeratorAction.RESET, "")


class TestThroughTheBot:
    @pytest.fixture(autouse=True)
    def logged(self, server, players, caplog):
        yield
        errors = caplog.get_records("call")
        assert any("damaged" in each.message or "set aside" in each.message for each in errors)
        errors.clear()

    async def test_a_post_that_cannot_be_read_is_set_aside_and_the_next_goes(self, server):
        server.query(
            "INSERT INTO outbox (match_id, channel_id, body) VALUES (1, ?, '{')", server.channel.id
        )
        await server.ana.do("end 3")
        assert server.pings()[-1] == [server.bo.id]
        assert server.query("SELECT body, set_aside FROM outbox") == [("{", True)]

    @pytest.mark.parametrize("change", ["seats SET clock = '{'", "log SET draws = '{'"])
    async def test_play_goes_on_past_a_damaged_clock_or_log(self, server, change):
        await server.ana.do("move B2 C2")
        server.query(f"UPDATE {change}")
        assert "Done" in (await server.ana.do("end 3")).text
        assert server.pings()[-1] == [server.bo.id]

    async def test_someone_whose_time_zone_is_damaged_moves_in_utc(self, server):
        await server.bo.slash("me timezone", zone="Lisbon")
        server.query("UPDATE people SET time_zone = 'Mars/Olympus'")
        await server.ana.do("end 3")
        assert server.pings()[-1] == [server.bo.id]

    async def test_abort_frees_a_channel_whose_match_cannot_be_read(self, server):
        server.query("UPDATE matches SET options = '{'")
        assert "/mod abort" in (await server.ana.slash("play")).text
        assert "/mod abort" in (await server.ana.slash("match new", game="conquest")).text
        await server.moderator().confirm("mod abort", reason="It is broken")
        assert "aborted the match. Reason: It is broken" in server.posts()[-1].text
        await server.start()
        assert server.query("SELECT status FROM matches") == [("called-off",), ("playing",)]
