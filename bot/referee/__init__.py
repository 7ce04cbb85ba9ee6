"""A match's life, from lobby to export. It knows people and channels as numbers, and no Discord.

`Referee.change` runs one of the functions in `lobby`, `play` or `seats` on a `Sitting`, and
stores what it did in one transaction.
"""

from bot.referee.outlook import Outlook
from bot.referee.people import Caller
from bot.referee.referee import Referee
from bot.referee.refusal import Refusal

__all__ = ["Caller", "Outlook", "Referee", "Refusal"]
