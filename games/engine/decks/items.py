"""One card of a deck list: its name, perhaps a count, and any remarks on it.

Each pattern is anchored, or stops at the next character that could begin it, so the work is linear.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from games.engine.decks.glossary import Glossary
from games.engine.wording import quoted

BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}"

# A number joined to another, as in a time or a date, is no count.
_NUMBER = r"(?<!\d)(?<!\d[:/.,-])(\d{1,9})(?![:/.,-]?\d)"
_COPIES = r"(?:x|×|cop(?:y|ies)(?: of)?)"
_COUNT_FIRST = [
    re.compile(rf"[(\[]?[x×]? ?{_NUMBER}[)\]]?", re.IGNORECASE),
    re.compile(rf"[(\[]?{_NUMBER} ?{_COPIES}[)\]]?", re.IGNORECASE),
]
_COUNT_LAST = [
    re.compile(rf"[(\[]?{_COPIES} ?{_NUMBER}[)\]]?$", re.IGNORECASE),
    re.compile(rf"[(\[]?{_NUMBER} ?{_COPIES}?[)\]]?$", re.IGNORECASE),
]
NEGATIVE = r"[-−–][x×]?\d"
_NEGATIVE = re.compile(rf"(?<![\w)\]–-])[x×]?{NEGATIVE}", re.IGNORECASE)
_SAYS_COPIES = re.compile(_COPIES, re.IGNORECASE)
_JOINS = " :,=–—-"
BREAK = re.compile(rf"({BRACKETED})|(?<= )[-–—](?= )|[|—]|(?<=\d) (?=[x×]\d)")
"""What sets a remark apart from a name."""


class Form(Enum):
    COUNT_FIRST = auto()
    COUNT_LAST = auto()
    COLUMNS = auto()
    BULLET = auto()
    """No count, but a bullet says that it is one of the cards."""
    BARE = auto()
    HEADING = auto()
    TITLE = auto()


@dataclass(frozen=True, slots=True)
class ListItem:
    line: int
    typed: str
    """The name as it was written."""
    form: Form
    count: int = 1
    card: str | None = None
    fault: str | None = None
    remarks: tuple[str, ...] = ()
    """Whatever else was written with it."""
    ordinal: int | None = None
    """The 3 of "3. Tank". Only the whole list can tell whether it is a count."""
    aside: bool = False
    """Whether it is marked as kept beside the deck."""
    says_copies: bool = False
    """Whether its number is surely a count, as in "Tank x3" and not in "Tank (3)"."""

    @property
    def counted(self) -> bool:
        return self.form in (Form.COUNT_FIRST, Form.COUNT_LAST, Form.COLUMNS)


def read_item(line: int, text: str, glossary: Glossary) -> ListItem:
    """The text as one card. If it names none, the likeliest name and count in it."""
    item = _likeliest(line, text, glossary)
    prose = [item.card or "", *(each for each in item.remarks if re.search(r"[^\W\d_]{2}", each))]
    if len(_NEGATIVE.findall(text)) > len(_NEGATIVE.findall(" ".join(prose))):
        fault = (
            f"{quoted(text)} has a negative count. If that is only a dash, put a space after it."
        )
        return replace(item, form=Form.COUNT_FIRST, fault=fault)
    return item


def _likeliest(line: int, text: str, glossary: Glossary) -> ListItem:
    whole = _reading(line, text, glossary)
    if whole.card:
        return whole
    pieces = _pieces(text)
    names = (at for at, piece in enumerate(pieces) if not _in_brackets(piece))
    at = next((at for at in names if _count_in(pieces[at]) is None), None)
    if at is None or len(pieces) == 1:
        return whole
    item = _with_pieces(_reading(line, pieces[at], glossary), pieces[:at], pieces[at + 1 :])
    if item.remarks and not item.counted and (last := item.remarks[-1]).isdecimal():
        item = _with_last_number(item, int(last), text)
    for remark in item.remarks if item.card else ():
        others = (_reading(line, part.strip(), glossary) for part in re.split("[,;]", remark))
        if other := next((each for each in others if each.card and each.counted), None):
            return replace(item, fault=f"give {item.card} and {other.card} a line each.")
    return item if item.card or item.counted or item.fault else whole


def _pieces(text: str) -> list[str]:
    """The text between brackets, bars and dashes, and each part that is in brackets."""
    stripped = (piece.strip(_JOINS) for piece in BREAK.split(text) if piece)
    return list(filter(None, stripped))


def _in_brackets(piece: str) -> bool:
    return bool(re.fullmatch(BRACKETED, piece))


def _with_pieces(item: ListItem, before: Sequence[str], after: Sequence[str]) -> ListItem:
    """Each further piece is the count or a remark."""
    remarks: list[str] = []
    for form, pieces in ((Form.COUNT_FIRST, before), (Form.COUNT_LAST, after)):
        for piece in pieces:
            count = _count_in(piece)
            # As in "3 Tank (SET) 112".
            is_number_in_set = bool(remarks) and piece.isdigit()
            if count is None or is_number_in_set:
                remarks.append(piece)
            elif item.counted:
                fault = f"{quoted(item.typed)} has two counts, {item.count} and {count}."
                item = replace(item, fault=fault)
            else:
                item = replace(item, form=form, count=count, says_copies=_says_copies(piece))
    return replace(item, remarks=tuple(remarks))


def _with_last_number(item: ListItem, number: int, text: str) -> ListItem:
    """It is a count in "Tank (SET) - 3", and may be the card's number in "Tank (SET) 3"."""
    if re.search(r"[:,=–—-] ?\d{1,9}$", text):
        return replace(item, form=Form.COUNT_LAST, count=number, remarks=item.remarks[:-1])
    return replace(item, fault=whether_a_count(number, item.typed))


def whether_a_count(number: int, name: str) -> str:
    either = f"Write “{number} {name}” if so, and “1 {name}” if not."
    return f"is {number} the number of copies? {either}"


def _says_copies(count: str) -> bool:
    return bool(_SAYS_COPIES.search(count))


def _count_in(piece: str) -> int | None:
    """The number, if the piece is a count and nothing else."""
    found = (pattern.fullmatch(piece) for pattern in _COUNT_FIRST)
    return next((int(each[1]) for each in found if each), None)


def _reading(line: int, text: str, glossary: Glossary) -> ListItem:
    """The first reading that names a card, or else the one with the shortest name."""
    readings = list(_readings(line, text))
    for reading in readings:
        if card := glossary.card(reading.typed):
            return replace(reading, card=card)
    return min(readings, key=lambda reading: len(reading.typed))


def _readings(line: int, text: str) -> Iterator[ListItem]:
    yield ListItem(line, text, Form.BARE)
    for pattern in _COUNT_FIRST:
        if (found := pattern.match(text)) and (name := text[found.end() :].lstrip(_JOINS)):
            yield ListItem(line, name, Form.COUNT_FIRST, int(found[1]))
    for pattern in _COUNT_LAST:
        if (found := pattern.search(text)) and (name := text[: found.start()].rstrip(_JOINS)):
            sure = _says_copies(found[0])
            yield ListItem(line, name, Form.COUNT_LAST, int(found[1]), says_copies=sure)
