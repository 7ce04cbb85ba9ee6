"""Reading an action from the text that a person typed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rapidfuzz import fuzz

from games.engine.actions import Action, Argument, IllegalAction
from games.engine.state import State
from games.engine.wording import closest, quoted, squash

LONGEST_ACTION = 200
_FILLERS = frozenset({"to", "at", "on", "onto", "with", "from", "against", "->", "→"})


class Reading(NamedTuple):
    """A verb and as many of its arguments as were given."""

    verb: type[Action[Any, Any]]
    values: tuple[Any, ...]


def read(text: str, verbs: Sequence[type[Action[Any, Any]]], state: State) -> Reading:
    """Make sense of the words, without asking whether the action is legal."""
    if len(text) > LONGEST_ACTION:
        raise IllegalAction(f"An action is at most {LONGEST_ACTION} characters long.")
    words = text.replace(",", " ").split()
    if not words:
        raise IllegalAction("No action was given.")
    verb = next((each for each in verbs if squash(each.verb) == squash(words[0])), None)
    if verb is None:
        raise IllegalAction(f"There is no action called {quoted(words[0])}.")

    values, words = [], words[1:]
    for argument in verb.arguments().values():
        if words and words[0].casefold() in _FILLERS:
            words = words[1:]
        if not words:
            break
        value, words = _take(argument, words, state)
        values.append(value)
    if words:
        raise IllegalAction(f"{quoted(' '.join(words))} is more than “{verb.usage()}” takes.")
    return Reading(verb, tuple(values))


def _take(argument: Argument, words: list[str], state: State) -> tuple[Any, list[str]]:
    """Read one value, which may be several words long, and return it with the words left."""
    meanings = {squash(argument.spell(value)): value for value in argument.values(state)}
    most_words = max(map(len, meanings), default=0)
    for length in range(min(len(words), most_words), 0, -1):
        typed = squash(" ".join(words[:length]))
        if typed in meanings:
            return meanings[typed], words[length:]
    raise IllegalAction(f"{quoted(words[0])} is not a {argument.noun} in this game.")


def nearest(text: str, legal: Sequence[Action[Any, Any]]) -> str | None:
    """The legal action most like the text, if one has a verb like its verb."""
    typed = text[:LONGEST_ACTION].casefold().split()
    verb = closest(typed[0], dict.fromkeys(action.verb for action in legal)) if typed else None
    candidates = [str(action) for action in legal if action.verb == verb]
    return max(candidates, key=lambda each: fuzz.ratio(" ".join(typed), each.lower()), default=None)
