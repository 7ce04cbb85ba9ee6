"""What each release stored is still read, and played on. tools/fixtures writes it."""

import json
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot import controls
from bot.referee.history.export import export
from bot.referee.history.export_reader import read_export
from bot.referee.history.load_check import inspect
from bot.referee.history.verify import verify
from bot.referee.play import moves
from bot.referee.seating import seats
from bot.referee.seating.options import words_on_show
from games import GAMES, Table
from games.engine.computer import Level, computer_choice
from storage import Database, Match, Status
from tools.fixtures import FIXTURES, contents, custom_ids, todays_folder
from tools.fixtures.callers import caller, referee_of
from tools.fixtures.mid_fight import in_a_fight

MOVES = 10


def each(pattern):
    files = sorted(FIXTURES.glob(pattern))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: str(file.relative_to(FIXTURES)))


@pytest.fixture
async def referee(file, tmp_path):
    referee = referee_of(await Database.open(shutil.copy(file, tmp_path / "unjinxed.db")))
    yield referee
    await referee.close()


def formats_of(folder):
    return [int(word) for word in folder.name.split("-") if word.isdigit()]


def check(data):
    *_, finding = verify(read_export(data))
    assert "replay by the rules" in finding


def assert_keeps(now, then, path="."):
    """A later release may know more of each thing, and no less."""
    if isinstance(then, dict):
        for key in then:
            assert_keeps(now[key], then[key], f"{path}/{key}")
    elif isinstance(then, list):
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_keeps(*pair, f"{path}/{index}")
    else:
        assert now == then, path


def test_no_release_has_a_format_that_is_later_than_todays():
    today = formats_of(todays_folder())
    for folder in FIXTURES.iterdir():
        assert all(then <= now for then, now in zip(formats_of(folder), today, strict=True))


def test_the_latest_release_has_fixtures_of_every_game():
    latest = max(FIXTURES.iterdir(), key=formats_of)
    for suffix in ("json", "dump"):
        assert set(GAMES) <= {file.stem for file in latest.glob(f"*.{suffix}")}


@each("*/histories.sqlite")
def test_a_releases_fixture_has_a_row_in_every_table(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            assert database.execute(f"SELECT * FROM {table}").fetchone(), table


@each("*/*.json")
def test_an_old_export_replays_in_full(file):
    check(file.read_bytes())


@each("*/*.dump")
def test_an_old_dump_loads_unaided_and_plays_on(file):
    table, rng = Table.load(file.read_text("utf-8")), Random(1)
    assert in_a_fight(table)
    for _ in range(MOVES):
        seat = table.waiting()[0]
        table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))
    assert Table.load(table.dump()).view(0) == table.view(0)


@each("*/expected/custom-ids.json")
def test_an_old_button_means_what_it_did(file):
    for custom_id, meaning in json.loads(file.read_bytes()).items():
        assert_keeps(custom_ids.meaning(controls.decode(custom_id)), meaning, custom_id)


@each("*/*.sqlite")
async def test_an_old_database_reads_as_it_did_in_its_own_release(file):
    expected = json.loads((file.parent / "expected" / f"{file.stem}.json").read_bytes())
    assert_keeps(await contents.read(file), expected)


@each("*/*.sqlite")
async def test_every_match_and_unsent_post_of_an_old_database_loads(referee):
    assert {finding.problem async for finding in inspect(referee.database)} == {None}
    channels = await referee.outbox.channels()
    assert channels
    for channel_id in channels:
        while pending := await referee.outbox.next_for(channel_id):
            await referee.outbox.remove(pending)


@each("*/unjinxed.sqlite")
async def test_each_old_match_plays_on_from_the_middle_of_its_fight(referee):
    async with referee.database.transaction() as store:
        matches = await store.matches.live_with(1)
    playing = [match for match in matches if match.status is Status.PLAYING]
    assert playing
    for match in playing:
        player = caller(1, match.channel_id)
        async with referee.reading(player) as loaded:
            assert in_a_fight(loaded.table)
        for number in range(MOVES):
            async with referee.sitting(match.channel_id) as change:
                seat = change.table.waiting()[0]
                action = computer_choice(change.table, seat, Level.NORMAL, Random(number))
                moves.apply_moves(
                    change, caller(match.holders[seat].user_id, match.channel_id), [str(action)]
                )
        await referee.change(player, seats.concede)
        async with referee.reading(player) as loaded:
            assert loaded.match.entries > match.entries + MOVES
            check((await export(loaded)).model_dump_json().encode())


@pytest.mark.parametrize(
    ("options", "shown"),
    [({}, "as in an earlier release"), ({"rules": "classic"}, "classic, as in an earlier release")],
)
def test_a_match_with_a_releases_cards_is_not_said_to_have_todays_rules(options, shown):
    dump = json.loads(next(FIXTURES.glob("database-4-*/conquest*.dump")).read_bytes())
    old = Match.model_construct(game="conquest", options=options, card_set=dump["state"]["cards"])
    today = old.model_copy(update={"card_set": GAMES["conquest"].content.shipped().digest})
    assert words_on_show(old)["rules"] == shown
    assert words_on_show(today)["rules"] == options.get("rules", "tuned")
