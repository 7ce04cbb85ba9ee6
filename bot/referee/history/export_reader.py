"""Reading an export that anyone may have written, in bounded memory."""

import json
from typing import Any

from pydantic import ValidationError

from bot.referee.history.export import FORMAT, FullExport
from games.engine.sheets.limits import DIGITS, MOST_VALUES
from games.engine.wording import quoted
from storage import Status

_MOST_PARTS = 300_000
"""Keys and values. An action adds about 17, and a set of cards about 11,000."""
_MOST_KEYS = 5_000
_LARGEST_FIGURE = 10_000


class NotVerified(Exception):
    """The file proves nothing, or proves something wrong. The message says which."""


def read_export(data: bytes) -> FullExport:
    found = _read_json(data)
    if not isinstance(found, dict) or "unjinxed_export" not in found:
        raise NotVerified("This is JSON, but not a match export. Get one with /match export.")
    if isinstance(found["unjinxed_export"], int) and found["unjinxed_export"] > FORMAT:
        raise NotVerified("A later release wrote this export. Upgrade Unjinxed to check it.")
    if found.get("status") in (Status.LOBBY, Status.PLAYING):
        raise NotVerified("This was exported before the match ended, so its seed is still secret.")
    try:
        export = FullExport.model_validate(found)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise NotVerified(f"The export is damaged at {place}: {problem['msg']}.") from None
    _check_cards(export.cards)
    return export


def _read_json(data: bytes) -> object:
    # One of these comes before each key and value, which takes up to 30 times its size once read.
    if sum(map(data.count, b"[{,:")) > _MOST_PARTS:
        raise NotVerified(f"This is not a match export: it has over {_MOST_PARTS:,} values.")
    try:
        return json.loads(data, object_pairs_hook=_object_of)
    except (ValueError, RecursionError) as error:
        raise NotVerified(f"This is not a match export, as it is not JSON: {error}.") from None


def _object_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Of two equal keys, a person would read the first and a parser the last."""
    if len(pairs) > _MOST_KEYS:
        raise NotVerified(f"This is not a match export: an object has over {_MOST_KEYS:,} keys.")
    found = {}
    for key, value in pairs:
        if key in found:
            raise NotVerified(f"The export is damaged: an object has {quoted(key)} twice.")
        found[key] = value
    return found


def _check_cards(cards: object) -> None:
    """A card that rolls a billion dice would keep the replay busy for hours."""
    parts = [cards]
    for part in parts:
        match part:
            case dict():
                parts += part.values()
            case list():
                parts += part
            case str() if DIGITS.fullmatch(part):
                parts.append(float(part.replace("_", "")))
            case int() | float() if not abs(part) <= _LARGEST_FIGURE:
                raise NotVerified(f"No figure on a card may be above {_LARGEST_FIGURE:,}.")
        if len(parts) > MOST_VALUES:
            raise NotVerified(f"The cards may hold {MOST_VALUES:,} values at most.")
