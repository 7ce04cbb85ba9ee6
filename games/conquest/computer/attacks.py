"""Sharing out the turn's attacks, one declaration at a time."""

from games.conquest.computer import targets
from games.conquest.computer.context import Context
from games.conquest.field import CENTER
from games.conquest.model.odds import chance_to_succeed, chances_by_count
from games.conquest.model.state import Figure
from games.conquest.rules.combat import Attack, Fire
from games.engine import Seat

WORTH_A_SHOT = 0.3
"""A shot that gains less is hopeless or surplus, and only lengthens the log."""


def declare(context: Context) -> Attack | None:
    """Add the shot that gains most. A target draws fire until it is probably dead already."""
    if not (attacks := context.offered(Attack)):
        return None
    view = context.view
    prospects: dict[tuple[str, Seat], tuple[float, float]] = {}

    def gain(attack: Attack) -> float:
        target = view.target_of(attack.unit, attack.target)
        if (key := (target.square, target.owner)) not in prospects:
            prospects[key] = _survival(context, target), targets.bounty(context, target)
        survival, prize = prospects[key]
        return survival * targets.gain(context, view.figures[attack.unit], target, prize)

    return context.best(attacks, gain, above=WORTH_A_SHOT)


def fire(context: Context) -> Fire | None:
    return next(iter(context.offered(Fire)), None)


def _survival(context: Context, target: Figure) -> float:
    """The chance that a target outlives the shots declared. A Center has a life for each card."""
    view = context.view
    lives = len(view.nations[target.owner].center) if target.square == CENTER else 1
    hits = (
        chance_to_succeed(view.figures[shot.unit], target)
        for shot in view.declared
        if shot.target == target.square and view.target_of(shot.unit, shot.target) == target
    )
    return sum(chances_by_count(hits)[: max(lives, 1)])
