import json

from games import GAMES
from games.engine.content import canonical


def tables_of(game):
    return json.loads(GAMES[game].content.shipped().source)


def shipped_with(game, **cards):
    tables = tables_of(game)
    tables["cards"] |= cards
    return canonical(tables)


def priced(unit, cost):
    return unit | {"unit": unit["unit"] | {"cost": cost}}


CONQUEST, ADVERSARIES = (tables_of(game)["cards"] for game in ("conquest", "adversaries"))
