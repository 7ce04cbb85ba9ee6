"""Reading an action from the text that a person typed."""

import re
from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from games.engine.actions import Action, Argument, IllegalAction
from games.engine.state import State
from games.engine.wording import closest, quoted, squash, squash_name

LONGEST_ACTION = 200
_ALIKE = 75
"""Out of 100. Two letters swapped in a word of four are this alike."""
_DIGIT = re.compile(r"\d")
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
    verb = {squash_name(each.verb): each for each in verbs}.get(squash(words[0]))
    if verb is None:
        raise IllegalAction(f"There is no action called {quoted(words[0])}.")

    if spelt := _as_spelt(verb, words[1:], state):
        return spelt
    values, words = [], words[1:]
    guess = None
    for argument in verb.arguments().values():
        if words and words[0].casefold() in _FILLERS:
            words = words[1:]
        if not words:
            break
        meanings = _meanings(argument, state)
        first = words[: max(map(len, meanings), default=0)]
        length = _longest_meaning(first, meanings)
        # A name may begin with another, so “tank huntr” goes wrong only at the next word.
        guess = guess or _misspelling(first, argument.noun, meanings, longer_than=length)
        if not length:
            raise IllegalAction(guess or _unknown(words[0], argument.noun))
        values.append(meanings[squash(" ".join(words[:length]))])
        words = words[length:]
    if words:
        surplus = f"{quoted(' '.join(words))} is more than “{verb.usage()}” takes."
        raise IllegalAction(guess or surplus)
    return Reading(verb, tuple(values))


def _as_spelt(verb: type[Action[Any, Any]], words: Sequence[str], state: State) -> Reading | None:
    """An action's own spelling always means it, even beside a card called "Tank B2" or "To"."""
    arguments = verb.arguments().values()
    if len(words) != len(arguments):
        return None
    values = []
    for word, argument in zip(words, arguments, strict=True):
        meant = [each for each in argument.values(state) if argument.spell(each) == word]
        if not meant:
            return None
        values.append(meant[-1])
    return Reading(verb, tuple(values))


def _meanings(argument: Argument, state: State) -> dict[str, Any]:
    """A name with a number in it, such as "Mk 2 Tank", squashes otherwise than its spelling."""
    values = list(argument.values(state))
    numbered = (it for it in values if isinstance(it, str) and " " in it and _DIGIT.search(it))
    spelt = {squash_name(argument.spell(each)): each for each in values}
    return {squash_name(name): name for name in numbered} | spelt


def _longest_meaning(words: Sequence[str], meanings: Container[str]) -> int:
    """How many of the first words spell a value, which may be several words long."""
    lengths = range(len(words), 0, -1)
    return next((each for each in lengths if squash(" ".join(words[:each])) in meanings), 0)


def _misspelling(
    words: Sequence[str], noun: str, meanings: Mapping[str, Any], longer_than: int
) -> str | None:
    """A refusal that gives the name which the first words come close to, if there is one."""
    read = squash(" ".join(words[:longer_than]))
    names = [each for each, value in meanings.items() if isinstance(value, str) and each != read]
    near = []
    for length in range(longer_than + 1, len(words) + 1):
        typed = " ".join(words[:length])
        found = process.extractOne(squash(typed), names, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        if found:
            name, likeness, _index = found
            near.append((likeness, typed, name))
    if not near:
        return None
    _likeness, typed, name = max(near)
    return f"{_unknown(typed, noun)} Did you mean {meanings[name]}?"


def _unknown(typed: str, noun: str) -> str:
    return f"{quoted(typed)} is not a {noun} in this game."


def nearest(text: str, legal: Sequence[Action[Any, Any]]) -> Action[Any, Any] | None:
    """The legal action most like the text, if one has a verb like its verb."""
    typed = text[:LONGEST_ACTION].casefold().split()
    verb = closest(typed[0], dict.fromkeys(action.verb for action in legal)) if typed else None
    alike = [action for action in legal if action.verb == verb]
    return max(alike, key=lambda each: fuzz.ratio(" ".join(typed), str(each).lower()), default=None)
