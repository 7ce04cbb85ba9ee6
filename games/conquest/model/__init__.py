"""The state of a game of CONQUEST, and the calculations on it that change nothing.

`modifiers` adds up a nation's cards in play, `unit_stats` applies them to its pieces, and `odds`
gives the chance of an attack. `positions` has the keywords that depend on neighbours, and
`house_rules` the rules that a match is played by.
"""
