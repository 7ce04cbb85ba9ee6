"""Where a database is: a path for SQLite, or a URL for PostgreSQL."""

import re
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlsplit

from storage.errors import UnusableDatabase

Location: TypeAlias = Path | str
"""As `locate` gives it, a string is a URL. It may hold a password, so show only `name_of` it."""

_URL = re.compile(r"[A-Za-z][\w+.-]+://")
"""Two letters or more, since one is a Windows drive."""
_MEANT_FOR_A_SERVER = re.compile(
    r"""^[\s"']*(jdbc:)?postgres(ql)?(\+\w+)?(:|//)|://.*@|\spassword=""", re.IGNORECASE
)


def locate(given: Path | str) -> Location:
    if not isinstance(given, str) or not (_URL.match(given) or is_meant_for_a_server(given)):
        return Path(given)
    if not given.startswith(("postgresql://", "postgres://")):
        raise UnusableDatabase(
            "A database is a file's path, or a URL that begins postgresql://, "
            "with no quote or space before it."
        )
    if not _is_well_formed(given):
        raise UnusableDatabase(
            "The URL is not of the form postgresql://user:password@host:port/name. "
            "In a password, write @ as %40, / as %2F, ? as %3F and # as %23."
        )
    return given


def is_meant_for_a_server(given: Path | str) -> bool:
    """Even if mistyped. Taken for a path, it would be shown with its password, or made a file."""
    return bool(_MEANT_FOR_A_SERVER.search(str(given)))


def name_of(location: Location) -> str:
    """Without a URL's password, or its options, which can hold one too."""
    if isinstance(location, Path):
        return str(location)
    url = urlsplit(location)
    user = f"{url.username}@" if url.username else ""
    return f"{url.scheme}://{user}{url.netloc.rpartition('@')[2]}{url.path}"


def _is_well_formed(text: str) -> bool:
    """Otherwise a piece of the password could be taken for the host, and quoted in an error."""
    try:
        url = urlsplit(text)
        return url.port != 0 and text.count("@") == url.netloc.count("@") <= 1
    except ValueError:
        return False
