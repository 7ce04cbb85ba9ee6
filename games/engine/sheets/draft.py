"""What a file says, in any format, before its cells are understood."""

from dataclasses import dataclass, field

from games.engine.sheets.problems import Place
from games.engine.sheets.schema import Layout

STARTER, CARD, COPIES, BLURB = STARTER_HEADERS = ("starter", "card", "copies", "blurb")
GUIDE_SHEETS = START, ABILITIES, COLUMNS, ICON_SHEET = "Start here", "Abilities", "Columns", "Icons"


@dataclass(frozen=True, slots=True)
class Row:
    """A card, or an entry of another table."""

    place: Place
    table: str
    name: str
    layout: Layout | None
    """None if it has a problem that has been told. Other rows may still name it."""
    cells: dict[str, str]
    """By header. A column that the sheet lacks is not here."""


@dataclass(frozen=True, slots=True)
class StarterRow:
    place: Place
    starter: str
    card: str
    copies: str
    blurb: str


@dataclass(slots=True)
class Draft:
    rows: list[Row] = field(default_factory=list)
    starters: list[StarterRow] = field(default_factory=list)
