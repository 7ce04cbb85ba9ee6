"""The rules in force in one match: its switches, under the edition that its cards name."""

from dataclasses import dataclass
from functools import cache

from games.conquest.options import ConquestOptions

CLOSED_ROUNDS = 3
CYCLES = 2
ARMY_NEEDED_FROM_ROUND = 8
ROUT_FROM_ROUND = 11
NARROW_ROUT_FROM_ROUND = 15

_FIRST_EDITION = 1
_FIRST_ARMY_NEEDED_FROM_ROUND = 6
_FIRST_OPENING_TAX = ((0, 3, 6, 9), (0, 1, 1, 1))
_OPENING_TAX = {
    2: ((0, 3), (0, 1)),
    3: ((0, 4, 7), (0, 2, 2)),
    4: ((0, 4, 7, 9), (0, 4, 5, 6)),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    opening_tax: tuple[tuple[int, ...], ...]
    """For each of the first rounds, the extra tax of each place in the order."""
    powers_in_prep: bool
    """Otherwise they are used in Resolve."""
    home_forts: bool
    closed_rounds: int
    """How many rounds pass before anyone may enter foreign territory."""
    center_attacks: bool
    cycles: int
    """How many cards may go under their stacks before refilling."""
    occupy_every_square: bool
    """Otherwise a unit in each column is enough."""
    people_in_hand: bool
    army_from_round: int | None
    """From when a nation must have a mobile unit on the field."""
    rout_from_round: int | None
    """From when a badly outnumbered army counts as none."""
    replacing_in_front: bool
    """Whether a new unit may take the place of one in the Front Rank."""
    penalties_must_be_paid: bool
    """Whether a Black Op waits until its owner has all that its Always line takes."""


@cache
def house_rules(options: ConquestOptions, edition: int, players: int) -> HouseRules:
    """The first edition had no switch for four of them, so they hold in its classic too."""
    first = edition == _FIRST_EDITION
    opening_tax = _FIRST_OPENING_TAX if first else _OPENING_TAX[players]
    army_from_round = _FIRST_ARMY_NEEDED_FROM_ROUND if first else ARMY_NEEDED_FROM_ROUND
    return HouseRules(
        opening_tax=opening_tax if options.opening_tax else (),
        powers_in_prep=options.powers_in_prep,
        home_forts=options.home_forts or first,
        closed_rounds=CLOSED_ROUNDS if options.closed_borders else 0,
        center_attacks=options.center_attacks or first,
        cycles=CYCLES if options.cycling else 0,
        occupy_every_square=not options.six_columns,
        people_in_hand=options.people_in_hand or first,
        army_from_round=army_from_round if options.army_clock or first else None,
        rout_from_round=ROUT_FROM_ROUND if options.rout else None,
        replacing_in_front=first,
        penalties_must_be_paid=not first,
    )
