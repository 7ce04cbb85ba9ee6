"""The shape of data/numbers.toml, where each number is explained."""

from typing import Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from games.conan.components.enums import Fate
from games.engine import Term


class Limits(Term):
    units: PositiveInt
    emissaries: PositiveInt
    forts: PositiveInt
    towers: PositiveInt
    raiders: PositiveInt
    army: PositiveInt
    hand: PositiveInt


class Opening(Term):
    conan: str
    kingdom_cards: NonNegativeInt
    strategy_cards: NonNegativeInt
    objectives_per_player: NonNegativeInt


class FateDice(Term):
    dice: PositiveInt
    faces: tuple[Fate, Fate, Fate, Fate, Fate, Fate]


class Actions(Term):
    marches: PositiveInt
    recruits: PositiveInt
    journeys: PositiveInt
    emissaries: PositiveInt


class Contests(Term):
    fewest_dice: PositiveInt
    most_before_bonuses: PositiveInt
    most_dice: PositiveInt
    intrigue_dice: NonNegativeInt
    city_dice: NonNegativeInt
    emissary_dice: NonNegativeInt
    conan_dice: NonNegativeInt
    crom_tokens: NonNegativeInt

    @model_validator(mode="after")
    def _check_dice(self) -> Self:
        if not self.fewest_dice <= self.most_before_bonuses <= self.most_dice:
            raise ValueError("most_before_bonuses must lie between fewest_dice and most_dice")
        return self


class Bidding(Term):
    tokens: tuple[NonNegativeInt, ...]
    never_lost: NonNegativeInt
    recalls_all: NonNegativeInt
    cards: NonNegativeInt

    @model_validator(mode="after")
    def _check_tokens(self) -> Self:
        if len(set(self.tokens)) < len(self.tokens):
            raise ValueError("no two tokens may be alike")
        if not {self.never_lost, self.recalls_all} <= set(self.tokens):
            raise ValueError("never_lost and recalls_all must be among the tokens")
        return self


class Ages(Term):
    adventures: PositiveInt
    earliest_crowning: PositiveInt
    home_gold: NonNegativeInt
    tower_gold: NonNegativeInt
    city_gold: NonNegativeInt
    free_units: NonNegativeInt
    city_points: NonNegativeInt
    raider_points: NonNegativeInt


class Prices(Term):
    unit: PositiveInt
    emissary: PositiveInt
    card: PositiveInt


class Bonus(Term):
    sole: NonNegativeInt
    tied: NonNegativeInt


class Scoring(Term):
    crowning: NonNegativeInt
    gold: Bonus
    crom: Bonus
    tokens: Bonus
    tell_unscored_leads: bool = False
    """The first edition's logs lack that sentence, and its exports are compared word for word."""
