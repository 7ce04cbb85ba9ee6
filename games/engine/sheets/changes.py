"""How one set of cards differs from another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from games.engine.decks import AnyPool
from games.engine.wording import series


@dataclass(frozen=True, slots=True)
class Changes:
    """Names, in alphabetical order."""

    new: tuple[str, ...]
    changed: tuple[str, ...]
    """Those that differ in anything, be it only their flavour."""
    removed: tuple[str, ...]
    lost: Mapping[str, tuple[str, ...]]
    """For each earlier starter that held cards which have been removed, those cards."""
    new_starters: tuple[str, ...]
    changed_starters: tuple[str, ...]
    """Those that have another list."""

    @property
    def new_or_changed(self) -> tuple[str, ...]:
        return (*self.new, *self.changed)


def compare(before: AnyPool, after: AnyPool) -> Changes:
    old, now = before.cards, after.cards
    removed = old.keys() - now.keys()
    held = {name: removed.intersection(deck.copies) for name, deck in before.starters.items()}
    lists = {name: deck.copies for name, deck in sorted(after.starters.items())}
    kept = [name for name in lists if name in before.starters]
    return Changes(
        new=tuple(sorted(now.keys() - old.keys())),
        changed=tuple(sorted(name for name in now.keys() & old.keys() if now[name] != old[name])),
        removed=tuple(sorted(removed)),
        lost={name: tuple(sorted(cards)) for name, cards in held.items() if cards},
        new_starters=tuple(name for name in lists if name not in kept),
        changed_starters=tuple(
            name for name in kept if lists[name] != before.starters[name].copies
        ),
    )


def lost_note(starter: str, cards: Iterable[str]) -> str:
    return f"The starter {starter} has lost {series(sorted(cards))}."
