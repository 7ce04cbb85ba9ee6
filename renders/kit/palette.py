"""The colours that every game's pictures share."""

from typing import NamedTuple


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def of(cls, code: str) -> "Colour":
        """Read a code such as "#D9B872"."""
        return cls(*bytes.fromhex(code.removeprefix("#")))

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """This colour with a share of another stirred in."""
        pairs = zip(self, other, strict=True)
        return Colour(*(round(mine + (theirs - mine) * share) for mine, theirs in pairs))


class Pen(NamedTuple):
    colour: Colour
    width: float


NIGHT = Colour.of("#0E131A")
PANEL = Colour.of("#1A222D")
RAISED = Colour.of("#263140")
RULE = Colour.of("#3B4859")
INK = Colour.of("#171D2B")
MUTED = Colour.of("#A7B2C1")
SILVER = Colour.of("#D5DCE8")
TEXT = Colour.of("#FBF8F0")
BRASS = Colour.of("#D9B872")

ATTACK = Colour.of("#FF9838")
SHIELD = Colour.of("#2E3A4A")
DAMAGE = Colour.of("#C81E36")
READY = Colour.of("#6FE3B4")
BLOCKED = Colour.of("#FFB3A7")
