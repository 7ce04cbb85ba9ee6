"""What each release stored is still read, and played on. tools/build_fixtures.py writes it."""

import shutil
from random import Random

import pytest

from bot.referee import play, seats
from bot.referee.decks import DeckBox
from bot.referee.export import export
from bot.referee.inspection import inspect
from bot.referee.verify import read_export, verify
from games import GAMES
from games.engine.computer import Level, computer_choice
from storage import Database, Status
from tools.build_fixtures import FIXTURES, caller, in_a_fight, referee_of, todays_folder

MOVES = 10


@pytest.fixture(params=sorted(FIXTURES.iterdir()), ids=lambda folder: folder.name)
async def referee(request, tmp_path):
    path = tmp_path / "unjinxed.db"
    shutil.copy(request.param / "unjinxed.sqlite", path)
    referee = referee_of(await Database.open(path))
    yield referee
    await referee.close()


def check(data):
    """Once a game's rules have a new version, only its dice can be checked."""
    exported = read_export(data)
    *_, finding = verify(exported)
    replayable = exported.rules_version == GAMES[exported.game].version
    assert ("replay by the rules" if replayable else "Only the dice were checked") in finding


def test_todays_formats_have_their_fixtures():
    assert set(GAMES) <= {file.stem for file in todays_folder().glob("*.json")}


@pytest.mark.parametrize(
    "file", sorted(FIXTURES.glob("*/*.json")), ids=lambda file: f"{file.parent.name}-{file.stem}"
)
def test_an_old_export_is_verified(file):
    check(file.read_bytes())


async def test_all_that_an_old_database_holds_is_read(referee):
    assert {finding.problem async for finding in inspect(referee.database)} == {None}
    assert [deck.name for deck in await DeckBox(referee.database, 1).decks()] == ["Saved"]
    channels = await referee.mail.channels()
    assert channels
    for channel_id in channels:
        while delivery := await referee.mail.next_for(channel_id):
            await referee.mail.done_with(delivery)


async def test_each_old_match_plays_on_from_the_middle_of_its_fight(referee):
    async with referee.database.transaction() as store:
        matches = await store.matches.live_with(1)
    playing = [match for match in matches if match.status is Status.PLAYING]
    assert playing
    for match in playing:
        player = caller(1, match.channel_id)
        async with referee.reading(player) as dossier:
            assert in_a_fight(dossier.table)
        for number in range(MOVES):
            async with referee.sitting(match.channel_id) as sitting:
                seat = sitting.table.waiting()[0]
                action = computer_choice(sitting.table, seat, Level.NORMAL, Random(number))
                play.act(
                    sitting, caller(match.chairs[seat].user_id, match.channel_id), [str(action)]
                )
        await referee.change(player, seats.concede)
        async with referee.reading(player) as dossier:
            assert dossier.match.entries > match.entries + MOVES
            check((await export(dossier)).model_dump_json().encode())
