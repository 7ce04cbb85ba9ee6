"""The words that the rules and the data files share."""

from enum import StrEnum

from games.engine.wording import count


class Region(StrEnum):
    CENTRAL = "Central"
    NORTH = "North"
    EAST = "East"
    SOUTH = "South"


class Terrain(StrEnum):
    PLAINS = "plains"
    HILLS = "hills"
    WOODS = "woods"
    URBAN = "urban"


class Marker(StrEnum):
    TOWER = "tower"
    FORT = "fort"
    CITY = "city"

    @property
    def plural(self) -> str:
        return "cities" if self is Marker.CITY else f"{self}s"


class Piece(StrEnum):
    """Whatever comes from a limited supply. A city is a fort and a tower together."""

    UNIT = "unit"
    EMISSARY = "emissary"
    TOWER = "tower"
    FORT = "fort"
    RAIDER = "raider"

    @property
    def plural(self) -> str:
        return "emissaries" if self is Piece.EMISSARY else f"{self}s"

    def times(self, number: int) -> str:
        return count(number, self, self.plural)


class Category(StrEnum):
    """A kind of adventure token."""

    MONSTER = "monster"
    TREASURE = "treasure"
    COMPANION = "companion"


class Sphere(StrEnum):
    """The two kinds of contest roll."""

    MILITARY = "military"
    INTRIGUE = "intrigue"


class DieAction(StrEnum):
    """The action that a fate die is spent on."""

    MILITARY = "military"
    INTRIGUE = "intrigue"
    COURT = "court"


class Fate(StrEnum):
    """A face of the fate die, from the plainest to the wildest."""

    MILITARY = "military"
    INTRIGUE = "intrigue"
    COURT = "court"
    EITHER = "military-or-intrigue"
    WILD = "wild"

    @property
    def label(self) -> str:
        special = {Fate.COURT: "Court + Conan", Fate.EITHER: "Military or Intrigue"}
        return special.get(self, self.title())

    def allows(self, deed: DieAction) -> bool:
        if self is Fate.EITHER:
            return deed is not DieAction.COURT
        return self is Fate.WILD or self.value == deed.value


class Face(StrEnum):
    """A face of the contest die, from the worst to the best."""

    MISS = "miss"
    AXE = "axe"
    SHIELD = "shield"
    ATTACKER_HIT = "attacker-hit"
    HIT = "hit"
    CONAN = "conan-hit"

    @property
    def rank(self) -> int:
        """From 1 to 6."""
        return FACES.index(self) + 1

    @property
    def label(self) -> str:
        return "Hit + Conan" if self is Face.CONAN else self.replace("-", " ").title()

    @property
    def plural(self) -> str:
        return f"{self.replace('-', ' ').title()}{'es' if self is Face.MISS else 's'}"


FACES = tuple(Face)
