"""Discord's error codes, sorted by what to do about them."""

from http import HTTPStatus

import discord

_REFUSING_STATUSES = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.FORBIDDEN,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
)

PLACE_GONE = frozenset({10003, 10004})
"""The channel or the server no longer exists."""

TOO_LATE = frozenset({10015, 10062, 50027})
"""An interaction can no longer be answered."""

NO_SUCH_PERSON = frozenset({10007, 10013})

BAD_CONTENT = frozenset({40005, 50006, 50035, 50045, 200000, 200001, 240000})
"""The upload is too large, the body is invalid, or AutoMod or the link filter blocked it."""

POST_ANEW = BAD_CONTENT | {10008, 30046, 50083}
"""A message cannot be edited: it is deleted, too old, or in an archived thread."""

BLOCKED = frozenset({50001, 50013, 50083, 160005, 160006})
"""A permission is missing, or a thread is locked or cannot be reopened."""

_TOO_LARGE = "it is larger than this server allows"
_UPLOAD_REFUSALS = {
    20009: "Discord's filter took it for explicit",
    40005: _TOO_LARGE,
    50013: "the bot lacks Attach Files here",
    50045: _TOO_LARGE,
    50046: "Discord called the file invalid",
    400001: "Discord has limited uploads on this server",
}


def why_no_picture(error: discord.HTTPException) -> str | None:
    """Why a message with a picture was refused, if the same without one might be taken."""
    if error.code in _UPLOAD_REFUSALS:
        return _UPLOAD_REFUSALS[error.code]
    if error.code in PLACE_GONE | BLOCKED or error.status not in _REFUSING_STATUSES:
        return None
    if error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return _TOO_LARGE
    return f"Discord refused it with error {error.code or error.status}"
