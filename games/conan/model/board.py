"""Everything that lies face up. Every view has a copy, so nothing here may be a secret."""

from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from games.conan.components import (
    Artifact,
    Box,
    Category,
    DieAction,
    Fate,
    Marker,
    Piece,
    Province,
    Region,
)
from games.conan.model.dice import Roll
from games.conan.model.expansion_hooks import AnyExpansion, Expansion, Garrison
from games.conan.model.records import AgeChangeDraft, Auction, Contest, Holding, Quest, Realm, Turn
from games.engine import BY_DIGEST, Seat
from games.engine.copying import copy_of

ExpansionT = TypeVar("ExpansionT", bound=Expansion)
_FACES_FOR = {action: [face for face in Fate if face.allows(action)] for action in DieAction}


@dataclass(slots=True, kw_only=True)
class Board:
    box: Annotated[Box, BY_DIGEST]
    ages: int
    regions: tuple[Region, ...]
    """Those that are in play."""
    realms: list[Realm]
    """By seat."""
    holdings: dict[str, Holding] = field(default_factory=dict)
    progress: dict[str, int] = field(default_factory=dict)
    """How many steps of a province's track the army on campaign there has won."""
    raiders: dict[str, int] = field(default_factory=dict)

    conan: str
    conan_player: Seat | None = None
    quest: Quest
    fate: list[Fate] = field(default_factory=list)
    fate_spent: list[Fate] = field(default_factory=list)
    objectives: list[str] = field(default_factory=list)
    artifacts: dict[str, Seat] = field(default_factory=dict)
    rerolls_used: dict[str, int] = field(default_factory=dict)
    """By artifact, in this adventure."""
    discards: list[str] = field(default_factory=list)
    """Of the strategy deck."""

    turn: Turn
    contest: Contest | None = None
    last_roll: Roll | None = None
    earlier_rolls: tuple[Roll, ...] = ()
    """Those before it, for as long as they are news."""
    auction: Auction | None = None
    sitting: AgeChangeDraft | None = None
    pretender: Seat | None = None
    """Who is deciding whether to crown Conan."""
    king: Seat | None = None
    """Who has crowned him."""
    expansions: list[AnyExpansion] = field(default_factory=list)

    def copy(self) -> "Board":
        """A board that no later move changes."""
        return copy_of(self)

    def expansion(self, kind: type[ExpansionT]) -> ExpansionT | None:
        """How an expansion's own rules and pictures find its record."""
        for expansion in self.expansions:
            if isinstance(expansion, kind):
                return expansion
        return None

    @property
    def seats(self) -> list[Seat]:
        """Those still in the game."""
        return [seat for seat, realm in enumerate(self.realms) if not realm.fallen]

    @property
    def age(self) -> int:
        return (self.quest.number - 1) // self.box.ages.adventures + 1

    @property
    def adventure_of_age(self) -> int:
        return (self.quest.number - 1) % self.box.ages.adventures + 1

    @property
    def destination(self) -> str:
        return self.box.adventures[self.quest.card].destination

    @property
    def conan_fights(self) -> bool:
        """Whether Conan has his effect on rolls."""
        return not any(each.sidelines_conan(self) for each in self.expansions)

    @property
    def conan_confined(self) -> str | None:
        """Why Conan cannot leave his province now, if he cannot."""
        for expansion in self.expansions:
            if reason := expansion.confines_conan(self):
                return reason
        return None

    @property
    def recent_rolls(self) -> tuple[Roll, ...]:
        """Those of this turn and of the round before it, which is all that a player can miss."""
        rolls = (*self.earlier_rolls, self.last_roll) if self.last_roll else ()
        earliest = self.turn.number - len(self.realms)
        return tuple([roll for roll in rolls if roll.turn >= earliest])

    def record(self, roll: Roll) -> None:
        self.earlier_rolls, self.last_roll = self.recent_rolls, roll

    def __getitem__(self, name: str) -> Province:
        return self.box.provinces[name]

    def in_play(self, province: str) -> bool:
        return self.box.provinces[province].region in self.regions

    def holder(self, province: str) -> Seat | None:
        """Whose home it is, or whose marker stands there."""
        if holding := self.holdings.get(province):
            return holding.seat
        if province in self.box.homes:
            for seat, realm in enumerate(self.realms):
                if realm.home == province:
                    return seat
        return None

    def marker(self, province: str) -> Marker | None:
        holding = self.holdings.get(province)
        return holding.marker if holding else None

    def marked(self, seat: Seat, *markers: Marker) -> list[str]:
        """A player's provinces other than their home, or only those with one of these markers."""
        found = [
            province
            for province, holding in self.holdings.items()
            if holding.seat == seat and (not markers or holding.marker in markers)
        ]
        found.sort()
        return found

    def friendly(self, seat: Seat) -> list[str]:
        """A player's provinces, their home first."""
        return [self.realms[seat].home, *self.marked(seat)]

    def campaigner(self, province: str) -> Seat | None:
        """Whose army is on campaign in a neutral province. In a battle, that is the defender."""
        if self.holder(province) is not None:
            return None
        if self.contest and self.contest.province == province and self.contest.strife.is_fight:
            return self.contest.defender
        for seat, realm in enumerate(self.realms):
            if province in realm.armies:
                return seat
        return None

    def garrison(self, province: str) -> Garrison | None:
        """An army that belongs to no player."""
        for expansion in self.expansions:
            if garrison := expansion.garrison(self, province):
                return garrison
        return None

    def crom_at_stake(self, province: str, defender: Seat | None) -> int:
        """The Crom tokens that the winner of a siege or battle gains."""
        garrisons = (each.garrison_gives_crom(self, province) for each in self.expansions)
        return self.box.contests.crom_tokens if defender is not None or any(garrisons) else 0

    def units(self, seat: Seat, province: str) -> int:
        return self.realms[seat].armies.get(province, 0)

    def room(self, seat: Seat, province: str) -> int:
        """How many more of a player's units a province can hold."""
        limits = self.box.limits
        most = limits.units if province == self.realms[seat].home else limits.army
        return most - self.units(seat, province)

    def reserve(self, seat: Seat, piece: Piece) -> int:
        """How many of a piece are not on the map. All players share the raiders."""
        limits, realm = self.box.limits, self.realms[seat]
        match piece:
            case Piece.UNIT:
                return limits.units - sum(realm.armies.values())
            case Piece.EMISSARY:
                return limits.emissaries - sum(realm.emissaries.values())
            case Piece.TOWER:
                return limits.towers - len(self.marked(seat, Marker.TOWER, Marker.CITY))
            case Piece.FORT:
                return limits.forts - len(self.marked(seat, Marker.FORT, Marker.CITY))
            case Piece.RAIDER:
                return limits.raiders - sum(self.raiders.values())

    def artifacts_of(self, seat: Seat | None) -> list[Artifact]:
        return [self.box.artifacts[name] for name, held in self.artifacts.items() if held == seat]

    def total(self, tokens: tuple[str, ...], category: Category) -> int:
        """What some adventure tokens add up to in one category."""
        found = (self.box.tokens[name] for name in tokens)
        return sum(token.value for token in found if token.category is category)

    def die_for(self, action: DieAction) -> Fate | None:
        """The die that an action would take: the plainest one left that allows it."""
        for face in _FACES_FOR[action]:
            if face in self.fate:
                return face
        return None

    def add_units(self, seat: Seat, province: str, number: int) -> None:
        """Change the size of an army. A campaign's progress goes with its last unit."""
        campaigner = self.campaigner(province)
        add(self.realms[seat].armies, province, number)
        if campaigner == seat and not self.units(seat, province):
            self.progress.pop(province, None)

    def move_units(self, seat: Seat, origin: str, destination: str, number: int) -> None:
        self.add_units(seat, origin, -number)
        self.add_units(seat, destination, number)


def add(counts: dict[str, int], key: str, number: int) -> None:
    """Change a count, keeping no entry for zero."""
    if total := counts.get(key, 0) + number:
        counts[key] = total
    else:
        counts.pop(key, None)
