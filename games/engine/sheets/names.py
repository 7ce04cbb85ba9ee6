"""Names as designers type them, and what a new name may be."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from rapidfuzz import fuzz, process

from games.engine.sheets.limits import LONGEST_NAME
from games.engine.sheets.problems import Misread
from games.engine.wording import quoted, series, slug

_PUNCTUATION = "-'’.&!?"
_JOINERS = "\u200c\u200d"
_UNPRINTABLE = {"Cc", "Cs", "Co"}
_SEAT = re.compile(r"\bPlayer \d\b")
_WORTH_SUGGESTING = 60
_MOST_LISTED = 16


@lru_cache(maxsize=16384)
def key(typed: str) -> str:
    """Its letters and digits alone, in which two spellings of a name agree."""
    folded = unicodedata.normalize("NFKC", typed).casefold()
    return "".join(each for each in folded if unicodedata.category(each)[0] in "LMN")


class Vocabulary:
    """Some words, to be found however they are spaced, joined or capitalised."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_key = {key(word): word for word in words}
        self._forms = dict(self._by_key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key.values())

    def find(self, typed: str) -> str | None:
        return self._forms.get(key(typed))

    def nearest(self, typed: str, likeness: int = _WORTH_SUGGESTING) -> str | None:
        near = process.extractOne(
            key(typed), self._by_key.keys(), scorer=fuzz.ratio, score_cutoff=likeness
        )
        return self._by_key[near[0]] if near else None

    def advice(self, typed: str) -> str:
        if near := self.nearest(typed):
            return f"Did you mean {near}?"
        return f"Choose {series(self, 'or')}." if 0 < len(self._by_key) <= _MOST_LISTED else ""


class Terms(Vocabulary):
    """Words that are also found in the plural and in American spelling.

    A singular never finds a plural, or "destroy an enemy" would destroy them all.
    """

    def __init__(self, words: Iterable[str]) -> None:
        super().__init__(words)
        for spelt, word in self._by_key.items():
            for form in (spelt, spelt.replace("our", "or")):
                self._forms.setdefault(form, word)
                self._forms.setdefault(f"{form}s", word)


class Headers(Terms):
    def find(self, typed: str) -> str | None:
        """In the singular too, and with a remark, as in "Cost (tax)"."""
        typed = typed.partition("(")[0]
        plurals = (typed, f"{typed}s", f"{typed.rstrip()[:-1]}ies")
        return next(filter(None, map(super().find, plurals)), None)


Names: TypeAlias = Mapping[str, Vocabulary]
"""The entries of each table of a set, and the icons."""


def one_line(typed: str) -> str:
    """Text without the invisible characters that come with whatever is pasted."""
    line = " ".join(typed.split())
    if line.isascii():
        return line
    shown = (each for each in line if each in _JOINERS or unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).split())


def check_printable(text: str) -> None:
    for each in text:
        if unicodedata.category(each) in _UNPRINTABLE:
            raise Misread(f"It has a character, U+{ord(each):04X}, that cannot be printed.")


def new_name(typed: str) -> str:
    """A name that is safe in an action, a deck list, a custom id, a file's name and a cell."""
    name = one_line(unicodedata.normalize("NFKC", typed))
    check_printable(name)
    if (length := max(len(name), len(slug(name)))) > LONGEST_NAME:
        raise Misread(
            f"{quoted(name)} has {length} characters, and a name may have {LONGEST_NAME}.",
            "Shorten it.",
        )
    if odd := next((each for each in name if not key(each) and each not in f" {_PUNCTUATION}"), ""):
        raise Misread(
            f"A name cannot have {quoted(odd)} in it.",
            f"Keep to letters, digits, spaces and {' '.join(_PUNCTUATION)}",
        )
    if not (name[:1].isalnum() and any(map(str.isalpha, name))):
        raise Misread(
            f"{quoted(name)} cannot be a name.", "Begin with a letter or a digit, and use a letter."
        )
    if _SEAT.search(name):
        raise Misread(f"{quoted(name)} would be taken for a player.", "Choose another name.")
    return name
