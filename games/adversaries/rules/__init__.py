"""The actions of Conquest: Adversaries, by the rulebook's chapters.

A turn runs through `acquisition`, `deploy` and `fusing`, and a combat through `attacks`,
`interception` and `damage`. `effects` and `triggers` carry out what cards say, `money` and `piles`
move currency and cards, and `endings` finds the winner.
"""
