"""The same bot, inside simcord's stand-in for Discord, on a page that this computer serves.

Importing its modules needs the `demo` extra.
"""
