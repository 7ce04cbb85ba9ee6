"""Taking a person out of what others have written."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

FORGOTTEN = "Former player"

_PART_OF_A_WORD = "[0-9A-Za-zÀ-ɏ]"
"""Not every letter: other scripts join a name to its neighbours, or to an ending."""
_SHORTEST_WORD = 3


def redactor(user_id: int, names: Iterable[str]) -> Callable[[str], str]:
    """Puts `FORGOTTEN` for each mention of the person, their id, and each of their names."""
    # `FORGOTTEN` stands for itself, so that someone called Player does not spoil it.
    spellings = {_plain(name) for name in (*names, str(user_id), FORGOTTEN)}
    any_name = "|".join(map(re.escape, sorted(filter(None, spellings), key=len, reverse=True)))
    pattern = f"<@!?{user_id}>|(?<!{_PART_OF_A_WORD})(?:{any_name})(?!{_PART_OF_A_WORD})"
    return partial(_redact, re.compile(pattern))


def words_in(names: Iterable[str]) -> list[str]:
    """The parts by which a person may be called, where it is clear who is meant."""
    words = (word for name in names for word in re.findall(r"[^\W\d_]+", _plain(name)))
    return [word for word in words if len(word) >= _SHORTEST_WORD]


def _redact(pattern: re.Pattern[str], text: str) -> str:
    """Search the plain text, and cut the original, so that the rest keeps its accents."""
    origins = [at for at, character in enumerate(text) for _ in _plain(character)]
    origins.append(len(text))
    kept, start = [], 0
    for found in pattern.finditer(_plain(text)):
        kept.append(text[start : origins[found.start()]])
        start = origins[found.end()]
    return FORGOTTEN.join([*kept, text[start:]])


def _plain(text: str) -> str:
    """In small letters and without accents."""
    letters = (letter for each in text for letter in unicodedata.normalize("NFKC", each).casefold())
    return "".join(_unaccented(each) for each in letters if not unicodedata.combining(each))


def _unaccented(letter: str) -> str:
    """By its name, since Unicode does not take ø or ł apart as it does é."""
    base, accented, _ = unicodedata.name(letter, "").partition(" WITH ")
    if accented and letter.isalpha():
        with suppress(KeyError):
            return unicodedata.lookup(base)
    base = unicodedata.normalize("NFD", letter)
    return base[0] if all(map(unicodedata.combining, base[1:])) else letter
