"""Everything that can be told in the log of a game of Conquest: Adversaries."""

from games.adversaries.events import cards, combat, turns

EVENTS = (*turns.EVENTS, *cards.EVENTS, *combat.EVENTS)

__all__ = ["EVENTS"]
