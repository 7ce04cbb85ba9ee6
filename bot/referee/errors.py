"""The referee's ways of saying no."""

from collections.abc import Sequence

from storage import Match


class Refusal(Exception):
    """Nothing was changed. The message is plain text for whoever asked, and gives the cause."""

    def __init__(self, message: str, channels: Sequence[int] = ()) -> None:
        """`channels` are places to try instead."""
        super().__init__(message)
        self.channels = channels


class NoMatchHere(Refusal):
    def __init__(self, elsewhere: Match | None = None) -> None:
        """`elsewhere` is the match that was meant, if it is in another channel."""
        super().__init__("There is no match in this channel. Open one with /match new.")
        self.elsewhere = elsewhere


class MatchFault(Exception):
    """A match would not load, or a rule raised. That has been logged, and nothing was changed."""

    def __init__(self) -> None:
        super().__init__(
            "Something went wrong on our side, so nothing changed. It has been logged. If it "
            "keeps happening in this match, a moderator can use /mod rewind or /mod reset, "
            "and /mod abort always frees the channel."
        )
