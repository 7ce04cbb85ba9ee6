"""Campaigns, sieges, battles and intrigues: all that the contest dice decide.

`steps` is the course of a contest, and `actions` is what a side can say in it. `roll` throws the
dice, `results` applies them, and standing `orders` answer for an absent player.
"""
