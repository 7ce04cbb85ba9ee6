"""When the computer has Conan attack. Worths are in empire points, as in the base game."""

from collections.abc import Sequence

from games.conan.board import Board
from games.conan.components import Deed, Fate
from games.conan.computer.worth import CARD, GOLD, SORCERY
from games.conan.expansions.action_contests import contest
from games.conan.expansions.action_contests.conan import Fight, Rouse, When, conan_alone
from games.conan.expansions.action_contests.record import ContestRecord, Party, Quarry, quarries
from games.conan.turn import TakeDie
from games.conan.verbs import Verb
from games.conan.view import ConanView

_TOKEN_POINT = 0.3
_LOOT = 0.3
_SETBACK = 0.3
"""What being neutralised costs."""
_GOOD_TURN = 1.0
"""What a fate die is usually worth."""


def prospect(board: Board, party: Party, quarry: Quarry) -> float:
    """What an attack is worth on average, before its price."""
    foe, bestiary = quarry.foe, quarry.bestiary
    if bestiary.protection(board, foe):
        return 0
    reward = foe.reward
    prize = reward.points + reward.gold * GOLD + reward.sorcery * SORCERY
    prize += (reward.kingdom_cards + reward.strategy_cards) * CARD
    prize += len(list(bestiary.loot(foe))) * _LOOT
    if board.holder(foe.province) == party.seat:
        prize -= sum(toll.points for toll in bestiary.tolls(board, party.seat))
    chance = contest.chance(board, party, quarry)
    return chance * prize - (1 - chance) * _SETBACK


def advise(view: ConanView, actions: Sequence[Verb]) -> Verb | None:
    board = view.board
    if board.conan_player != view.seat:
        return None
    if ContestRecord.of(board).conan_neutralised:
        return Rouse(When.NOW) if Rouse(When.NOW) in actions else None
    conan = conan_alone(board, view.seat)
    for quarry in quarries(board):
        if quarry.foe.province != board.conan:
            continue
        worth, fight, court = prospect(board, conan, quarry), Fight(quarry.foe.name), Deed.COURT
        if fight in actions and worth > _price(board):
            return fight
        if TakeDie(court) in actions and board.die_for(court) is Fate.COURT and worth > _GOOD_TURN:
            return TakeDie(court)
    return None


def _price(board: Board) -> float:
    """What an attack gives up: the next token, or a Court action's two cards."""
    if board.turn.die is not None:
        return 2 * CARD
    return sum(board.box.tokens[name].value for name in board.quest.track[:1]) * _TOKEN_POINT
