"""Plain text made safe for a message, so that a name is never markup, a link or a mention."""

import re
from collections.abc import Sequence

from games.engine.state import with_names

_JOINER = "\N{ZERO WIDTH SPACE}"
_MARKUP = re.compile(r"[\\*_~`|\[\]<]")
_OPENING = re.compile(r"\d\d?(?=\.)|(?=[#>+-])")
"""At the start of a line, what comes before the mark of a list, a heading or a quotation."""
_LIVE = re.compile(r"[@<]|:(?=\S)|\.(?=\w+/)")
"""What would begin a mention, a timestamp, an emoji, an address or an invitation."""


def plain(text: str) -> str:
    """Escape one line. Cut text to length first, so that no escape is cut in two."""
    escaped = _MARKUP.sub(lambda found: "\\" + found[0], " ".join(text.split()))
    if opening := _OPENING.match(escaped):
        escaped = f"{opening[0]}\\{escaped[opening.end() :]}"
    return _LIVE.sub(lambda found: found[0] + _JOINER, escaped)


def told(sentence: object, names: Sequence[str]) -> str:
    """A sentence from the rules, with people in place of seats."""
    return plain(with_names(str(sentence), names))


def small(text: str) -> str:
    return f"-# {text}"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def role(role_id: int) -> str:
    return f"<@&{role_id}>"


def moment(time: float) -> str:
    """A date and time, which each reader sees in their own zone."""
    return f"<t:{time:.0f}:f>"


def since(time: float) -> str:
    """Such as "2 days ago"."""
    return f"<t:{time:.0f}:R>"
