"""A match's life, from lobby to export. It knows people and channels as numbers, and no Discord.

`Referee.change` runs one of the functions in `lobby`, `play`, `seats` and their like on a
`Sitting`. Then `settling` draws the consequences, and one transaction stores it all.
"""

from bot.referee.outlook import Outlook
from bot.referee.people import Caller
from bot.referee.referee import Referee
from bot.referee.refusal import MatchFault, Refusal

__all__ = ["Caller", "MatchFault", "Outlook", "Referee", "Refusal"]
