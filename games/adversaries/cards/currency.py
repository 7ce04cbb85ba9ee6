"""The four Evils, the Heroes' four Virtues, their currencies, and what things cost."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, PositiveInt, TypeAdapter

from games.engine.wording import series


class Currency(StrEnum):
    GOLD = "gold"
    ESSENCE = "essence"
    BLOOD = "blood"
    FEAR = "fear"
    GRACE = "grace"
    WONDER = "wonder"
    SPARK = "spark"
    VALOUR = "valour"
    COLOURLESS = "colourless"

    @property
    def label(self) -> str:
        return self.value if self is Currency.COLOURLESS else self.value.title()


class Aspect(StrEnum):
    """An Evil, or the Virtue that mirrors it. They are in the order of their currencies."""

    AVARICE = "avarice"
    DELUSION = "delusion"
    WRATH = "wrath"
    TERROR = "terror"
    GENEROSITY = "generosity"
    DREAM = "dream"
    CREATION = "creation"
    COURAGE = "courage"

    @property
    def currency(self) -> Currency:
        return _CURRENCIES[self]

    @property
    def heroic(self) -> bool:
        return self in (Aspect.GENEROSITY, Aspect.DREAM, Aspect.CREATION, Aspect.COURAGE)


_CURRENCIES = dict(zip(Aspect, Currency, strict=False))

Purse: TypeAlias = Counter[Currency]


def amounts(purse: Mapping[Currency, int]) -> str:
    """Say "2 Gold and 1 colourless"."""
    return series(f"{purse[each]} {each.label}" for each in Currency if purse.get(each))


def take(purse: Purse, amount: int) -> Purse:
    """So much of any currency, or all there is: colourless first, then the most plentiful."""
    taken = Counter({Currency.COLOURLESS: min(amount, purse[Currency.COLOURLESS])})
    for _ in range(min(amount, purse.total()) - taken.total()):
        taken[max(Currency, key=lambda each: purse[each] - taken[each])] += 1
    return +taken


@dataclass(frozen=True, slots=True)
class Cost:
    generic: int = 0
    """Payable in any currency."""
    symbols: tuple[Currency, ...] = ()
    """Each is payable only in its own."""

    @property
    def total(self) -> int:
        return self.generic + len(self.symbols)

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.generic + other.generic, self.symbols + other.symbols)

    def __str__(self) -> str:
        terms = [f"{many} {each.label}" for each, many in Counter(self.symbols).items()]
        return " + ".join([*terms, str(self.generic)] if self.generic else terms) or "0"

    def less(self, discount: int) -> "Cost":
        """A discount comes off the generic amount, and makes nothing free."""
        if not discount:
            return self
        return Cost(max(self.generic - discount, 0 if self.symbols else 1), self.symbols)

    def within(self, purse: Purse) -> bool:
        if purse.total() < self.total:
            return False
        return not self.symbols or all(
            purse[each] >= self.symbols.count(each) for each in self.symbols
        )

    def shortfall(self, purse: Purse) -> str:
        """What a purse that cannot pay lacks, such as "1 more Blood"."""
        missing = Counter(self.symbols) - purse
        lacks = [f"{many} more {each.label}" for each, many in missing.items()]
        if (rest := self.total - purse.total() - missing.total()) > 0:
            lacks.append(f"{rest} more currency")
        return series(lacks)

    def payment(self, purse: Purse) -> Purse:
        coloured = Counter(self.symbols)
        return coloured + take(purse - coloured, self.generic)


_PRINTED = TypeAdapter(dict[Currency, PositiveInt])


def _read_cost(printed: object) -> Cost:
    table = printed if isinstance(printed, dict) else {"any": printed}
    named = {Currency.COLOURLESS if key == "any" else key: many for key, many in table.items()}
    symbols = Counter(_PRINTED.validate_python(named))
    if not symbols:
        raise ValueError("nothing is free")
    return Cost(symbols.pop(Currency.COLOURLESS, 0), tuple(symbols.elements()))


PrintedCost = Annotated[Cost, BeforeValidator(_read_cost)]
"""Written as `2`, or as `{ gold = 1, any = 2 }`."""
