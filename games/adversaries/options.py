"""The length of a game, who may play in it, and the house rules that change the author's text."""

from types import MappingProxyType
from typing import Literal

from pydantic import Field

from games.engine import Options

_KEYSTONES_EACH = {"short": 2, "standard": 3, "long": 4}
_HOUSE_RULES = (
    "starting_currency",
    "one_purchase",
    "added_parts",
    "locked_combat",
    "forced_kills",
    "falling_goal",
)


class AdversariesOptions(Options):
    presets = MappingProxyType(
        {"tuned": dict.fromkeys(_HOUSE_RULES, True), "classic": dict.fromkeys(_HOUSE_RULES, False)}
    )

    length: Literal["short", "standard", "long"] = Field(
        default="standard",
        description="Each player lays 2 Keystones in a short game, 3 in a standard, 4 in a long.",
    )
    rules: Literal["tuned", "classic"] = Field(
        default="tuned",
        description="Tuned adds house rules for a fairer game; classic keeps to the author's text.",
    )
    heroes: bool = Field(
        default=True,
        description="Heroes and their Virtues may play. Off is the Four Evils alone.",
    )

    starting_currency: bool = Field(
        default=True,
        description="Everyone starts with a little currency, and those who play later with more.",
    )
    one_purchase: bool = Field(
        default=True,
        description="You may buy one Resource a turn. Off, as many as you can pay for.",
    )
    added_parts: bool = Field(
        default=True,
        description="A fused part adds to its base. Off, the base loses its own part's modifier.",
    )
    locked_combat: bool = Field(
        default=True,
        description="No fusing between sending attackers in and their damage, which saves a wait.",
    )
    forced_kills: bool = Field(
        default=True,
        description="An attacker kills interceptors while it can. Off, its player may spare them.",
    )
    falling_goal: bool = Field(
        default=True,
        description="With 3 or 4 players, ever fewer Keystones win. Off, it always takes them all.",
    )

    @property
    def keystones_each(self) -> int:
        return _KEYSTONES_EACH[self.length]

    def caution(self) -> str:
        if self.rules == "classic":
            return "Classic keeps to the author's text, and is not balanced."
        return ""
