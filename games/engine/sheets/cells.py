"""The plain kinds of value that a cell can hold, each with how it is read and written."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from games.engine.sheets.limits import LARGEST_NUMBER, LONGEST_LIST, TOO_LARGE_A_NUMBER
from games.engine.sheets.markers import ICONS, Notation
from games.engine.sheets.names import Names, Terms, Vocabulary, check_printable, key, one_line
from games.engine.sheets.problems import Misread
from games.engine.wording import quoted, series

_NUMBER = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]*)?(?:[eE][+-]?[0-9]{1,3})?")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:[.,][0-9]{3})+")
_DASHES = str.maketrans(dict.fromkeys("−–—\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "-"))
_NOTHING = {"", "-", "--", "none", "n/a"}
_YES = {"yes", "y", "true", "t", "1", "x", "on", "✓", "✔"}
_NO = {"no", "n", "false", "f", "0", "off"}
_BETWEEN_ITEMS = re.compile(r"[,;\n/&|]|\band\b", re.IGNORECASE)
_COUNTED = re.compile(r"([^0-9+]*?)([+-]?[0-9]+)([^0-9+]*)")


def with_plain_signs(text: str) -> str:
    """With the digits and dashes that an input method or a word processor has changed put back."""
    return unicodedata.normalize("NFKC", text).translate(_DASHES)


class Shape(ABC):
    """A kind of value. It reads text into what a data file would hold, or raises `Misread`."""

    @abstractmethod
    def read(self, typed: str, names: Names) -> Any: ...

    @property
    @abstractmethod
    def hint(self) -> str:
        """What to type, as a phrase that follows "Write"."""

    def write(self, value: Any) -> str:
        return str(value)

    def is_blank(self, typed: str) -> bool:
        return with_plain_signs(one_line(typed)).lower() in _NOTHING

    def misread(self, message: str) -> Misread:
        return Misread(message, f"Write {self.hint}.")


@dataclass(frozen=True)
class Number(Shape):
    least: int = -LARGEST_NUMBER
    most: int = LARGEST_NUMBER

    @property
    def hint(self) -> str:
        return f"a whole number from {self.least} to {self.most}"

    def read(self, typed: str, names: Names) -> int:
        digits = with_plain_signs(one_line(typed)).removeprefix("'")
        if _THOUSANDS.fullmatch(digits):
            raise self.misread(f"{quoted(typed)} could be thousands or a fraction.")
        number = Decimal(digits.replace(",", ".")) if _NUMBER.fullmatch(digits) else None
        if number is None or number != number.to_integral_value():
            raise self.misread(f"{quoted(typed)} is not a whole number.")
        if abs(number) > LARGEST_NUMBER:
            raise self.misread(TOO_LARGE_A_NUMBER)
        if not self.least <= number <= self.most:
            raise self.misread(f"{int(number)} is too {'low' if number < self.least else 'high'}.")
        return int(number)


class Flag(Shape):
    hint = "yes or no"

    def read(self, typed: str, names: Names) -> bool:
        if (word := one_line(typed).lower()) not in _YES | _NO:
            raise self.misread(f"{quoted(typed)} is neither yes nor no.")
        return word in _YES

    def write(self, value: bool) -> str:
        return "yes" if value else ""


@dataclass(frozen=True)
class Text(Shape):
    longest: int

    @property
    def hint(self) -> str:
        return f"up to {self.longest} characters"

    def is_blank(self, typed: str) -> bool:
        return not one_line(typed)

    def read(self, typed: str, names: Names) -> str:
        check_printable(text := one_line(typed))
        if len(text) > self.longest:
            raise self.misread(f"It has {len(text)} characters.")
        return text


class Word(Shape):
    """One of some words."""

    @abstractmethod
    def words(self, names: Names) -> Vocabulary: ...

    @abstractmethod
    def unknown(self, typed: str, names: Names) -> Misread: ...

    def read(self, typed: str, names: Names) -> str:
        if (word := self.words(names).find(typed)) is None:
            raise self.unknown(typed, names)
        return word


class Choice(Word):
    def __init__(self, words: Iterable[str]) -> None:
        self.members = list(words)
        """As the schema has them, which may be an enum that can explain itself."""
        self.terms = Terms(map(str, self.members))

    @property
    def hint(self) -> str:
        return series(self.terms, "or")

    def words(self, names: Names) -> Vocabulary:
        return self.terms

    def unknown(self, typed: str, names: Names) -> Misread:
        return Misread(f"{quoted(typed)} is not one of the choices.", self.terms.advice(typed))


@dataclass(frozen=True)
class Name(Word):
    table: str

    @property
    def hint(self) -> str:
        if self.table == "cards":
            return "the name of a card"
        return f"a name from the sheet {self.table.title()}"

    def is_blank(self, typed: str) -> bool:
        return not key(typed)

    def words(self, names: Names) -> Vocabulary:
        return names[self.table]

    def unknown(self, typed: str, names: Names) -> Misread:
        advice = names[self.table].advice(typed) or f"Write {self.hint}."
        if self.table == ICONS:
            advice += " An empty cell gives the usual icon."
        return Misread(
            f"There is no {self.table.removesuffix('s')} called {quoted(typed)}.", advice
        )


@dataclass(frozen=True)
class Several(Shape):
    choice: Choice

    @property
    def hint(self) -> str:
        return f"any of {self.choice.hint}, with commas between"

    def read(self, typed: str, names: Names) -> list[str]:
        found: list[str] = []
        for item in _items(typed):
            spaced = [self.choice.terms.find(word) or "" for word in item.split()]
            found += spaced if all(spaced) else [self.choice.read(item, names)]
        if not found or len(set(found)) > LONGEST_LIST:
            raise self.misread(f"It lists {len(set(found))}, and may list 1 to {LONGEST_LIST}.")
        return list(dict.fromkeys(found))

    def write(self, value: Sequence[str]) -> str:
        return ", ".join(value)


@dataclass(frozen=True)
class Counts(Shape):
    """A number for each of some choices."""

    choice: Choice
    number: Number

    @property
    def hint(self) -> str:
        first, second, *_ = self.choice.terms
        return f"{self.choice.hint} with a number, as in “{first} +2, {second} +1”"

    def read(self, typed: str, names: Names) -> dict[str, int]:
        counts = {}
        for item in _items(with_plain_signs(typed)) or [typed]:
            if not (found := _COUNTED.fullmatch(item)):
                raise self.misread(f"{quoted(item)} is not one word and one number.")
            word = re.sub(r"(?i)\b(against|vs)\b", "", f"{found[1]} {found[3]}")
            if (chosen := self.choice.read(word, names)) in counts:
                raise self.misread(f"It has {chosen} twice.")
            counts[chosen] = self.number.read(found[2], names)
        return dict(sorted(counts.items()))

    def write(self, value: Mapping[str, int]) -> str:
        return ", ".join(f"{word} {number:+d}" for word, number in value.items())


@dataclass(frozen=True)
class Notated(Shape):
    notation: Notation

    @property
    def hint(self) -> str:
        return self.notation.hint

    def read(self, typed: str, names: Names) -> object:
        if _NUMBER.fullmatch(typed := with_plain_signs(one_line(typed)).removeprefix("'")):
            typed = str(Number().read(typed, names))
        try:
            return self.notation.read(typed)
        except ValueError:
            raise self.misread(f"{quoted(typed)} cannot be read.") from None


@dataclass(frozen=True)
class Field:
    """A field of a model, as far as a designer meets it."""

    name: str
    shape: Shape
    required: bool
    default: Any = None

    @property
    def label(self) -> str:
        return self.name.replace("_", " ")


def _items(typed: str) -> list[str]:
    return [item.strip() for item in _BETWEEN_ITEMS.split(typed) if key(item)]
