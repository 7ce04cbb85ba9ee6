"""The state of a game of Conquest: Adversaries, and the calculations on it.

`board` is all that lies face up, and `state` adds the secrets. `active_abilities`, `unit_stats`,
`targeting` and `forecast` are pure functions of the board, so the rules, every preview and the
computer share one arithmetic.
"""
