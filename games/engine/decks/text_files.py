"""A stranger's file as text."""

from contextlib import suppress

import charset_normalizer


def decoded(file: bytes) -> tuple[str, str] | None:
    """Its text and its encoding. UTF-8 goes first, as a guess can mistake a short file of it."""
    if b"\0" not in file:
        with suppress(UnicodeDecodeError):
            return file.decode("utf-8-sig"), "utf_8"
    guess = charset_normalizer.from_bytes(file).best()
    return None if guess is None else (str(guess), guess.encoding)
