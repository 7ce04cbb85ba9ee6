"""Keeping what goes wrong with one match from going any further."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.referee.errors import MatchFault, Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from games.engine import BadSetup
from storage import ChannelBusy, Outage

_log = logging.getLogger(__name__)


@contextmanager
def contained(channel_id: int, loaded: LoadedMatch | None = None) -> Iterator[None]:
    """Log any error that is not meant for the caller, and raise `MatchFault` in its place."""
    try:
        yield
    except BadSetup as error:
        raise Refusal(str(error)) from None
    except (Refusal, MatchFault, ChannelBusy, Outage):
        raise
    except Exception as error:
        _log.exception("%s: a fault in channel %s", _doing(loaded), channel_id)
        raise MatchFault from error


def _doing(loaded: LoadedMatch | None) -> str:
    if loaded is None:
        return "Loading the match"
    begun = loaded.log_lines if isinstance(loaded, MatchChange) else []
    return ", at ".join([f"Match {loaded.match.id}", *begun[-1:]])
