"""A match's life, from lobby to export. It knows people and channels as numbers, and no Discord.

`Referee.change` runs one of the functions in `lobby`, `play`, `seats` and their like on a
`Sitting`. Then `settling` draws the consequences, and one transaction stores it all.
"""

from bot.referee.caller import Caller
from bot.referee.errors import MatchFault, Refusal
from bot.referee.play.snapshot import Outlook
from bot.referee.service import Referee

__all__ = ["Caller", "MatchFault", "Outlook", "Referee", "Refusal"]
