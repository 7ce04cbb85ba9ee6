"""That reading a designer's file takes time in proportion to its cards."""

import json
from collections.abc import AsyncIterator
from time import process_time

from benchmarks.figures import Figure, at_most
from bot.referee.decks import pools
from games.engine.content import canonical
from games.engine.decks import AnyPool
from games.engine.sheets.reading import read_set
from games.engine.sheets.workbook import write_workbook
from renders.kit import icons

GROWTH, MOST_SLOWDOWN = 10, 12
TRIES = 3


def multiplied(cards: AnyPool, times: int) -> AnyPool:
    """The set with each card so many times, under numbered names."""
    tables = json.loads(cards.source)
    for name, card in list(tables["cards"].items()):
        tables["cards"] |= {f"{name} {number}": card for number in range(1, times)}
    return cards.parse(canonical(tables))


def seconds_to_read(shipped: AnyPool, times: int) -> float:
    """The workbook has no pictures, whose fixed cost would flatter the ratio."""
    taken = []
    for attempt in range(TRIES):
        # A set that has been parsed before is remembered, so each try has its own.
        cards = multiplied(shipped, times)
        first = next(iter(cards.cards))
        marked = cards[first].model_copy(update={"flavour": f"Try {attempt}"})
        file = write_workbook(
            "", cards.model_copy(update={"cards": {**cards.cards, first: marked}}), {}
        )
        began = process_time()
        reading = read_set(shipped, file, "cards.xlsx", icons.shipped())
        taken.append(process_time() - began)
        assert len(reading.changes.new) == (times - 1) * len(shipped.cards)
    return min(taken)


async def card_files(_share: float) -> AsyncIterator[Figure]:
    for game, shipped in pools().items():
        once, many = (seconds_to_read(shipped, times) for times in (1, GROWTH))
        detail = f"{1000 * once:.0f} and {1000 * many:.0f} ms"
        yield at_most(f"{game}, {GROWTH} times the cards", many / once, MOST_SLOWDOWN, detail)
