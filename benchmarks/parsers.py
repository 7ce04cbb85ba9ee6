"""That no reader of typed text does more than linear work, whatever it is given."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from datetime import date
from itertools import product
from time import process_time
from typing import NamedTuple

from benchmarks.figures import Figure, at_most, under
from bot.cli.setup import _token_in
from bot.referee import Refusal
from bot.referee.decks import pools
from bot.referee.lookup.time_zones import read_time_zone
from bot.referee.time_parsing import read_dates
from bot.ui.base.text import plain
from games import GAMES, IllegalAction, Table
from games.engine.decks import MOST_BYTES, BadDeck
from games.engine.parsing import LONGEST_ACTION

PIECES = ["a", "1", "x", "Tank", "deck:", *' -.,;:/_*#([)|\t"\u0301']
"""Each one and each pair is repeated, to make text on which a pattern might backtrack."""
GROWTH = 4
MOST_SLOWDOWN = 8
"""Halfway, as a ratio, between linear work (4) and quadratic (16)."""
SAMPLE_SECONDS = 0.002
LONGEST_LINE = 1000


class Parser(NamedTuple):
    read: Callable[[str], object]
    longest: int
    """The most characters that can reach it."""


def each_parser() -> dict[str, Parser]:
    cards, table = pools()["conquest"], Table.start(GAMES["conquest"], 2, bytes(32))
    seat = table.waiting()[0]
    return {
        "A line of a deck list": Parser(cards.read, LONGEST_LINE),
        "A row of a deck's table": Parser(lambda row: cards.read(f"Tank,3\n{row}"), LONGEST_LINE),
        "A typed action": Parser(
            lambda text: table.check(seat, f"move {text}"), LONGEST_ACTION - 5
        ),
        "A date": Parser(lambda text: read_dates(text, date(2026, 1, 1)), 100),
        "A time zone": Parser(lambda text: read_time_zone(text, 0), 100),
        "Escaping": Parser(plain, 6000),
        "A pasted token": Parser(_token_in, 6000),
    }


def seconds(read: Callable[[str], object], text: str, tries: int = 1) -> float:
    """The least of some tries, each repeated for long enough to measure."""
    means = []
    for _ in range(tries):
        began, calls = process_time(), 0
        while process_time() - began < SAMPLE_SECONDS:
            with suppress(BadDeck, IllegalAction, Refusal):
                read(text)
            calls += 1
        means.append((process_time() - began) / calls)
    return min(means)


def repeated(piece: str, length: int) -> str:
    return f"a{piece * ((length - 2) // len(piece))}b"


def slowdown(parser: Parser, piece: str, tries: int = 1) -> float:
    short, long = (repeated(piece, n) for n in (parser.longest // GROWTH, parser.longest))
    return seconds(parser.read, long, tries) / seconds(parser.read, short, tries)


async def parsers(_share: float) -> AsyncIterator[Figure]:
    pieces = sorted({first + second for first, second in product(PIECES, ["", *PIECES])})
    for name, parser in each_parser().items():
        # One try is noisy, so the worst are measured again.
        suspects = sorted(pieces, key=lambda piece: slowdown(parser, piece))[-10:]
        ratio, worst = max((slowdown(parser, piece, tries=5), piece) for piece in suspects)
        yield at_most(f"{name}, {GROWTH} times as long", ratio, MOST_SLOWDOWN, ascii(worst))

    read = pools()["conquest"].read
    rows = ["Tank,3\n" * lines for lines in (125, 125 * GROWTH)]
    ratio = seconds(read, rows[1], 5) / seconds(read, rows[0], 5)
    yield at_most(f"A deck's table, with {GROWTH} times the rows", ratio, MOST_SLOWDOWN, "500 rows")
    worst = max(pieces, key=lambda piece: seconds(read, repeated(piece, LONGEST_LINE)))
    for name, piece in (("dashes", "-"), ("the slowest line", worst)):
        largest = f"{repeated(piece, LONGEST_LINE)}\n" * (MOST_BYTES // (LONGEST_LINE + 1))
        yield under(f"64 KB of {name}", 1000 * seconds(read, largest), 2000, "ms", ascii(piece))
