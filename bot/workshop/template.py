"""The workbook that a designer starts from."""

from functools import cache
from io import BytesIO

from games import GAMES
from games.engine.decks import pool_of
from renders.kit import icons


def template(game: str, source: str | None = None) -> bytes:
    """A set, by default the shipped one, as an .xlsx file that reads back as the same cards."""
    from games.engine.sheets.workbook import ICON_PIXELS, write_workbook

    kind = GAMES[game].content
    cards = pool_of(kind.parse(source) if source else kind.shipped())
    pictures = {name: _png(name, ICON_PIXELS) for name in icons.shipped()}
    return write_workbook(GAMES[game].title, cards, pictures)


@cache
def _png(icon: str, size: int) -> bytes:
    icons.black_on_white(icon, size).save(file := BytesIO(), "png")
    return file.getvalue()
