"""The choices made before a game starts."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, get_args

from pydantic import BaseModel, ConfigDict

from games.engine.wording import lookup, quoted, series

_SWITCH = {"on": True, "off": False}
_SWITCH_WORDS = {"true": "on", "yes": "on", "false": "off", "no": "off"}


class BadSetup(ValueError):
    """A game cannot start as asked. The message says what would do."""


def one_of(noun: str, typed: str, names: Iterable[str]) -> str:
    """Find the name that was typed, or refuse and list the names."""
    names = list(names)
    found = lookup(typed, names)
    if found is None:
        advice = f" Choose {series(names, 'or')}." if names else ""
        raise BadSetup(f"There is no {noun} called {quoted(typed)}.{advice}")
    return found


class Options(BaseModel):
    """Each field is a `bool` or a `Literal`, with a default and a description."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def choices(cls, option: str) -> dict[str, Any]:
        """An option's values, by the word that names each."""
        kind = cls.model_fields[option].annotation
        return _SWITCH if kind is bool else {str(value): value for value in get_args(kind)}

    @classmethod
    def read(cls, given: Mapping[str, object]) -> Self:
        """Accept options as values or as typed text."""
        chosen = {}
        for typed, value in given.items():
            option = one_of("option", typed, cls.model_fields)
            choices, word = cls.choices(option), str(value)
            if choices is _SWITCH:
                word = _SWITCH_WORDS.get(word.strip().lower(), word)
            chosen[option] = choices[one_of(f"value of {option}", word, choices)]
        return cls(**chosen)

    def word(self, option: str) -> str:
        """The word for the value that an option has."""
        value = getattr(self, option)
        return next(word for word, each in self.choices(option).items() if each == value)
