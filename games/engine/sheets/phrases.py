"""Abilities as a person types them: "support firepower +1, category vehicle; revenue +1".

A phrase is the word for a kind of ability and then its values, in any order. A value may follow
its field's name, and must where it could otherwise be taken for another.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel

from games.engine.sheets.cells import (
    Choice,
    Field,
    Flag,
    Name,
    Number,
    Shape,
    Word,
    with_plain_signs,
)
from games.engine.sheets.limits import LONGEST_NAME
from games.engine.sheets.names import Names, Terms, Vocabulary, key, one_line
from games.engine.sheets.problems import Misread
from games.engine.wording import quoted, series

_BETWEEN_PHRASES = re.compile(r"[;\n]")
_NUMBER = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?")
_TOKEN = re.compile(rf"{_NUMBER.pattern}|[,:()=]|[^\s0-9,:()=+'’.&!?\"“”_-]+")
_SPACED_SIGN = re.compile(r"([+-]) (?=[0-9])")
_PAUSES = frozenset(",:()=")
_A_SLIP = 72
_FILLERS = frozenset(
    {"a", "an", "the", "and", "then", "card", "cards", "it"}
    | {"at", "by", "for", "if", "of", "to", "while", "with"}
)


class NotUnderstood(Misread):
    """A phrase with a word that has no place in it."""

    def __init__(self, message: str, suggestion: str, phrase: str, is_slip: bool = False) -> None:
        super().__init__(message, suggestion)
        self.phrase, self.is_slip = phrase, is_slip


@dataclass(frozen=True)
class Kind:
    """One kind of ability, effect or criterion."""

    model: type[BaseModel]
    tag_field: str
    tag: str
    fields: Sequence[Field]
    """Those that it needs come first."""

    @cached_property
    def nested(self) -> Field | None:
        """The effects that it holds, if any."""
        return next((each for each in self.fields if isinstance(each.shape, Phrases)), None)

    @property
    def opening(self) -> str:
        """Its first word. One with effects begins with their occasion, as in "when dies: …"."""
        first = self.fields[0] if self.nested else None
        return first.label if first and first is not self.nested else self.tag

    @property
    def usage(self) -> str:
        needed = [each for each in self.fields if each.required and each is not self.nested]
        blanks = (each.name if isinstance(each.shape, Word) else "number" for each in needed)
        shown = (f"‹{'which' if blank == self.opening else blank}›" for blank in blanks)
        words = " ".join([self.opening, *shown])
        return f"{words}: ‹{self.nested.label}›" if self.nested else words

    def write(self, term: BaseModel) -> str:
        words, labelled = [self.opening], []
        for field in self.fields:
            value = getattr(term, field.name)
            if field is self.nested or (not field.required and value == field.default):
                continue
            signed = isinstance(field.shape, Number) and field.shape.least < 0
            spelt = f"{value:+d}" if signed else field.shape.write(value)
            if field.required:
                words.append(spelt)
            else:
                is_flag = isinstance(field.shape, Flag)
                labelled.append(field.label if is_flag else f"{field.label} {spelt}")
        phrase = ", ".join([" ".join(words), *labelled])
        if self.nested and isinstance(effects := self.nested.shape, Phrases):
            phrase += f": {', then '.join(effects.each(getattr(term, self.nested.name)))}"
        return phrase


class Phrases(Shape):
    """A list of abilities, effects or criteria."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self.kinds = kinds
        self._by_model = {kind.model: kind for kind in kinds}
        self.by_opening = {word: kind for kind in kinds for word in (kind.tag, kind.opening)}
        self.openings = Terms(self.by_opening)

    @property
    def hint(self) -> str:
        return "any that the sheet Abilities lists for this column, with semicolons between"

    def each(self, terms: Sequence[BaseModel]) -> Iterator[str]:
        return (self._by_model[type(term)].write(term) for term in terms)

    def write(self, value: Sequence[BaseModel]) -> str:
        return "; ".join(self.each(value))

    def read(self, typed: str, names: Names) -> list[dict[str, Any]]:
        entries = []
        for part in _BETWEEN_PHRASES.split(typed):
            entries += _Reader(one_line(part), names).to_the_end(self)
        if not entries:
            raise self.misread(f"{quoted(typed)} cannot be read.")
        return entries


class _Reader:
    def __init__(self, text: str, names: Names) -> None:
        self._text, self._names = text, names
        self._tokens: list[str] = _TOKEN.findall(_SPACED_SIGN.sub(r"\1", with_plain_signs(text)))
        self._at = 0
        self._begun: list[Kind] = []

    def to_the_end(self, phrases: Phrases) -> list[dict[str, Any]]:
        entries = []
        while self._next:
            if entry := self._phrase(phrases):
                entries.append(entry)
            elif not self._skip():
                raise self._stuck(phrases)
        return entries

    @property
    def _next(self) -> str:
        return self._tokens[self._at] if self._at < len(self._tokens) else ""

    def _skip(self) -> bool:
        idle = self._next in _PAUSES or self._next.lower() in _FILLERS
        self._at += idle
        return idle

    def _runs(self) -> list[str]:
        """The next word, the next two, and so on up to a pause."""
        runs, run = [], ""
        for token in self._tokens[self._at : self._at + LONGEST_NAME]:
            if not key(token) or len(key(run)) > LONGEST_NAME:
                break
            runs.append(run := f"{run} {token}".strip())
        return runs

    def _take(self, find: Callable[[str], str | None]) -> str | None:
        """Step over the longest run of words that is known."""
        for length, run in reversed(list(enumerate(self._runs(), start=1))):
            if found := find(run):
                self._at += length
                return found
        return None

    def _phrase(self, phrases: Phrases) -> dict[str, Any] | None:
        """Read one, if one begins here. It ends at the first word that it has no use for."""
        kind = self._kind(phrases)
        if kind is None:
            return None
        self._begun.append(kind)
        entry: dict[str, Any] = {}
        while self._next and (
            self._value(kind, entry) or self._effect(kind, entry) or self._skip()
        ):
            pass
        if missing := [each for each in kind.fields if each.required and each.name not in entry]:
            raise self._lacking(kind, missing[0])
        defaults = {each.name: each.default for each in kind.fields if not each.required}
        given = {name: value for name, value in entry.items() if defaults.get(name, ()) != value}
        return {kind.tag_field: kind.tag, **given}

    def _kind(self, phrases: Phrases) -> Kind | None:
        if opening := self._take(phrases.openings.find):
            return phrases.by_opening[opening]
        # "+2 strength" is "strength +2".
        number, word, *_ = (*self._tokens[self._at : self._at + 2], "", "")
        if not self._begun and _NUMBER.fullmatch(number) and phrases.openings.find(word):
            self._tokens[self._at : self._at + 2] = word, number
            return self._kind(phrases)
        # "Crushing" says all that "trait crushing" does.
        for kind in phrases.kinds:
            for shape in (field.shape for field in kind.fields if field.name == kind.tag):
                if isinstance(shape, Choice) and any(map(shape.terms.find, self._runs())):
                    return kind
        return None

    def _effect(self, kind: Kind, entry: dict[str, Any]) -> bool:
        if not (kind.nested and isinstance(kind.nested.shape, Phrases)):
            return False
        if effect := self._phrase(kind.nested.shape):
            entry.setdefault(kind.nested.name, []).append(effect)
        return bool(effect)

    def _value(self, kind: Kind, entry: dict[str, Any]) -> bool:
        unfilled = [it for it in kind.fields if it.name not in entry and it is not kind.nested]
        for field in unfilled:
            if field.required and self._bare(field, entry):
                return True
        by_label = {field.label: field for field in unfilled}
        if label := self._take(_terms(tuple(by_label)).find):
            entry[by_label[label].name] = self._labelled(by_label[label])
            return True
        return any(self._bare(field, entry) for field in unfilled if _needs_no_label(field))

    def _bare(self, field: Field, entry: dict[str, Any]) -> bool:
        if isinstance(field.shape, Word):
            if word := self._take(field.shape.words(self._names).find):
                entry[field.name] = word
        elif isinstance(field.shape, Number) and _NUMBER.fullmatch(self._next):
            entry[field.name] = self._number(field.shape)
        return field.name in entry

    def _labelled(self, field: Field) -> object:
        if isinstance(field.shape, Flag):
            return True
        found: dict[str, Any] = {}
        while not self._bare(field, found):
            if not self._skip():
                raise self._lacking(self._begun[-1], field)
        return found[field.name]

    def _number(self, shape: Number) -> int:
        self._at += 1
        try:
            return shape.read(self._tokens[self._at - 1], self._names)
        except Misread as fault:
            raise Misread(f"In {quoted(self._text)}: {fault.message}", fault.suggestion) from None

    def _guess(self, words: Vocabulary) -> str:
        if _NUMBER.fullmatch(self._next):
            return ""
        near = next(
            filter(None, (words.nearest(run, _A_SLIP) for run in self._runs()[2::-1])), None
        )
        return f"Did you mean {near}?" if near else ""

    def _lacking(self, kind: Kind, field: Field) -> Misread:
        fault = f"{quoted(self._next)} is not understood" if self._next else "something is missing"
        message, shape = f"In {quoted(self._text)}, {fault}.", field.shape
        words = shape.words(self._names) if isinstance(shape, Word) else None
        if isinstance(shape, Phrases):
            words = shape.openings
        if words and (guess := self._guess(words)):
            return NotUnderstood(message, guess, self._text, is_slip=True)
        if self._next and isinstance(shape, Name):
            unknown = shape.unknown(self._next, self._names)
            is_a_card = shape.table == "cards"
            return Misread(unknown.message, "Give it a row of its own.") if is_a_card else unknown
        where = f"as in “{kind.usage}”" if field.required else f"after “{field.label}”"
        hint = "an effect from the sheet Abilities" if isinstance(shape, Phrases) else shape.hint
        advice = f"Write {hint}, {where}."
        return (
            NotUnderstood(message, advice, self._text) if self._next else Misread(message, advice)
        )

    def _stuck(self, phrases: Phrases) -> Misread:
        message = f"In {quoted(self._text)}, {quoted(self._next)} is not understood."
        nested = [kind.nested for kind in phrases.kinds if kind.nested]
        effects = [each.shape for each in nested if isinstance(each.shape, Phrases)]
        if any(self._take(each.openings.find) for each in effects):
            usage = next(kind.usage for kind in phrases.kinds if kind.nested)
            return Misread(message, f"It is an effect. Write “{usage}”, joining them with “then”.")
        words = [*phrases.openings]
        for field in (field for kind in self._begun for field in kind.fields):
            words += [field.label, *(field.shape.terms if isinstance(field.shape, Choice) else ())]
        if guess := self._guess(Vocabulary(words)):
            return NotUnderstood(message, guess, self._text, is_slip=True)
        if not self._begun:
            advice = "The template's sheet Abilities has all that a card can do, to copy."
            return NotUnderstood(message, advice, self._text)
        kind = self._begun[-1]
        further = series((each.label for each in kind.fields if not each.required), "or")
        more = f" It may also have {further}, each with its value." if further else ""
        return NotUnderstood(message, f"Write “{kind.usage}”.{more}", self._text)


@cache
def _terms(labels: tuple[str, ...]) -> Terms:
    return Terms(labels)


def _needs_no_label(field: Field) -> bool:
    """The 2 of "summon 2 Rat" can only count, but that of "repair 2" must not become a cost."""
    if isinstance(field.shape, Number):
        return bool(field.default)
    return not isinstance(field.shape, Name)
