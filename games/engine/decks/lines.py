"""One line of a deck list: a name, perhaps a count, and whatever decoration came with them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from games.engine.decks.glossary import Glossary

_BULLET = re.compile(r"(?:(?:[-–—+•◦▪▫■●○‣·]|\*(?=\s)|\[[ xX]\]|\d+[.)](?=\s))\s*)+")
_QUOTE = re.compile(r"(?:>+\s*)+")
_EMPHASIS = re.compile(r"[*`\"“”\\]|(?<!\w)_+|(?<!_)_+(?!\w)")
_HEADING = re.compile(r"(?:#|-#|//|==|sep=).*|\[.*\]|[^:]*:")
_REMARK = re.compile(r"\s+(?:#|//|[-–—]\s|[(\[])(?!\s*[x×]?\s*\d+\s*[x×]?[)\]]?$).*")
_LINK = re.compile(r"\[([^\[\]]+)\]\(http[^()]*\)")

# A number joined to another, as in a time or a date, is no count.
_COUNT = r"(?<!\d)(?<!\d[:/.,-])(?P<count>\d{1,9})(?![:/.,-]?\d)"
_COPIES = r"(?:x|×|cop(?:y|ies)(?: of)?)"
_COUNT_FIRST = (
    rf"[(\[]?[x×]? ?{_COUNT}[)\]]?[ :,–—-]*(?P<name>.+)",
    rf"[(\[]?{_COUNT} ?{_COPIES}[)\]]?[ :,–—-]*(?P<name>.+)",
)
_COUNT_LAST = (
    rf"(?P<name>.+?)[ :,=–—-]*[(\[]?{_COPIES} ?{_COUNT}[)\]]?",
    rf"(?P<name>.+?)[ :,=–—-]*[(\[]?{_COUNT} ?{_COPIES}?[)\]]?",
)


class Form(Enum):
    COUNT_FIRST = auto()
    COUNT_LAST = auto()
    COLUMNS = auto()
    BULLET = auto()
    """No count, but a bullet says that it is one of the cards."""
    BARE = auto()
    HEADING = auto()


_PATTERNS = [
    (form, re.compile(pattern, re.IGNORECASE))
    for form, patterns in ((Form.COUNT_FIRST, _COUNT_FIRST), (Form.COUNT_LAST, _COUNT_LAST))
    for pattern in patterns
]


@dataclass(frozen=True, slots=True)
class ListItem:
    line: int
    typed: str
    """The name as it was written."""
    form: Form
    count: int = 1
    card: str | None = None
    fault: str | None = None


def tidy(text: str) -> str:
    """Drop what a web page or a chat message adds without showing it."""
    text = unicodedata.normalize("NFKC", text)
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def unadorned(text: str) -> str:
    return _EMPHASIS.sub("", _LINK.sub(r"\1", text)).strip()


def read_line(number: int, line: str, glossary: Glossary) -> list[ListItem]:
    """The items of one line. There are several in "3 Tank, 2 RPG", and none in a rule."""
    line = _without(_QUOTE, tidy(line))
    if not any(map(str.isalnum, line)):
        return []
    if _HEADING.fullmatch(unadorned(line)) or _is_fence(line, glossary):
        return [ListItem(number, unadorned(line), Form.HEADING)]
    text = unadorned(_without(_BULLET, line)).rstrip(".,;")
    label, _, rest = text.partition(":")
    if glossary.is_group(label) and any(map(str.isalpha, rest)):
        labelled = read_line(number, rest, glossary)
        if any(item.card or glossary.is_misspelt_card(item.typed) for item in labelled):
            return labelled
    several = [_item(number, part.strip(), glossary) for part in re.split("[,;]", text)]
    counted = [item for item in several if item.form is not Form.BARE]
    if len(several) > 1 and max(len(counted), sum(bool(each.card) for each in several)) > 1:
        return [_as_listed(item) for item in several if item.typed]
    item = _item(number, text, glossary)
    return [_as_listed(item) if _BULLET.match(line) else item]


def _is_fence(line: str, glossary: Glossary) -> bool:
    """Whether a line opens a block of code and names its language."""
    return bool(re.fullmatch(r"```\w+", line)) and not glossary.card(unadorned(line))


def _as_listed(item: ListItem) -> ListItem:
    return replace(item, form=Form.BULLET) if item.form is Form.BARE else item


def _item(number: int, text: str, glossary: Glossary) -> ListItem:
    """The first reading that names a card, or else the likeliest."""
    readings = [*_readings(number, text), *_readings(number, _REMARK.sub("", text))]
    for reading in readings:
        if card := glossary.card(reading.typed):
            return replace(reading, card=card)
    counted = [reading for reading in readings if reading.form is not Form.BARE]
    return min(counted, key=lambda reading: len(reading.typed), default=readings[0])


def _readings(number: int, text: str) -> Iterator[ListItem]:
    yield ListItem(number, text, Form.BARE)
    for form, pattern in _PATTERNS:
        if found := pattern.fullmatch(text):
            yield ListItem(number, found["name"], form, int(found["count"]))


def _without(prefix: re.Pattern[str], text: str) -> str:
    found = prefix.match(text)
    return text[found.end() :] if found else text
