"""Conquest: Adversaries, a card game by Michael Lee Strandt. The rules are in rulebook.md.

`cards` is the vocabulary that the files in `data` are written in. `opening`, `acquisition`,
`deploy`, `fusing`, `attacks`, `interception`, `damage` and `endings` are the rulebook's chapters,
and `turn` and `combat` run them. `board` is all that lies face up, and `figures` and `forecast`
are pure functions of it, so the rules, every preview and the computer share one arithmetic.
"""

from games.adversaries.game import Adversaries

__all__ = ["Adversaries"]
