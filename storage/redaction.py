"""Taking a person out of what others have written."""

import re
from collections.abc import Callable, Iterable
from functools import partial

FORGOTTEN = "Former player"

_PART_OF_A_WORD = "[0-9A-Za-zÀ-ɏ]"
"""Not every letter: other scripts join a name to its neighbours, or to an ending."""


def redactor(user_id: int, names: Iterable[str]) -> Callable[[str], str]:
    """Puts `FORGOTTEN` for each mention of the person, their id, and each of their names."""
    longest_first = sorted(filter(None, {*names, str(user_id)}), key=len, reverse=True)
    any_name = "|".join(map(re.escape, longest_first))
    pattern = f"<@!?{user_id}>|(?<!{_PART_OF_A_WORD})(?:{any_name})(?!{_PART_OF_A_WORD})"
    return partial(re.compile(pattern, re.IGNORECASE).sub, FORGOTTEN)
