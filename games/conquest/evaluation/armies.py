"""The chance that a nation starts a turn with too few units to count as an army."""

from collections.abc import Iterable, Sequence

from games.conquest.model.house_rules import HouseRules
from games.conquest.model.odds import chances_by_count
from games.conquest.rules.endings import army_needed

Army = Sequence[float]
"""Each mobile unit's chance of being alive."""


def chance_of_too_few(
    house: HouseRules, this_round: int, own: Army, rivals: Iterable[Army]
) -> float:
    if not army_needed(house, this_round, [1]):
        return 0
    ours = chances_by_count(own)
    return sum(
        chance * sum(ours[: army_needed(house, this_round, [size])])
        for size, chance in enumerate(chances_by_count(min(rivals, key=sum, default=())))
    )
