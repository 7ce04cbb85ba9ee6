"""The declared attacks on the board: an arrow for each, and what they would do at each target."""

from games.adversaries.model.board import Place, seat_at
from games.adversaries.model.forecast import Battle, Outcome
from renders.adversaries.appearance import INTERCEPTION
from renders.adversaries.arrow_routing import ArrowRoutes
from renders.kit import arrows, shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import ATTACK, NIGHT, Pen

_LABEL = Box(0, 0, 164, 42)
_LABEL_CORNER = 11
_LABEL_RIM = 3
_LABEL_WORDS = Style(Face.HEAVY, 28)
_LABEL_ROOM = 148
_LABEL_SETBACK = 17
"""From the middle of a landing, away from the arrow's head."""


def verdict(battle: Battle, outcome: Outcome, target: Place) -> str:
    """What the attacks on one target come to, in a word or two."""
    if not _is_hit(outcome, target):
        return "Stopped"
    if (seat := seat_at(target)) is not None:
        return f"Steals {outcome.loot[seat]}"
    if target in outcome.deaths:
        return f"Kills {target}"
    if target in outcome.captures:
        return f"Takes {target}"
    return f"Deals {outcome.wounds.get(target, 0)}"


def _is_hit(outcome: Outcome, target: Place) -> bool:
    return target in outcome.reached or target in outcome.stormed


def draw(canvas: Canvas, routes: ArrowRoutes, battle: Battle, outcome: Outcome) -> None:
    """The stopped go first, so that a line which they share with a live attack is solid."""
    stopped = set(battle.interceptions.values()) - outcome.overflow.keys()
    for attacker in sorted(battle.attacks, key=lambda each: each not in stopped):
        path = routes.path_of(attacker)
        shaft = arrows.dotted_shaft if attacker in stopped else arrows.shaft
        colour = INTERCEPTION if attacker in stopped else ATTACK
        shaft(canvas, path, colour)
        arrows.head(canvas, path, colour)

    for target, attacker in {target: each for each, target in battle.attacks.items()}.items():
        tip, middle = routes.path_of(attacker)[-1], routes.landing_of(attacker).centre
        label = Box.around(middle.towards(tip, -_LABEL_SETBACK), _LABEL.width, _LABEL.height)
        rim = Pen(ATTACK if _is_hit(outcome, target) else INTERCEPTION, _LABEL_RIM)
        canvas.fill(shapes.rounded(label, _LABEL_CORNER), NIGHT, rim)
        words = verdict(battle, outcome, target)
        canvas.write(words, label.centre, _LABEL_WORDS, room=_LABEL_ROOM)
