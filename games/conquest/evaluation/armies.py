"""The chance that a nation starts a turn with too few units to count as an army."""

from collections.abc import Iterable, Sequence

from games.conquest.model.house_rules import HouseRules
from games.conquest.rules.endings import army_needed

Army = Sequence[float]
"""Each mobile unit's chance of being alive."""


def chance_of_too_few(
    house: HouseRules, this_round: int, own: Army, rivals: Iterable[Army]
) -> float:
    if not army_needed(house, this_round, [1]):
        return 0
    ours = _by_size(own)
    return sum(
        chance * sum(ours[: army_needed(house, this_round, [size])])
        for size, chance in enumerate(_by_size(min(rivals, key=sum, default=())))
    )


def _by_size(army: Army) -> list[float]:
    """The chance that none is left, that one is, and so on."""
    chances = [1.0]
    for alive in army:
        pairs = zip([*chances, 0.0], [0.0, *chances], strict=True)
        chances = [same * (1 - alive) + one_fewer * alive for same, one_fewer in pairs]
    return chances
