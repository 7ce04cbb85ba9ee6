"""When the computer has Conan attack. Worths are in empire points, as in the base game."""

from collections.abc import Sequence

from games.conan.components import DieAction, Fate
from games.conan.components.expansion_data import Reward
from games.conan.computer.context import Context
from games.conan.computer.court import court_action
from games.conan.computer.values import ACTION, CARD, GOLD, SORCERY, gained
from games.conan.expansions.action_contests import contest
from games.conan.expansions.action_contests.conan import Fight, Rouse, When, conan_alone
from games.conan.expansions.action_contests.state import ContestRecord, Party, Quarry, quarries
from games.conan.model.board import Board
from games.conan.turn import TakeDie
from games.conan.verbs import Verb
from games.conan.view import ConanView

_LOOT = 0.3
_SETBACK = 0.3
"""What being neutralised costs."""


def reward_worth(reward: Reward) -> float:
    cards = reward.kingdom_cards + reward.strategy_cards
    return reward.points + reward.gold * GOLD + reward.sorcery * SORCERY + cards * CARD


def prospect(board: Board, party: Party, quarry: Quarry) -> float:
    """What an attack is worth on average, before its price."""
    foe, bestiary = quarry.foe, quarry.bestiary
    if bestiary.protection(board, foe):
        return 0
    prize = reward_worth(foe.reward) + len(list(bestiary.loot(foe))) * _LOOT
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
        worth, fight, court = (
            prospect(board, conan, quarry),
            Fight(quarry.foe.name),
            DieAction.COURT,
        )
        if fight in actions and worth > _price(view):
            return fight
        if TakeDie(court) in actions and board.die_for(court) is Fate.COURT and worth > ACTION:
            return TakeDie(court)
    return None


def _price(view: ConanView) -> float:
    """What an attack gives up: the next token, or the Court action."""
    context = Context(view, mood=0)
    if view.board.turn.die is not None:
        return court_action(context)
    return sum(gained(context, name) for name in view.board.quest.track[:1])
