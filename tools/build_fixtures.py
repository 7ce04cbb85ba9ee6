"""Writes a database and exports in today's formats, which every later release must still read.

python -m tools.build_fixtures

They go in a folder of tests/fixtures that is named for the formats. Once a release has shipped, its
folder is never written again: a change of format takes a new number, and so a new folder.
"""

import asyncio
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.referee import Caller, Referee, export, lobby, play
from bot.referee.alarm import Retention
from bot.referee.decks import DeckBox, starters
from bot.referee.moderation import Moderation
from bot.referee.personal import Personal
from bot.referee.rulings import Deed
from games import GAMES, Table
from games.engine import AnyGame, Seat, saved
from games.engine.computer import Level, computer_choice
from games.engine.dice import cut_from, key_from
from storage import Database, back_up
from storage.upkeep import migrations

FIXTURES = Path(__file__).resolve().parents[1] / "tests" / "fixtures"
NOW = 1_767_225_600.0
_GUILD = 1
_PLAYERS = {1: "South", 2: "North"}
_EARLIEST_ROUND = 2
_MOST_TRIES = 50


def caller(user_id: int, channel_id: int) -> Caller:
    return Caller(user_id, _PLAYERS[user_id], _GUILD, channel_id, request_id=user_id, manages=True)


def referee_of(database: Database) -> Referee:
    """With a clock that stands still, and nobody to deliver its letters."""
    return Referee(database, lambda: NOW, lambda _channel: None, Retention())


def in_a_fight(table: Table) -> bool:
    """A game without standing orders names no fights, but shows a declared attack as pending."""
    return bool(table.fight if table.game.questions else table.view(None).pending())


def _setups() -> Iterator[tuple[str, AnyGame, Mapping[str, str]]]:
    """Each game as it comes, and with every option changed, which turns its expansions on."""
    for name, game in GAMES.items():
        usual = game.options()
        changed = {
            option: next(
                word for word in game.options.choices(option) if word != usual.word(option)
            )
            for option in game.options.model_fields
        }
        yield name, game, {}
        if changed:
            yield f"{name}-with-options", game, changed


def _script(game: AnyGame, options: Mapping[str, str]) -> tuple[bytes, list[tuple[Seat, str]]]:
    """A seed, and the computer's moves from it as far as a fight. Not every game has one."""
    for rng in map(Random, range(_MOST_TRIES)):
        seed, moves = rng.randbytes(lobby.SEED_BYTES), list[tuple[Seat, str]]()
        key = key_from(seed, [cut_from(name) for name in _PLAYERS.values()])
        table = Table.start(game, len(_PLAYERS), key, options)
        while not table.result:
            if table.round >= _EARLIEST_ROUND and in_a_fight(table):
                return seed, moves
            seat = table.waiting()[0]
            action = computer_choice(table, seat, Level.NORMAL, rng)
            table.apply(seat, action)
            moves.append((seat, str(action)))
    raise SystemExit(f"No game of {game.title} stopped in a fight.")


async def _play_into_a_fight(
    referee: Referee, channel_id: int, game: AnyGame, options: Mapping[str, str]
) -> None:
    host, guest = players = [caller(user_id, channel_id) for user_id in _PLAYERS]
    seed, moves = _script(game, options)
    await referee.open(host, game.name)
    async with referee.sitting(channel_id) as sitting:
        sitting.match.seed, sitting.match.options = seed, dict(options)
        lobby.join(sitting, guest)
        for player in players:
            lobby.cut(sitting, player, player.name)
        lobby.start(sitting, host)
    for seat, action in moves:
        await referee.change(players[seat], play.act, [action])


async def _add_the_rest(referee: Referee, channel_id: int) -> None:
    """A lobby, a ruling, a saved deck and someone's settings."""
    host, deck = caller(1, channel_id), starters()[0]
    await referee.open(host, deck.game)
    await Moderation(referee, host).set_role(1, "To have a ruling")
    await DeckBox(referee.database, host.user_id).create(deck.game, "Saved", deck.cards)
    await Personal(referee, host.user_id).set(time_zone="Europe/London")


async def _call_off_and_export(referee: Referee, channel_id: int) -> str:
    host = caller(1, channel_id)
    await Moderation(referee, host).do(Deed.ABORT, "")
    async with referee.reading(host) as dossier:
        return (await export.export(dossier)).model_dump_json()


async def build(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "unjinxed.db"
        referee, setups = referee_of(await Database.open(path)), list(_setups())
        try:
            for channel_id, (_, game, options) in enumerate(setups, start=1):
                await _play_into_a_fight(referee, channel_id, game, options)
            await _add_the_rest(referee, len(setups) + 1)
            back_up(path, folder / "unjinxed.sqlite")
            for channel_id, (name, _, _) in enumerate(setups, start=1):
                text = await _call_off_and_export(referee, channel_id)
                (folder / f"{name}.json").write_text(f"{text}\n", "utf-8")
        finally:
            await referee.close()


def todays_folder() -> Path:
    return FIXTURES / f"database-{len(migrations())}-dump-{saved.FORMAT}-export-{export.FORMAT}"


if __name__ == "__main__":
    asyncio.run(build(todays_folder()))
    print(f"Wrote {todays_folder()}")
