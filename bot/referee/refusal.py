"""The referee's one way of saying no."""


class Refusal(Exception):
    """Nothing was changed. The message is plain text for whoever asked, and gives the cause."""
