"""How a computer judges a position and looks ahead. docs/computer.md has the method.

`evaluation` is what a game declares, `model` turns its features into chances, `chances` asks that
of a table, and `lookahead` is the `hard` player. Only `model` needs numpy, and it is loaded late.
"""
