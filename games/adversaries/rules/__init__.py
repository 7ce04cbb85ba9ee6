"""The actions of Conquest: Adversaries, by the rulebook's chapters.

A turn runs through `acquisition`, `deploy` and `fusing`, and a combat through `attacks`,
`interception` and `damage`. `endings` finds the winner. What follows from an action by itself is
in `games.adversaries.resolution`.
"""
