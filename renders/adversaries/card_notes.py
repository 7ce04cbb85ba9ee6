"""What can be done with a card in hand, in a few words."""

from typing import NamedTuple

from games.adversaries.cards import MinionCard, Slot
from games.adversaries.cards.minions import ARMS
from games.adversaries.view import AdversariesView
from games.adversaries.view.model import Held
from games.engine.wording import series

_MOST_TARGETS = 3


class Note(NamedTuple):
    words: str
    is_good: bool


def notes_on(view: AdversariesView, held: Held) -> list[Note]:
    """Whether a card can be played and, if it has parts, which of them can be fused."""
    if view.result:
        return []
    playing = Note(held.obstacle or _use_of(view, held), is_good=not held.obstacle)
    return [playing, _on_fusing(view, held)] if parts_of(view, held) else [playing]


def parts_of(view: AdversariesView, held: Held) -> list[Slot]:
    printed = view.cards[held.name]
    return list(printed.parts) if isinstance(printed, MinionCard) else []


def _use_of(view: AdversariesView, held: Held) -> str:
    if view.active != view.viewer or view.joined:
        return "Affordable"
    if len(held.targets) > _MOST_TARGETS:
        return f"Play on one of {len(held.targets)} targets"
    return f"Play on {series(held.targets, 'or')}" if held.targets else "Ready to play"


def _on_fusing(view: AdversariesView, held: Held) -> Note:
    """Each part is judged alone, so they are joined by "or"."""
    if held.fusable:
        either_arm = all(arm in held.fusable for arm in ARMS)
        parts = ("arm" if either_arm and slot in ARMS else slot.label for slot in held.fusable)
        return Note(f"Fuse {series(dict.fromkeys(parts), 'or')}", is_good=True)
    hosts = (view.cards.minion(each.card) for each in view.board.minions_of(view.seat))
    has_host = any(slot in host.parts for host in hosts for slot in parts_of(view, held))
    return Note("Cannot afford a part" if has_host else "Nothing to fuse onto", is_good=False)
