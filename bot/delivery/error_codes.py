"""Discord's error codes, sorted by what to do about them."""

PLACE_GONE = frozenset({10003, 10004})
"""The channel or the server no longer exists."""

NO_SUCH_PERSON = frozenset({10007, 10013})

BAD_CONTENT = frozenset({40005, 50006, 50035, 50045, 200000, 200001, 240000})
"""The upload is too large, the body is invalid, or AutoMod or the link filter blocked it."""

POST_ANEW = BAD_CONTENT | {10008, 30046, 50083}
"""A message cannot be edited: it is deleted, too old, or in an archived thread."""

BLOCKED = frozenset({50001, 50013, 50083, 160005, 160006})
"""A permission is missing, or a thread is locked or cannot be reopened."""
