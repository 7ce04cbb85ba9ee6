"""Columns that are text to the repositories, and something else to the database."""

import zlib
from typing import Any

from sqlalchemy import Dialect, LargeBinary, Text, TypeDecorator
from sqlalchemy.types import TypeEngine


def decompress(stored: object) -> str:
    """The first four formats stored plain text. What is damaged reads as no text at all.

    Nothing accepts that as a game or as events, but the rest of the row can still be used.
    """
    if isinstance(stored, str):
        return stored
    try:
        return zlib.decompress(stored).decode() if isinstance(stored, bytes) else ""
    except (zlib.error, UnicodeDecodeError):
        return ""


class CompressedText(TypeDecorator[str]):
    impl = LargeBinary
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        """SQLite keeps bytes in a column of any type, so its released tables stay as they are."""
        return Text() if dialect.name == "sqlite" else LargeBinary()

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else zlib.compress(value.encode())

    def process_result_value(self, value: object, dialect: Dialect) -> str | None:
        return None if value is None else decompress(value)
