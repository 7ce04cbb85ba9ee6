"""The choices made before a game. Each expansion adds its switch here."""

from typing import Literal

from pydantic import Field

from games.engine import Options


class ConanOptions(Options):
    ages: Literal[1, 2, 3] = Field(
        default=3, description="How many ages are played, of four adventures each."
    )
