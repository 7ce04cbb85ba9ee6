"""The `normal` computer player."""

from collections.abc import Sequence
from random import Random

from games.conquest.verbs import Verb
from games.conquest.view import ConquestView


def choose(view: ConquestView, actions: Sequence[Verb], rng: Random) -> Verb:
    """Take the first thing that can be done, in the order of a turn."""
    wanted = ("play", "elect", "deploy", "plot", "move", "attack", "launch")
    verb = next((each for each in wanted if any(a.verb == each for a in actions)), actions[-1].verb)
    return rng.choice([action for action in actions if action.verb == verb])
