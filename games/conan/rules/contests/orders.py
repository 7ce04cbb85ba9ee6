"""Standing orders for contests.

Each answers whatever the hand holds, so its speed tells nothing.
"""

from collections.abc import Sequence

from games.conan.model import roll_options
from games.conan.model.state import Plan
from games.conan.rules.contests.actions import Reroll, RollDice
from games.conan.verbs import Answer, Done, Verb
from games.conan.view import ConanView
from games.engine import Policy, Question
from games.engine.wording import percent


def _fighting(*plans: Plan) -> Answer:
    """Give the first of these plans that the contest allows, and reroll as it would.

    An evicted army goes to the roomiest refuge, which is listed first.
    """

    def answer(view: ConanView, actions: Sequence[Verb]) -> Verb:
        if view.board.turn.evicted:
            return actions[0]
        if rerolls := [action for action in actions if isinstance(action, Reroll)]:
            promising = (
                roll_options.reroll_chance(view.board, view.seat) >= roll_options.WORTH_A_REROLL
            )
            return rerolls[0] if plans[0].spends and promising else Done()
        return next(RollDice(plan) for plan in plans if RollDice(plan) in actions)

    return answer


_SPENDS = "Spends cards and sorcery that help."
_SAVES = "Keeps your cards and sorcery."
_RETREATS = f"Leaves a fight, if it can, below a {percent(roll_options.HOPELESS)} chance to win."
_STAYS = "Never leaves a fight, whatever the odds."
_PLANS = (
    Policy(
        "prudent",
        "Use my best cards and rerolls; retreat if the odds turn",
        _fighting(Plan.PRUDENT, Plan.ALL_OUT),
        f"{_SPENDS} {_RETREATS}",
    ),
    Policy(
        "all-out",
        "Use my best cards and rerolls, to the last unit",
        _fighting(Plan.ALL_OUT),
        f"{_SPENDS} {_STAYS}",
    ),
    Policy(
        "cautious",
        "Spend nothing; retreat if the odds turn",
        _fighting(Plan.CAUTIOUS, Plan.THRIFTY),
        f"{_SAVES} {_RETREATS}",
    ),
    Policy(
        "thrifty", "Spend nothing, to the last unit", _fighting(Plan.THRIFTY), f"{_SAVES} {_STAYS}"
    ),
)
DEFENCE = Question("defence", "When you are attacked", _PLANS)
FIGHTING_ON = Question("fighting-on", "When a siege or battle of yours goes on", _PLANS)
