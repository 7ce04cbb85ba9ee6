"""Small pieces of English that rules text, refusals and logs share."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

_CLOSE_ENOUGH = 60
_LONGEST_QUOTE = 40
_NAMES_KEPT = 2048


def count(number: int, noun: str, plural: str | None = None) -> str:
    """Say "1 die" or "3 dice"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def series(items: Iterable[str], joiner: str = "and") -> str:
    """Say "a, b and c"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def tally(names: Iterable[str]) -> str:
    """Say "Farmers ×2 and Tank"."""
    copies = Counter(names)
    return series(name if many == 1 else f"{name} ×{many}" for name, many in copies.items())


def percent(chance: float) -> str:
    """Round a chance, without ever calling a possible thing impossible or a likely one certain."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def quoted(typed: str) -> str:
    """Repeat what someone typed, cut short if it runs on."""
    typed = " ".join(typed.split())
    return f"“{typed[:_LONGEST_QUOTE]}…”" if len(typed) > _LONGEST_QUOTE else f"“{typed}”"


@lru_cache(_NAMES_KEPT)
def slug(name: str) -> str:
    """Spell a name as one word: "Gun Turret" becomes "gun-turret"."""
    return "-".join(re.sub(r"['’.]", "", name).lower().split())


def squash(typed: str) -> str:
    """Drop what people vary when they type: letter case, spaces and joining punctuation."""
    folded = unicodedata.normalize("NFKC", typed).casefold()
    return re.sub(r"\s|(?<=[^\W\d])[-_'’.]", "", folded)


@lru_cache(_NAMES_KEPT)
def squash_name(name: str) -> str:
    """For a game's own words, every one of which may be squashed to read one typed action."""
    return squash(name)


def lookup(typed: str, names: Iterable[str]) -> str | None:
    """Find the name that was typed, however it was spaced or capitalised."""
    wanted = squash(typed)
    return next((name for name in names if squash(name) == wanted), None)


def closest(typed: str, names: Iterable[str]) -> str | None:
    """Find the name that was most likely meant, if any is near."""
    found = process.extractOne(
        typed, list(names), scorer=fuzz.ratio, processor=squash, score_cutoff=_CLOSE_ENOUGH
    )
    return found[0] if found else None


def first_few(names: Sequence[str], most: int = 10) -> str:
    """Say "a, b and 5 others"."""
    more = len(names) - most
    return series([*names[:most], *[count(more, "other")] * (more > 0)])
