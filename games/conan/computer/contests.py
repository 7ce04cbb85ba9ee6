"""How the computer fights a contest: its plan, its forced marches and its rerolls."""

from games.conan.components import RollCard
from games.conan.components.effects import FreeMarch
from games.conan.computer import attack_values
from games.conan.computer.context import Context, Scorers, memoised
from games.conan.computer.values import NEVER
from games.conan.model import odds, roll_options
from games.conan.model.state import Plan
from games.conan.rules.contests.actions import Commit, Reroll, Retreat, RollDice

_SPENDING = {Plan.PRUDENT: 1.0, Plan.ALL_OUT: 0.8, Plan.CAUTIOUS: 0.4, Plan.THRIFTY: 0.2}
_SAVING = {Plan.CAUTIOUS: 1.0, Plan.THRIFTY: 0.8, Plan.PRUDENT: 0.4, Plan.ALL_OUT: 0.2}
_BEFORE_THE_ROLL = 2.0
_LOST_CAUSE = 0.07
"""A fight with less chance than this, even with cards, is not worth them."""


def _marches_free(context: Context, name: str) -> bool:
    card = context.box.cards.get(name)
    return isinstance(card, RollCard) and card.effect(FreeMarch) is not None


def _marching_on(context: Context, *, free: bool) -> bool:
    """Whether a forced march is better than waiting for another action."""
    matchup = odds.coming(context.board)
    campaign = attack_values.campaign(context, matchup.province)
    army, step = matchup.attackers, context.board.progress.get(matchup.province, 0)
    onward = campaign.rolling(army, step) if free else campaign.forcing(army, step)
    return onward > campaign.halting(army, step)


@memoised
def _plans(context: Context) -> dict[Plan, float]:
    """It always gives a plan, so that nobody waits for it between rolls."""
    board, seat = context.board, context.seat
    matchup = odds.coming(board)
    if matchup.forced:
        free = not odds.march_cost(board, matchup, context.hand.committed)
        return _SPENDING if _marching_on(context, free=free) else {}
    if matchup.strife.is_fight and seat == matchup.defender:
        cards = roll_options.best_cards(board, matchup, seat, context.hand)
        if 1 - odds.fight_chance(board, matchup, {seat: cards}) < _LOST_CAUSE:
            return _SAVING
    return _SPENDING


def _roll(context: Context, roll: RollDice) -> float:
    return _plans(context).get(roll.plan, NEVER)


def _commit(context: Context, commit: Commit) -> float:
    """A plan chooses the cards, except one that decides whether there is a roll at all."""
    if not _marches_free(context, commit.card):
        return NEVER
    unpaid = odds.march_cost(context.board, odds.coming(context.board), context.hand.committed)
    return _BEFORE_THE_ROLL if unpaid and _marching_on(context, free=True) else NEVER


def _reroll(context: Context, reroll: Reroll) -> float:
    price = roll_options.WORTH_A_REROLL if reroll.payment == roll_options.SORCERY else 0
    return roll_options.reroll_chance(context.board, context.seat) - price


def _retreat(context: Context, retreat: Retreat) -> float:
    """In a fight this is left to the plan. An evicted army goes where it has most to do."""
    return NEVER if context.board.contest else attack_values.opening(context, retreat.province)


SCORERS: Scorers = {RollDice: _roll, Commit: _commit, Reroll: _reroll, Retreat: _retreat}
