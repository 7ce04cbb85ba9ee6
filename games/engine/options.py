"""The choices made before a game starts."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Self, get_args

from pydantic import BaseModel, ConfigDict, model_validator

from games.engine.wording import lookup, quoted, series

PRESET = "rules"
"""The option that sets a game's house rules together."""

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

    presets: ClassVar[Mapping[str, Mapping[str, bool]]] = MappingProxyType({})
    """For each value of `rules`, the switches that it sets. One that is given by name wins."""
    needs: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """For an option that means nothing without a switch, such as an expansion's, that switch."""

    @model_validator(mode="before")
    @classmethod
    def _apply_preset(cls, given: Any) -> Any:
        if not cls.presets or not isinstance(given, Mapping):
            return given
        preset = given.get(PRESET, cls.model_fields[PRESET].default)
        return {**cls.presets.get(preset, {}), **given}

    @classmethod
    def switches(cls) -> list[str]:
        """The options that `rules` sets. A lobby keeps them out of sight until they are wanted."""
        return list(dict.fromkeys(name for preset in cls.presets.values() for name in preset))

    def departures(self) -> list[str]:
        """The switches that are not as `rules` would have them."""
        preset = self.presets[getattr(self, PRESET)] if self.presets else {}
        return [name for name, value in preset.items() if getattr(self, name) != value]

    def applies(self, option: str) -> bool:
        return option not in self.needs or bool(getattr(self, self.needs[option]))

    def caution(self) -> str:
        """A sentence that players should read before they start under these options."""
        return ""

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
