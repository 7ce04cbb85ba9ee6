"""Messages and panels, built from what the referee hands over and never from a table.

A builder returns a `MessageLayout`, and a `Reply` or `delivery` sends it. Nothing here is
remembered between clicks: a control's id holds all that its click needs.
"""
