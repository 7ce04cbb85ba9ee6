"""CONQUEST, a card game of small nations by Michael Lee Strandt. The rules are in rulebook.md.

`cards` is the vocabulary that the files in `data` are written in. `model` is the state and the
arithmetic on it, and `rules` has the rulebook's chapters. `opening` sets a game up, and `turn` runs
it. `view` is what one viewer knows, which is all that the `computer` is given. The engine's search
gets its tables from `sampling`, and judges them by `evaluation`.
"""

from games.conquest.game import Conquest

__all__ = ["Conquest"]
