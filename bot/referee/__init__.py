"""A match's life, from lobby to export. It knows people and channels as numbers, and no Discord.

`Referee.attempt` runs a function from `seating`, `play`, `timing` or `moderation` on a
`MatchChange`, lets `after_change` draw the consequences, and stores it all in one transaction.
"""

from bot.referee.caller import Caller
from bot.referee.errors import MatchFault, Refusal
from bot.referee.play.snapshot import PlayerSnapshot
from bot.referee.service import Referee

Outlook = PlayerSnapshot
"""Its released name."""

__all__ = ["Caller", "MatchFault", "Outlook", "PlayerSnapshot", "Referee", "Refusal"]
