"""The house rules that change the author's text, and the `rules` option that sets them together."""

from types import MappingProxyType
from typing import Literal

from pydantic import Field

from games.engine import Options

_SWITCHES = (
    "opening_tax",
    "powers_in_prep",
    "home_forts",
    "closed_borders",
    "center_attacks",
    "cycling",
    "six_columns",
    "people_in_hand",
    "army_clock",
    "rout",
)


class ConquestOptions(Options):
    presets = MappingProxyType(
        {"tuned": dict.fromkeys(_SWITCHES, True), "classic": dict.fromkeys(_SWITCHES, False)}
    )

    rules: Literal["tuned", "classic"] = Field(
        default="tuned",
        description="Tuned adds house rules for a fairer game; classic keeps to the author's text.",
    )

    opening_tax: bool = Field(
        default=True,
        description="Those who play later have extra tax on their first two turns.",
    )
    powers_in_prep: bool = Field(
        default=True,
        description="A card's power is used in Prep. Off, it is used in Resolve, after drawing.",
    )
    home_forts: bool = Field(
        default=True,
        description="Only a unit at home may become a fort. Off, one abroad may too.",
    )
    closed_borders: bool = Field(
        default=True,
        description="Nobody may enter another nation's territory before round 4.",
    )
    center_attacks: bool = Field(
        default=True,
        description="A unit in an enemy's Second Rank may attack their Population Center.",
    )
    cycling: bool = Field(
        default=True,
        description="You may put two cards under their stacks before you refill your hand.",
    )
    six_columns: bool = Field(
        default=True,
        description="A unit in each of a nation's columns occupies it. Off, it takes every square.",
    )
    people_in_hand: bool = Field(
        default=True,
        description="Only Population in hand saves an emptied Center. Off, the stack counts too.",
    )
    army_clock: bool = Field(
        default=True,
        description="From round 8, you lose by starting two turns running with no mobile unit.",
    )
    rout: bool = Field(
        default=True,
        description="Starting two turns outnumbered loses: 2 to 1 from round 11, at all from 15.",
    )

    def caution(self) -> str:
        if self.rules == "classic":
            return "Classic keeps to the author's text, and is not balanced."
        return ""
