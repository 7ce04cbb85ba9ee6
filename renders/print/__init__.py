"""Cards on paper, and as sheets for Tabletop Simulator. It knows no game.

`job` is the way in. A game opts in by giving its artist a `Printer`, which draws with `card_frame`
and lays its playing mat out for `mat`.
"""
