"""One line of a deck list: a heading, or cards with whatever decoration came with them."""

import re
import unicodedata
from dataclasses import replace
from decimal import Decimal

from games.engine.decks.glossary import Glossary, is_whole_deck
from games.engine.decks.items import BRACKETED, NEGATIVE, Form, ListItem, read_item

_QUOTE = re.compile(r"[> ]*")
_BULLETS = re.compile(
    rf"""(?: (?!{NEGATIVE}) [^\w(\[{{.,~*`"“”\\]  # any sign: word processors have hundreds
          | [*o](?=[ ]) | \[[ xX]\] | [a-z][.)](?=[ ])
          | (?P<ordinal>\d{{1,9}})[.)](?=[ ])
        )*""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"[*`\"“”\\]|(?<!\w)_+|(?<!_)_+(?!\w)")
_LINK = re.compile(r"\[([^\[\]]+)\]\(http[^()]*\)")
_SCIENTIFIC = re.compile(r"(?<![\w.,])\d(?:[.,]\d{1,15})?[eE]\+?0?\d\b")
_COMMENT_LINE = re.compile(r"#|-#|//|==")
_HEADING = re.compile(r"\[[^\[\]]*\]|[^:]*:")
_COMMENT = re.compile(rf"{BRACKETED}|(?P<mark> #| ?//)")
_COMMA = re.compile(rf"{BRACKETED}|(?P<mark>[,;])")


def tidy(text: str) -> str:
    """Undo what a web page, a chat message or a spreadsheet does to text."""
    text = unicodedata.normalize("NFKC", text)
    shown = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return _SCIENTIFIC.sub(_in_digits, " ".join(shown.split()))


def unadorned(text: str) -> str:
    return _EMPHASIS.sub("", _LINK.sub(r"\1", text)).strip()


def is_comment(text: str) -> bool:
    return bool(_COMMENT_LINE.match(text))


def read_line(number: int, line: str, glossary: Glossary) -> list[ListItem]:
    """The items of one line. There are several in "3 Tank, 2 RPG", and none in a rule."""
    _, line = _take(_QUOTE, tidy(line))
    if not any(map(str.isalnum, line)) or _is_for_a_program(line, glossary):
        return []
    if _is_heading(number, unadorned(line), glossary):
        return [ListItem(number, unadorned(line), Form.HEADING)]
    bullets, line = _take(_BULLETS, line)
    text, *comment = _split(_COMMENT, unadorned(line), most=1)
    items = _labelled(number, text.rstrip(".,;: "), glossary)
    if bullets[0]:
        items = [_as_listed(item) for item in items]
    if bullets["ordinal"]:
        items[0] = replace(items[0], ordinal=int(bullets["ordinal"]))
    items[-1] = replace(items[-1], remarks=(*items[-1].remarks, *filter(None, comment)))
    return items


def _in_digits(found: re.Match[str]) -> str:
    """Write 3.0E+00 as 3."""
    number = Decimal(found[0].replace(",", "."))
    return str(int(number)) if number == int(number) else found[0]


def _is_for_a_program(line: str, glossary: Glossary) -> bool:
    """Whether a line names a spreadsheet's separator, or the language of a block of code."""
    if re.fullmatch(r"```\w+", line):
        return not read_item(0, unadorned(line), glossary).card
    return bool(re.fullmatch(r"sep=.?", line))


def _is_heading(number: int, text: str, glossary: Glossary) -> bool:
    if _HEADING.fullmatch(text) and not is_comment(text):
        item = read_item(number, text.strip("[]:"), glossary)
        return not (item.card and item.counted)
    return is_comment(text)


def _labelled(number: int, text: str, glossary: Glossary) -> list[ListItem]:
    """Read "Military: 3 Tank", "SB: 2 RPG" or "Deck: Gunship", or else a line with no label."""
    label, _, rest = text.partition(":")
    if not any(map(str.isalpha, rest)):
        return _several(number, text, glossary)
    items = _several(number, rest.strip(), glossary)
    if glossary.is_sideboard(label):
        # "SB:" is put on each line, and the other labels on the first alone.
        if label.strip().lower() == "sb":
            return [replace(item, aside=True) for item in items]
        return [ListItem(number, label, Form.HEADING), *map(_as_listed, items)]
    names_cards = any(item.card or glossary.is_misspelt_card(item.typed) for item in items)
    if is_whole_deck(label):
        like_a_list = "main" in label.lower() or items[1:] or items[0].form is Form.COUNT_FIRST
        if not (names_cards and like_a_list):
            return [ListItem(number, text, Form.TITLE)]
        return [ListItem(number, label, Form.HEADING), *items]
    return items if glossary.is_group(label) and names_cards else _several(number, text, glossary)


def _several(number: int, text: str, glossary: Glossary) -> list[ListItem]:
    """A comma parts two cards, unless it is in a name or a remark."""
    parts = [read_item(number, part, glossary) for part in _split(_COMMA, text) if part]
    several = max(sum(each.counted for each in parts), sum(bool(each.card) for each in parts)) > 1
    remarks = (remark for part in parts[:-1] for remark in part.remarks)
    runs_on = any(not re.fullmatch(BRACKETED, remark) for remark in remarks)
    whole = read_item(number, text, glossary)
    if not several or (whole.card and (runs_on or not (whole.remarks or whole.fault))):
        return [whole]
    return [_as_listed(part) for part in parts]


def _as_listed(item: ListItem) -> ListItem:
    return replace(item, form=Form.BULLET) if item.form is Form.BARE else item


def _split(marks: re.Pattern[str], text: str, most: int | None = None) -> list[str]:
    """Split at each mark that is not in brackets."""
    parts: list[str] = []
    start = 0
    for found in marks.finditer(text):
        if found["mark"] and len(parts) != most:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:])]


def _take(prefix: re.Pattern[str], text: str) -> tuple[re.Match[str], str]:
    found = prefix.match(text)
    assert found, "a prefix may be empty"
    return found, text[found.end() :]
