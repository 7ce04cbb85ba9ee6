"""A set's starters, from their rows."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from games.engine.decks import AnyPool, Starter
from games.engine.sheets.cells import Name, Number, Text
from games.engine.sheets.changes import lost_note
from games.engine.sheets.draft import BLURB, CARD, COPIES, STARTER, StarterRow
from games.engine.sheets.limits import LARGEST_NUMBER, LONGEST_TEXT
from games.engine.sheets.names import Names, Vocabulary, key, new_name
from games.engine.sheets.problems import Findings, Misread, Place
from games.engine.sheets.schema import CARDS
from games.engine.wording import quoted, series

_RESERVED = {"random", "mydecks"}
"""A lobby offers these beside the starters."""


@dataclass(slots=True)
class Listed:
    """A starter that may yet turn out not to be legal."""

    place: Place | None
    """None for a shipped one that the file does not list."""
    blurb: str = ""
    copies: Counter[str] = field(default_factory=Counter)
    lost: list[str] = field(default_factory=list)
    """The shipped cards that it names and the set no longer has."""
    sound: bool = True
    """Whether every row of it could be read."""


def listed_starters(
    rows: Iterable[StarterRow], shipped: AnyPool, names: Names, findings: Findings
) -> dict[str, Listed]:
    starters: dict[str, Listed] = {}
    spellings = {key(name): name for name in shipped.starters}
    shipped_cards = Vocabulary(shipped.cards)
    for row in rows:
        known = len(findings.problems)
        name = spellings.get(key(row.starter), "")
        if not name:
            with findings.at(row.place, STARTER):
                name = _starter_name(row.starter)
            name = spellings[key(row.starter)] = name or row.starter
        listed = starters.setdefault(name, Listed(row.place))
        with findings.at(row.place, BLURB):
            _read_blurb(row, listed)
        copies = 0
        if row.card or row.copies.strip():
            with findings.at(row.place, COPIES):
                copies = Number(0).read(row.copies, names)
            with findings.at(row.place, CARD):
                if not names[CARDS].find(row.card) and (gone := shipped_cards.find(row.card)):
                    listed.lost.append(gone)
                else:
                    _add(row, Name(CARDS).read(row.card, names), copies, listed, findings)
        listed.sound &= len(findings.problems) == known
    return starters


def _starter_name(typed: str) -> str:
    if not typed:
        raise Misread("The row names no starter.", "Write the name of the deck.")
    if key(typed) in _RESERVED:
        raise Misread(f"A lobby has another use for {quoted(typed)}.", "Choose another name.")
    return new_name(typed)


def _read_blurb(row: StarterRow, listed: Listed) -> None:
    blurb = Text(LONGEST_TEXT).read(row.blurb, {})
    if blurb and listed.blurb and blurb != listed.blurb:
        raise Misread("The starter already has another blurb.", "Keep one.")
    listed.blurb = listed.blurb or blurb


def _add(row: StarterRow, card: str, copies: int, listed: Listed, findings: Findings) -> None:
    if copies and listed.copies[card]:
        findings.note(row.place, f"The starter lists {card} again, so the copies are added up.")
    if listed.copies[card] + copies > LARGEST_NUMBER:
        raise Misread(f"A starter may have {LARGEST_NUMBER} copies of a card at most.")
    listed.copies += Counter({card: copies})


def legal_starters(
    starters: dict[str, Listed], cards: AnyPool, faulty: Collection[str], findings: Findings
) -> dict[str, Starter]:
    """One that a change to the cards has made illegal is left out, and any other is refused."""
    legal = {}
    for name, listed in starters.items():
        if not listed.sound or any(card in faulty for card in listed.copies):
            continue
        problems = cards.problems_in(listed.copies)
        if listed.lost:
            findings.notes.append(lost_note(name, listed.lost))
        if not problems:
            deck: Starter = cards.deck_of(listed.copies)
            legal[name] = deck.model_copy(update={BLURB: listed.blurb})
        elif listed.lost or listed.place is None:
            findings.notes.append(f"The starter {name} is left out, as {series(problems)}.")
        else:
            advice = "Change its cards or their copies."
            findings.problems += [
                listed.place.problem(f"The starter {name} is not legal: {problem}.", advice)
                for problem in problems
            ]
    return legal
