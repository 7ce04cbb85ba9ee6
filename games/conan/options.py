"""The choices made before a game. Each expansion adds its switch here."""

from types import MappingProxyType
from typing import Literal

from pydantic import Field

from games.engine import Options

HeroPair = Literal[
    "usual",
    "Alissa and Arjhan",
    "Alissa and Immeril",
    "Alissa and Thorgrim",
    "Arjhan and Immeril",
    "Arjhan and Kat",
    "Arjhan and Thorgrim",
    "Immeril and Kat",
    "Immeril and Thorgrim",
    "Kat and Thorgrim",
]
_HOUSE_RULES = ("western_entrance", "handicap")


class ConanOptions(Options):
    presets = MappingProxyType(
        {"tuned": dict.fromkeys(_HOUSE_RULES, True), "classic": dict.fromkeys(_HOUSE_RULES, False)}
    )
    needs = MappingProxyType(dict.fromkeys(("rules", "heroes", *_HOUSE_RULES), "ravenloft"))

    ages: Literal[1, 2, 3] = Field(
        default=3, description="How many ages are played, of four adventures each."
    )
    ravenloft: bool = Field(
        default=False, description="Bid for two Heroes, and hunt three Villains for their rewards."
    )
    cyclades: bool = Field(
        default=False, description="Build up your home, and recruit Philosophers and Priests."
    )
    creatures: bool = Field(
        default=False, description="Four Creatures of myth, each worth an empire point to slay."
    )
    rules: Literal["tuned", "classic"] = Field(
        default="tuned",
        description="For Ravenloft: tuned adds house rules; classic keeps to the author's text.",
    )
    heroes: HeroPair = Field(
        default="usual",
        description="For Ravenloft: which Heroes come, usually Alissa and Kat. All play alike.",
    )
    western_entrance: bool = Field(
        default=True,
        description="For Ravenloft: the Heroes enter beside the Werewolf, and not beside Strahd.",
    )
    handicap: bool = Field(
        default=True,
        description="For Ravenloft with 3 or 4 players: the weaker kingdoms score a few points.",
    )

    @property
    def chosen_heroes(self) -> tuple[str, ...]:
        """The pair's names, or none to leave them to the set."""
        return () if self.heroes == "usual" else tuple(self.heroes.split(" and "))

    def caution(self) -> str:
        if self.ravenloft and not (self.western_entrance and self.handicap):
            return "Without its house rules, Ravenloft is not balanced on this map."
        return ""
