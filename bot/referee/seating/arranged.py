"""A match that the bot opens for two people, from a challenge or a league."""

from bot.referee.match.notifications import LobbyChanged, Mention, Notification, Seated
from bot.referee.seating.options import deadline_word
from bot.referee.time_units import DAY
from games import GAMES
from storage import Match
from storage.terms import Lateness

WAIT_FOR_READY = DAY
"""From when its commitment has been posted."""


def invitation(match: Match) -> list[Notification]:
    """The lobby goes first, since it shows the commitment."""
    call = call_to_get_ready(match)
    return [LobbyChanged(), *map(Seated, call.user_ids if match.parent_id else ()), call]


def call_to_get_ready(match: Match) -> Mention:
    game, people = GAMES[match.game], [each.user_id for each in match.holders if each.user_id]
    kind = "league match" if match.terms.league_id else "match"
    text = (
        f"your {kind} of {game.title} is open. Pick your {game.pick_noun} and press Ready. "
        "It starts when you both have, or in a day."
    )
    if match.terms.late is Lateness.FORFEIT:
        text += f" Whoever takes over {deadline_word(match.deadline_hours)} for a move forfeits."
    return Mention(tuple(people), text, "ready")
