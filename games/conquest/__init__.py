"""CONQUEST, a card game of small nations by Michael Lee Strandt. The rules are in rulebook.md.

`cards` is the vocabulary that the files in `data` are written in. `opening`, `prep`, `movement`,
`combat`, `resolve`, `black_ops` and `endings` are the rulebook's chapters, and `turn` runs them.
"""

from games.conquest.game import Conquest

__all__ = ["Conquest"]
