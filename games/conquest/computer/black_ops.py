"""Black Ops: what one can expect to gain, and when to launch it."""

from games.conquest.cards import Advisor, BlackOp
from games.conquest.cards import operations as ops
from games.conquest.computer import abilities, targets, values
from games.conquest.computer.context import Context
from games.conquest.field import PLACES
from games.conquest.model.odds import chance_to_roll
from games.conquest.model.state import Figure
from games.conquest.rules.black_op_effects import doomed
from games.conquest.rules.black_ops import Launch, roll_needed
from games.conquest.rules.resolve import Pass
from games.conquest.view.model import NationView

WORTH_A_LAUNCH = 0.5
HEIR_IN_HAND = 0.3
"""The chance that a nation with an empty Cabinet elects a successor in time."""
PER_SUCCESSOR = 0.35
"""The share of an assassination's worth that is left for each Advisor who could take office."""
GROUND_LOST = 1.5
"""For each unit that is sent home."""
PLOT_LOST = 4.0
CARD_FROM_HAND = 2.0
WHOLE_STACK = 20.0
"""Shared among a Military stack's cards, so that each matters more as they run out."""


def launch(context: Context) -> Launch | None:
    view = context.view

    def gain(action: Launch) -> float:
        card = view.cards.get(action.card, BlackOp)
        return expected_gain(context, card, view.nations[action.target])

    return context.best(context.offered(Launch), gain, above=WORTH_A_LAUNCH)


def wait(context: Context) -> Pass | None:
    """Keep the other Black Ops for a better moment."""
    return next(iter(context.offered(Pass)), None)


def rounds_to_wait(context: Context, card: BlackOp) -> int:
    """How many rounds must pass before a card could be launched, whatever else it needs."""
    rounds = (each.round for each in card.criteria if isinstance(each, ops.FromRound))
    return max(max(rounds, default=0) - context.view.round, 0)


def expected_gain(context: Context, card: BlackOp, victim: NationView) -> float:
    """The harm to the victim less the harm to ourselves, each weighed by its chance."""

    def total(harms: tuple[ops.Harm, ...], nation: NationView) -> float:
        return sum(damage(context, harm, nation) for harm in harms)

    own = context.own
    chance = chance_to_roll(roll_needed(card, own.intrigue, victim.security))
    drawback = (1 - chance) * total(card.failure, own) + total(card.penalty, own)
    return chance * total(card.success, victim) - drawback


def damage(context: Context, harm: ops.Harm, nation: NationView) -> float:
    """What one harm would cost a nation, as things stand."""
    match harm:
        case ops.KillPopulation():
            return values.of_citizens(nation, harm.count)
        case ops.Assassinate():
            return 0 if nation.leaderless else _leader_loss(len(nation.cabinet))
        case ops.OustAdvisor():
            return _ousting(context, nation)
        case ops.DestroyUnit():
            figures = (each for each in context.view.figures.values() if each.owner == nation.seat)
            return sum(targets.stake(context, each) for each in doomed(harm, figures))
        case ops.Repel():
            return sum(_retreat(context, unit) for unit in context.armies[nation.seat])
        case ops.Expose():
            # The card being launched is no longer face down.
            return PLOT_LOST * max(nation.plots - (nation.seat == context.seat), 0)
        case ops.Discard():
            return CARD_FROM_HAND * min(harm.count, nation.hand)
        case ops.BurnStack():
            return (
                WHOLE_STACK * min(harm.count / nation.military_stack, 1)
                if nation.military_stack
                else 0
            )
        case ops.CutTax():
            return values.TAX_POINT * min(harm.amount, nation.tax)


def _retreat(context: Context, unit: Figure) -> float:
    """What it means for a unit to be sent home, which is most if it stands on our own ground."""
    ground = PLACES[unit.square].nation
    if ground == unit.owner:
        return 0
    return targets.threat(context, unit) if ground == context.seat else GROUND_LOST


def _leader_loss(successors: int) -> float:
    """How bad it is to lose a leader with so many Advisors in the Cabinet."""
    return values.VICTORY * (1 - HEIR_IN_HAND) * PER_SUCCESSOR**successors


def _ousting(context: Context, nation: NationView) -> float:
    """The loss of the highest-vote Advisor, which is far worse while the leader lies dead."""
    cabinet = [context.view.cards.get(name, Advisor) for name in nation.cabinet]
    if not cabinet:
        return 0
    leaver = max(cabinet, key=lambda advisor: advisor.votes)
    loss = abilities.of_advisor(context, leaver.name, nation.seat)
    if nation.leaderless:
        loss += _leader_loss(len(cabinet) - 1) - _leader_loss(len(cabinet))
    return loss
