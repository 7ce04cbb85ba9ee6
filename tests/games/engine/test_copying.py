from collections import Counter, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.copying import copy_of


class Square(NamedTuple):
    row: int


@dataclass(frozen=True)
class Card:
    name: str
    square: Square | None = None


@dataclass(frozen=True)
class Binder:
    cards: list[Card]


@dataclass
class Shelf:
    top: Card
    binders: tuple[Binder, ...]
    rows: dict[str, list[list[int]]]
    purse: Counter[str]
    queue: deque
    spare: Binder | None = None
    notes: list = field(default_factory=list)

    def __post_init__(self):
        self.size = len(self.binders)


@dataclass
class Unresolved:
    numbers: "list[Missing]"  # noqa: F821


def shelf():
    binder = Binder([Card("Ace")])
    return Shelf(Card("Two", Square(1)), (binder,), {"a": [[1]]}, Counter("aa"), deque([[1]]))


def test_a_copy_is_equal_and_shares_only_what_cannot_change():
    old = shelf()
    new = copy_of(old)
    assert (new, new.size) == (old, 1)
    assert new.top is old.top
    new.binders[0].cards.clear()
    new.rows["a"][0].clear()
    new.purse.update("b")
    new.queue[0].clear()
    new.notes.append(1)
    assert old == shelf()


def test_a_field_whose_annotation_cannot_be_resolved_is_still_copied():
    old = Unresolved([[1]])
    copy_of(old).numbers[0].clear()
    assert old.numbers == [[1]]
