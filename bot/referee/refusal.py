"""The referee's one way of saying no."""

from collections.abc import Sequence


class Refusal(Exception):
    """Nothing was changed. The message is plain text for whoever asked, and gives the cause."""

    def __init__(self, message: str, channels: Sequence[int] = ()) -> None:
        """`channels` are places to try instead."""
        super().__init__(message)
        self.channels = channels
