"""Conquest: Adversaries, a card game by Michael Lee Strandt. The rules are in rulebook.md.

`cards` is the vocabulary that the files in `data` are written in. `model` is the state and the
arithmetic on it, and `rules` has the rulebook's chapters. `opening` sets a game up, and `turn` and
`combat_steps` run it. `view` is what one viewer knows, which is all that the `computer` and the
standing `orders` are given.
"""

from games.adversaries.game import Adversaries

__all__ = ["Adversaries"]
