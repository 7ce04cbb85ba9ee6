"""A whole deck list: which lines are cards, which are headings, and which are mistakes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Self

from games.engine.decks import workbook
from games.engine.decks.columns import read_columns
from games.engine.decks.errors import BadDeck, Copies
from games.engine.decks.glossary import Glossary, is_whole_deck
from games.engine.decks.items import Form, ListItem, whether_a_count
from games.engine.decks.lines import read_line
from games.engine.decks.spreadsheet_bounds import SIGNATURE
from games.engine.decks.text_files import decoded
from games.engine.wording import quoted, series

MOST_BYTES = 64 * 1024
MOST_CARDS = 500
_MOST_LINES = 2000
_IF_A_HEADING = "If it is a heading, begin it with #."
_LONGEST_LINE = 1000
_MOST_SPARES_NAMED = 10


@dataclass(frozen=True, slots=True)
class DeckList:
    copies: Copies
    passed_over: Sequence[str]
    """The sideboard, and the lines taken for titles on a guess, so that the reader can be told."""
    remarks: Sequence[str] = field(default=(), compare=False)
    """The smaller things that were left out or assumed: comments, headings, further columns."""

    @property
    def notes(self) -> list[str]:
        return [*self.passed_over, *self.remarks]

    @classmethod
    def read(cls, text: str, glossary: Glossary) -> Self:
        items, remarks = _items(text, glossary)
        items, spares = _without_sideboard(items, glossary)
        listed, passed_over = [], list(_sideboard_note(spares))
        for item, is_heading in zip(items, _headings(items, glossary), strict=True):
            place = f"Line {item.line}, {quoted(item.typed)},"
            if not is_heading:
                listed.append(item)
            elif item.form is not Form.HEADING and not glossary.is_group(item.typed):
                passed_over.append(f"{place} is read as a title.")
            elif item.counted or _has_number(item.typed) or not glossary.is_group(item.typed):
                remarks.append(f"{place} is read as a heading.")
        if not listed:
            problem = "The list names no card. Write one to a line, such as “3 Name”."
            raise BadDeck([problem], notes=passed_over)
        listed, assumed = _settle_ordinals(list(_doubting_titles(listed)))
        remarks += [*assumed, *_remarks(listed)]
        if (size := sum(item.count for item in listed)) > MOST_CARDS:
            raise BadDeck([f"The list has {size:,} cards, and the most is {MOST_CARDS}."])

        meant = [item.card or glossary.suggestion(item.typed) for item in listed]
        copies = Counter[str]()
        for item, card in zip(listed, meant, strict=True):
            copies[card or ""] += item.count
        if problems := list(_problems(listed, meant)):
            sure = all(meant) and not any(map(_hides_more, listed))
            raise BadDeck(problems, +copies if sure else None, [*passed_over, *remarks])
        return cls(+copies, passed_over, remarks)


def decode(file: bytes) -> str:
    """The text of a deck's file, or of its workbook."""
    check_size(len(file))
    if file.startswith(SIGNATURE):
        return workbook.workbook_text(file)
    if (found := decoded(file)) is None:
        raise BadDeck(["That is not a text file. Save the list as plain text, CSV or .xlsx."])
    text, _encoding = found
    return text


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadDeck([f"A deck list may be {MOST_BYTES // 1024} KB at most, and this is larger."])


def _items(text: str, glossary: Glossary) -> tuple[list[ListItem], list[str]]:
    """The items, and any notes on the list as a whole."""
    check_size(len(text))
    lines = text.splitlines()
    if sum(any(map(str.isalnum, line)) for line in lines) > _MOST_LINES:
        raise BadDeck([f"A deck list may have {_MOST_LINES:,} lines at most."])
    for number, line in enumerate(lines, start=1):
        if len(line) > _LONGEST_LINE:
            raise BadDeck([f"Line {number} is longer than {_LONGEST_LINE:,} characters."])
    if items := _as_written_by_the_bot(lines, glossary):
        return items, []
    if table := read_columns(lines, glossary):
        return table.read()
    numbered = enumerate(lines, start=1)
    return [item for number, line in numbered for item in read_line(number, line, glossary)], []


def _as_written_by_the_bot(lines: Sequence[str], glossary: Glossary) -> list[ListItem]:
    """Matches and exports keep decks as lines of "3 Tank", which no other rule may ever touch."""
    items = []
    for number, line in enumerate(lines, start=1):
        count, _, name = line.partition(" ")
        card = glossary.card(name)
        if not (card and count.isdecimal()):
            return []
        items.append(ListItem(number, name, Form.COUNT_FIRST, int(count), card))
    return items


def _without_sideboard(
    items: Sequence[ListItem], glossary: Glossary
) -> tuple[list[ListItem], list[ListItem]]:
    """A sideboard runs from its heading to the end, or to a heading such as "Main deck"."""
    deck: list[ListItem] = []
    spares: list[ListItem] = []
    in_sideboard = False
    for item in items:
        if not item.card and glossary.is_sideboard(item.typed):
            in_sideboard = True
        elif not item.card and is_whole_deck(item.typed):
            in_sideboard = False
            deck.append(item)
        elif in_sideboard or item.aside or (item.card and _is_marked_spare(item, glossary)):
            if item.form is not Form.HEADING:
                spares.append(item)
        else:
            deck.append(item)
    return deck, spares


def _is_marked_spare(item: ListItem, glossary: Glossary) -> bool:
    return any(map(glossary.is_sideboard, item.remarks))


def _sideboard_note(spares: Sequence[ListItem]) -> Iterator[str]:
    named = [
        f"{f'{item.count} {item.card}' if item.card else quoted(item.typed)} (line {item.line})"
        for item in spares[:_MOST_SPARES_NAMED]
    ]
    if len(spares) > len(named):
        named.append(f"{len(spares) - len(named)} more, up to line {spares[-1].line}")
    if named:
        yield f"The sideboard is left out: {series(named)}."


def _headings(items: Sequence[ListItem], glossary: Glossary) -> Iterator[bool]:
    """Words that name no card are a heading only where one would stand, and never if misspelt."""
    cards = [item for item in items if item.card]
    forms = {item.form for item in cards}
    filled = {item.line for item in items}
    card_lines = {item.line for item in cards}
    for item in items:
        if item.card or item.form in (Form.HEADING, Form.TITLE):
            yield not item.card
        elif glossary.is_misspelt_card(item.typed):
            yield item.form is Form.BARE and glossary.is_group(item.typed)
        elif glossary.is_group(item.typed):
            yield item.form is not Form.COUNT_FIRST or "card" in item.typed.lower()
        elif cards and item.line < cards[0].line:
            yield item.form is Form.BARE or (_ends_in_a_number(item) and item.form not in forms)
        else:
            opens_a_paragraph = item.line - 1 not in filled and item.line + 1 in card_lines
            yield item.form is Form.BARE and opens_a_paragraph


def _ends_in_a_number(item: ListItem) -> bool:
    """As a title may, with its size or its version."""
    return item.form is Form.COUNT_LAST and not item.says_copies


def _doubting_titles(listed: Sequence[ListItem]) -> Iterator[ListItem]:
    """Above cards that are counted another way, "Gunship (40)" may be a name for them all."""
    filled = Counter(item.line for item in listed)
    for item, below in pairwise(listed):
        on_top = filled[item.line] == 1 and item.line - 1 not in filled
        other_way = below.form is Form.COUNT_FIRST or below.says_copies
        if item.card and _ends_in_a_number(item) and on_top and other_way:
            either = f"Begin it with # if so, and write “{item.count} {item.card}” if not."
            yield replace(item, fault=f"is this a title? {either}")
        else:
            yield item
    yield listed[-1]


def _settle_ordinals(listed: list[ListItem]) -> tuple[list[ListItem], list[str]]:
    """The 3 of "3. Tank" numbers a line if the lines run 1, 2, 3, and counts if they ever fall."""
    numbered = [item for item in listed if item.ordinal is not None]
    if all(item.counted for item in numbered):
        return listed, []
    steps = list(pairwise(numbered))
    if numbered[0].ordinal == 1 and all(_follows(*step) for step in steps):
        return listed, ["The numbers that run 1, 2, 3 before the names are not read as counts."]
    falls = any((second.ordinal or 0) <= (first.ordinal or 0) for first, second in steps)
    are_counts = falls and not any(item.counted for item in numbered)

    def settled(item: ListItem) -> ListItem:
        if item.ordinal is None or item.counted:
            return item
        if are_counts:
            return replace(item, count=item.ordinal)
        return replace(item, fault=whether_a_count(item.ordinal, item.typed))

    return list(map(settled, listed)), [
        "The numbers before the names are read as counts."
    ] * are_counts


def _follows(first: ListItem, second: ListItem) -> bool:
    """Numbering may begin again after a heading or a gap."""
    begins_again = second.ordinal == 1 and second.line > first.line + 1
    return begins_again or second.ordinal == (first.ordinal or 0) + 1


def _remarks(listed: Sequence[ListItem]) -> Iterator[str]:
    first, *rest = listed
    if first.card and first.form is Form.BARE and rest and all(item.counted for item in rest):
        yield f"Line {first.line}, {quoted(first.typed)}, is read as one copy, and not as a title."
    for line, items in groupby(listed, key=lambda item: item.line):
        if remarks := " ".join(remark for item in items for remark in item.remarks):
            yield f"Line {line}: {quoted(remarks)} is read as a remark."


def _hides_more(item: ListItem) -> bool:
    """Whether more than its spelling is wrong, as in "3-4 Tank" and "3 Tank + 2 RPG"."""
    return bool(item.fault) or (not item.card and _has_number(item.typed))


def _has_number(text: str) -> bool:
    return any(map(str.isdigit, text))


def _problems(listed: Sequence[ListItem], meant: Sequence[str | None]) -> Iterator[str]:
    for item, guess in zip(listed, meant, strict=True):
        if item.fault:
            yield f"Line {item.line}: {item.fault}"
        elif not item.card:
            advice = f"Did you mean {guess}?" if guess else _IF_A_HEADING
            yield f"Line {item.line}: there is no card called {quoted(item.typed)}. {advice}"


def without_its_line(problem: str) -> str:
    """For cards that were not typed as a list, which has lines and headings."""
    words = re.sub(r"^Line \d+[:,] ", "", problem).removesuffix(f" {_IF_A_HEADING}")
    return f"{words[0].upper()}{words[1:]}"
