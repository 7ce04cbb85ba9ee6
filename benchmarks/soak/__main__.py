"""Plays matches through the real bot, kills it at random, and checks that nothing is lost."""

import asyncio
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.soak import faults
from benchmarks.soak.club import Club
from benchmarks.soak.ledger import Breach
from tests.bot.loopback import launcher
from tests.bot.loopback.host import hosting


async def soak(folder: Path, kills: int, tables: int, seed: int, fault: str | None) -> None:
    script = (faults.__file__, fault) if fault else (launcher.__file__,)
    # The script moves far faster than a person can.
    async with hosting(folder, script=script, actions_per_second=1000) as host:
        club = Club(host, tables, seed)
        try:
            for kill in range(1, kills + 1):
                await club.live_and_die()
                print(f"Kill {kill} of {kills}: {_moves_shown(club):,} moves", file=sys.stderr)
            await club.finish()
        finally:
            for name, figure in _figures(club).items():
                print(f"{name}: {figure:,}")


def _moves_shown(club: Club) -> int:
    return sum(move.shown for ledger in club.ledgers for move in ledger.moves.values())


def _figures(club: Club) -> dict[str, int]:
    ledgers = club.ledgers
    return {
        **club.tally,
        "matches": len(ledgers),
        "matches played to the end": sum(ledger.over for ledger in ledgers),
        "moves shown as done": _moves_shown(club),
        "log entries, with the computer's": sum(len(ledger.log) for ledger in ledgers),
        "hand-offs": sum(each.calls[seat] for each in ledgers for seat in range(len(each.people))),
        "posts sent again, and dropped by their nonce": club.host.discord.repeats_dropped,
        "syncs of the commands": club.host.discord.syncs,
    }


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=6, help="how many matches run at once")
    parser.add_argument("--seed", type=int, default=1, help="for the players and the kills")
    parser.add_argument("--plant", choices=faults.FAULTS, help="a fault that must be caught")
    given = parser.parse_args()
    breach = None
    with TemporaryDirectory() as folder:
        try:
            asyncio.run(soak(Path(folder), given.kills, given.tables, given.seed, given.plant))
        except* Breach as breaches:
            breach = breaches.exceptions[0]
    if breach:
        sys.exit(f"FAILED. {breach}")
    print("Nothing was lost, applied twice or left unposted.")


main()
