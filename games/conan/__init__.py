"""Age of Conan, in an unofficial adaptation. The rules are in rulebook.md.

`components` is the vocabulary that the files in `data` are written in. The `board` is all that is
public, and `state` adds the secrets. `opening`, `military`, `intrigue`, `court`, `contest`,
`spoils`, `riding`, `bidding`, `adventures`, `age_change`, `crowning` and `endings` are the
rulebook's chapters, and `turn` runs them. `odds` and `tactics` need only a view, so captions,
plans and the computer share them. `expansion` names the points where `expansions` plug in.
"""

from games.conan.game import Conan

__all__ = ["Conan"]
