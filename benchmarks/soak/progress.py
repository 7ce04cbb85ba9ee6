"""All that a soak has seen so far. It is saved in the run's folder, so that the run can go on."""

import pickle
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from random import Random
from typing import Self

from benchmarks.soak.league_ledger import LeagueLedger
from benchmarks.soak.ledger import Ledger
from games import GAMES
from tests.bot.loopback.stand_in import Message

_KINDS = list(product(GAMES, (0, 1)))
"""Each game, without and with a computer."""
_FIRST_ID, _IDS_FOR_A_MATCH = 100, 3
_FIRST_LEAGUE = 10**5


@dataclass
class Progress:
    rng: Random
    ledgers: list[Ledger] = field(default_factory=list)
    tables: list[int] = field(default_factory=list)
    """Which of the ledgers are being played."""
    posts: dict[int, list[Message]] = field(default_factory=lambda: defaultdict(list))
    leagues: list[LeagueLedger] = field(default_factory=list)
    """The last is being played."""
    threads: list[dict] = field(default_factory=list)
    tally: Counter[str] = field(default_factory=Counter)

    @classmethod
    def begin(cls, tables: int, seed: int) -> Self:
        progress = cls(Random(seed))
        progress.tables = [progress.add_ledger() for _ in range(tables)]
        progress.add_league()
        return progress

    @classmethod
    def take_from(cls, file: Path) -> Self:
        """The file goes, since it stops being true as soon as another move is made."""
        progress = pickle.loads(file.read_bytes())
        file.unlink()
        return progress

    def save(self, file: Path) -> None:
        for ledger in self.ledgers:
            ledger.rewind()
        file.write_bytes(pickle.dumps(self))

    def add_ledger(self) -> int:
        number = len(self.ledgers)
        game, computers = _KINDS[number % len(_KINDS)]
        channel = _FIRST_ID + number * _IDS_FOR_A_MATCH
        people = [channel + 1, channel + 2][: 2 - computers]
        self.ledgers.append(Ledger(channel, game, people, computers))
        return number

    def add_league(self) -> None:
        number = len(self.leagues)
        kind = ("round-robin", "swiss")[number % 2]
        self.leagues.append(LeagueLedger(_FIRST_LEAGUE + number * _IDS_FOR_A_MATCH, kind))

    def figures(self) -> dict[str, int]:
        ledgers = self.ledgers
        return {
            **self.tally,
            "leagues played to the end": sum(bool(each.over) for each in self.leagues),
            "leagues' threads": len(self.threads),
            "matches": len(ledgers),
            "matches played to the end": sum(ledger.over for ledger in ledgers),
            "moves shown as done": sum(
                move.shown for ledger in ledgers for move in ledger.moves.values()
            ),
            "log entries, with the computer's": sum(len(ledger.log) for ledger in ledgers),
            "hand-offs": sum(
                ledger.calls[seat] for ledger in ledgers for seat in range(len(ledger.people))
            ),
        }
