"""Servers' own card sets, as files that the workshop's tests upload."""

import json

from games import GAMES
from games.engine.content import canonical


def cards_with(name="Dragon", game="conquest", starter=None, **data):
    """The shipped cards, and a copy of one with other `data`. A new `starter` holds the copy."""
    tables = json.loads(GAMES[game].content.shipped().source)
    model = "Tank" if game == "conquest" else next(iter(tables["cards"]))
    tables["cards"][name] = tables["cards"][model] | data
    if starter:
        decks = map(json.dumps, tables["starters"].values())
        holding = next(each for each in decks if f'"{model}"' in each)
        tables["starters"][starter] = json.loads(holding.replace(f'"{model}"', json.dumps(name)))
    return canonical(tables).encode()


async def upload(member, name="Dragons", file=None, game="conquest"):
    file = ("cards.json", file or cards_with(game=game, starter="wyrms"))
    return await member.slash("workshop upload", game=game, name=name, file=file)
