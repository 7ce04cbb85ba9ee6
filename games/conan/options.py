"""The choices made before a game. Each expansion adds its switch here."""

from typing import Literal

from pydantic import Field

from games.engine import Options


class ConanOptions(Options):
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
