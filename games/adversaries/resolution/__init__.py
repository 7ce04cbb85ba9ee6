"""All that follows from a choice without anyone being asked: blows, effects, deaths and payments.

It lies below the view, so that a forecast can run these very rules on what its viewer knows.
"""
