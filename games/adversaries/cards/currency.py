"""The four Evils, the Heroes' four Virtues, their currencies, and what things cost."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, PositiveInt, TypeAdapter

from games.engine.sheets.markers import Notation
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
_COLOURLESS = Currency.COLOURLESS
_RANKS = {currency: rank for rank, currency in enumerate(Currency)}

Purse: TypeAlias = Counter[Currency]


def _in_order(purse: Mapping[Currency, int]) -> list[Currency]:
    return sorted(purse, key=_RANKS.__getitem__)


def amounts(purse: Mapping[Currency, int]) -> str:
    """Say "2 Gold and 1 colourless"."""
    return _amounts(tuple(purse.items()))


@lru_cache(maxsize=1024)
def _amounts(sums: tuple[tuple[Currency, int], ...]) -> str:
    purse = dict(sums)
    return series([f"{purse[each]} {each.label}" for each in _in_order(purse) if purse[each]])


def take(purse: Mapping[Currency, int], amount: int) -> dict[Currency, int]:
    """So much of any currency, or all there is: colourless first, then the most plentiful."""
    plain = min(amount, purse.get(_COLOURLESS, 0))
    taken = {_COLOURLESS: plain} if plain else {}
    if plain < amount:
        left = {each: purse[each] - taken.get(each, 0) for each in _in_order(purse)}
        for _ in range(min(amount - plain, sum(left.values()))):
            most = max(left, key=left.__getitem__)
            left[most] -= 1
            taken[most] = taken.get(most, 0) + 1
    return taken


def deduct(purse: Purse, sums: Mapping[Currency, int]) -> None:
    """Like `-=`, at a fraction of the cost."""
    for currency, many in sums.items():
        if left := purse.get(currency, 0) - many:
            purse[currency] = left
        else:
            purse.pop(currency, None)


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
        return _shared_cost(max(self.generic - discount, 0 if self.symbols else 1), self.symbols)

    def within(self, purse: Mapping[Currency, int]) -> bool:
        symbols = self.symbols
        if sum(purse.values()) < self.generic + len(symbols):
            return False
        for each in symbols:  # noqa: SIM110 (a generator is much slower)
            if purse.get(each, 0) < symbols.count(each):
                return False
        return True

    def shortfall(self, purse: Mapping[Currency, int]) -> str:
        """What a purse that cannot pay lacks, such as "1 more Blood"."""
        return _shortfall(self.generic, self.symbols, tuple(purse.items()))

    def payment(self, purse: Mapping[Currency, int]) -> dict[Currency, int]:
        return dict(_payment(self.generic, self.symbols, tuple(purse.items())))


@lru_cache(maxsize=4096)
def _payment(
    generic: int, symbols: tuple[Currency, ...], sums: tuple[tuple[Currency, int], ...]
) -> Mapping[Currency, int]:
    rest = dict(sums)
    for each in symbols:
        rest[each] -= 1
    paid = take(rest, generic)
    for each in symbols:
        paid[each] = paid.get(each, 0) + 1
    return paid


@lru_cache(maxsize=1024)
def _shortfall(
    generic: int, symbols: tuple[Currency, ...], sums: tuple[tuple[Currency, int], ...]
) -> str:
    purse = dict(sums)
    lacks, rest = [], generic + len(symbols) - sum(purse.values())
    for each in dict.fromkeys(symbols):
        if (missing := symbols.count(each) - purse.get(each, 0)) > 0:
            lacks.append(f"{missing} more {each.label}")
            rest -= missing
    return series([*lacks, f"{rest} more currency"] if rest > 0 else lacks)


_shared_cost = lru_cache(maxsize=1024)(Cost)
_PRINTED = TypeAdapter(dict[Currency, PositiveInt])


def _read_cost(printed: object) -> Cost:
    table = printed if isinstance(printed, dict) else {"any": printed}
    named = {Currency.COLOURLESS if key == "any" else key: many for key, many in table.items()}
    symbols = Counter(_PRINTED.validate_python(named))
    if not symbols:
        raise ValueError("nothing is free")
    return Cost(symbols.pop(Currency.COLOURLESS, 0), tuple(symbols.elements()))


def _read_typed_cost(typed: str) -> dict[str, int]:
    """Read "1 Blood + 2", "blood, 2 any" and the like."""
    table = Counter[str]()
    for term in re.split(r"[+,]|\band\b", typed.lower().replace("colorless", "any")):
        found = re.fullmatch(r"([0-9]{0,9}) ?([a-z]*)", term.strip())
        if not (found and found[0] and int(found[1] or 1)):
            raise ValueError(f"{term} is no amount")
        currency = Currency.COLOURLESS if found[2] in ("", "any") else Currency(found[2])
        table["any" if currency is Currency.COLOURLESS else currency.value] += int(found[1] or 1)
    return dict(sorted(table.items()))


_TYPED = Notation(
    _read_typed_cost,
    "a number from 1, or a sum such as “1 Blood + 2”, in "
    + series((currency.label for currency in _CURRENCIES.values()), "or"),
)

PrintedCost = Annotated[Cost, BeforeValidator(_read_cost), _TYPED]
"""Written as `2`, or as `{ gold = 1, any = 2 }`."""
