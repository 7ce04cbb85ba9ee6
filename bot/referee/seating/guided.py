"""Seating a newcomer against the computer, as the game's guide says."""

from bot.referee.caller import Caller
from bot.referee.decks import RANDOM_PICK
from bot.referee.match.change import MatchChange
from bot.referee.seating import lobby
from games.engine.computer import Level, levels_of
from storage import Match


def start(change: MatchChange, caller: Caller) -> None:
    """Start a new lobby as a guided game against the computer."""
    guide = change.game.guide
    own, other = guide.picks or (RANDOM_PICK, RANDOM_PICK)
    for option, word in guide.options.items():
        lobby.set_option(change, caller, option, word)
    lobby.pick(change, caller, own)
    level = Level.EASY if Level.EASY in levels_of(change.game) else Level.NORMAL
    lobby.add_computer(change, caller, level, other)
    change.match.holders[change.seat_of(caller.user_id)].taught = []
    change.add_to_thread(caller.user_id)
    lobby.start(change, caller)


def is_guided(match: Match, user_id: int) -> bool:
    seat = match.seat_of(user_id)
    return seat is not None and match.holders[seat].taught is not None
