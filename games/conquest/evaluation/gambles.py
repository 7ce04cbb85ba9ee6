"""Launching Black Ops by the chance of winning, so that a leader is staked only from behind."""

from dataclasses import replace
from math import exp

from games.conquest.cards import BlackOp
from games.conquest.cards import operations as ops
from games.conquest.computer import black_ops
from games.conquest.computer.context import Context
from games.conquest.evaluation.units import worth
from games.conquest.rules.black_ops import Launch
from games.conquest.view.model import NationView

PER_STRENGTH, PER_CITIZEN, PLAYS_NEXT = 0.04, 0.25, 0.6
"""In log-odds of winning."""
PER_DAMAGE = 0.03
"""The same, for a point on the scale of `normal`."""
SUCCESSOR = 8.0
"""An Advisor who leaves the Cabinet to take office, and leaves it nearer to empty."""
WORTH_A_LAUNCH = 0.002


def launch(context: Context) -> Launch | None:
    view = context.view

    def gain(action: Launch) -> float:
        card, victim = view.cards.get(action.card, BlackOp), view.nations[action.target]
        lead = _standing(context, context.own) - _standing(context, victim) - PLAYS_NEXT
        success = _chance_after(context, lead, card.penalty, victim, card.success)
        failure = _chance_after(context, lead, card.failure + card.penalty, victim, ())
        chance = action.chance(view)
        return chance * success + (1 - chance) * failure - _chance(lead)

    return context.best(context.offered(Launch), gain, above=WORTH_A_LAUNCH)


def _standing(context: Context, nation: NationView) -> float:
    army = context.armies[nation.seat]
    strength = sum(worth(context.view.cards, it.category, it.stats).total for it in army)
    return PER_STRENGTH * strength + PER_CITIZEN * len(nation.center)


def _chance(lead: float) -> float:
    return 1 / (1 + exp(max(min(-lead, 20), -20)))


def _chance_after(
    context: Context,
    lead: float,
    ours: tuple[ops.Harm, ...],
    victim: NationView,
    theirs: tuple[ops.Harm, ...],
) -> float:
    our_loss, our_fall = _suffering(context, context.own, ours)
    their_loss, their_fall = _suffering(context, victim, theirs)
    chance = _chance(lead + PER_DAMAGE * (their_loss - our_loss))
    return (1 - our_fall) * (their_fall + (1 - their_fall) * chance)


def _suffering(
    context: Context, nation: NationView, harms: tuple[ops.Harm, ...]
) -> tuple[float, float]:
    """What some harms cost a nation, and the chance that they leave it without a successor."""
    lasting = (harm for harm in harms if not isinstance(harm, ops.Assassinate))
    loss = sum(
        black_ops.damage(context, harm, replace(nation, leaderless=False)) for harm in lasting
    )
    killed = any(isinstance(harm, ops.Assassinate) for harm in harms)
    successors = len(nation.cabinet) - sum(isinstance(harm, ops.OustAdvisor) for harm in harms)
    if killed and not nation.leaderless:
        loss += SUCCESSOR
    doomed = (killed or nation.leaderless) and successors <= 0
    already = nation.leaderless and not nation.cabinet
    return loss, (1 - black_ops.HEIR_IN_HAND) * (doomed and not already)
