"""The words of a question, reduced so that "forts" finds "fort" and "fusing" finds "fuse"."""

import re

_SMALL_WORDS = re.compile(
    r"a|about|an|and|are|at|be|can|could|do|does|for|get|happens?|how|i|if|in|is|it|many|me|means?"
    r"|goes|more|much|my|of|on|or|rules?|s|the|there|to|use|what|when|where|which|who|why|with"
    r"|works?|you"
)
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|e|(?<!s)s)$")


def stems(text: str) -> list[str]:
    return [_stem(word) for word in _words(text)]


def terms(question: str) -> set[str]:
    """The stems that say what a question is about. If none does, all of them."""
    telling = [word for word in _words(question) if not _SMALL_WORDS.fullmatch(word)]
    return set(map(_stem, telling)) or set(stems(question))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _stem(word: str) -> str:
    singular = re.sub(r"(?<=\w\w)ie[sd]$", "y", word)
    return re.sub(r"(\w)\1$", r"\1", _ENDING.sub("", singular))
