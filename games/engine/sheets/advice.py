"""What was probably meant by an ability that is typed as a card would word it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from heapq import nlargest
from typing import Any

from pydantic import BaseModel, ValidationError
from rapidfuzz import fuzz

from games.engine.decks import AnyPool
from games.engine.sheets.cells import Choice, Field, Name, Number, Several
from games.engine.sheets.names import key
from games.engine.sheets.phrases import NotUnderstood, Phrases
from games.engine.sheets.reference import terms_in
from games.engine.sheets.schema import CARDS, Layout

_WORTH_SHOWING, _SURELY_MEANT = 68, 97
_EXAMPLES_TRIED, _MOST_CHANGES = 5, 4
_MOST_SEARCHES, _LONGEST_SEARCHED = 30, 160
"""A search takes some hundredths of a second, and a file may have thousands of faults."""
_NUMBER = re.compile(r"-?[0-9]+")
_WORD = re.compile(rf"{_NUMBER.pattern}|[^\W\d]+")
_REMINDER = re.compile(r"\(.*?\)|;.*")


class Adviser:
    def __init__(self, shipped: AnyPool) -> None:
        self._shipped = shipped
        self._searches_left = _MOST_SEARCHES

    def advice(self, fault: NotUnderstood, phrases: Phrases, layout: Layout) -> str:
        """The fault's own, unless there is better."""
        if header := _column_for(fault.phrase, layout):
            return f"It goes in the column {header}."
        if not self._searches_left or len(fault.phrase) > _LONGEST_SEARCHED:
            return fault.suggestion
        self._searches_left -= 1
        words = _plain(fault.phrase)
        term = self._nearest(words, phrases)
        if term is None:
            return fault.suggestion
        phrase, reads = phrases.write([term]), self._shipped.wording(term).rstrip(".")
        if (likeness := self._likeness(words, term)) >= _SURELY_MEANT:
            return f"Write “{phrase}”, and the card will say “{reads}”."
        if likeness >= _WORTH_SHOWING and not fault.is_slip:
            return f"{fault.suggestion} The nearest is “{phrase}”, which says “{reads}”."
        return fault.suggestion

    def _nearest(self, words: str, phrases: Phrases) -> BaseModel | None:
        """From the shipped abilities that read most like it, change a value at a time."""
        models, likeness = {kind.model for kind in phrases.kinds}, partial(self._likeness, words)
        held = (term for card in self._shipped.cards.values() for term in terms_in(card))
        examples = {phrases.write([term]): term for term in held if type(term) in models}
        ranked = sorted(examples.values(), key=likeness, reverse=True)
        best_of_each_kind = {type(term): term for term in reversed(ranked)}.values()
        starts = [
            *ranked[:_EXAMPLES_TRIED],
            *nlargest(_EXAMPLES_TRIED, best_of_each_kind, key=likeness),
        ]
        improved = (self._improved(each, words, phrases) for each in starts)
        return max(improved, key=likeness, default=None)

    def _improved(self, term: BaseModel, words: str, phrases: Phrases) -> BaseModel:
        for _ in range(_MOST_CHANGES):
            choices = [term, *self._neighbours(term, phrases, words)]
            if (best := max(choices, key=partial(self._likeness, words))) is term:
                break
            term = best
        return term

    def _likeness(self, words: str, term: BaseModel) -> float:
        wording = _plain(self._shipped.wording(term))
        return (fuzz.ratio(words, wording) + fuzz.token_sort_ratio(words, wording)) / 2

    def _neighbours(self, term: BaseModel, phrases: Phrases, words: str) -> Iterator[BaseModel]:
        """Each that differs in one value, or in one of the effects that it holds."""
        kind = next(each for each in phrases.kinds if each.model is type(term))
        values = {name: getattr(term, name) for name in kind.model.model_fields}
        for field in kind.fields:
            for value in self._other_values(field, values[field.name], words):
                with suppress(ValidationError):
                    yield kind.model.model_validate({**values, field.name: value})

    def _other_values(self, field: Field, value: Any, words: str) -> Iterator[object]:
        if not field.required:
            yield field.default
        match field.shape:
            case Choice() as choice:
                yield from choice.terms
            case Name(table=table) if table != CARDS:
                yield from getattr(self._shipped, table)
            case Number(least=least, most=most):
                typed = [int(each) for each in _NUMBER.findall(words)]
                yield from (it for it in (1, *typed, *map(abs, typed)) if least <= it <= most)
            case Phrases() as effects:
                for at, effect in enumerate(value):
                    yield (*value[:at], *value[at + 1 :]) or value
                    for other in self._neighbours(effect, effects, words):
                        yield (*value[:at], other, *value[at + 1 :])


def _column_for(typed: str, layout: Layout) -> str:
    words = key(_NUMBER.sub("", typed))
    for column in layout.columns:
        shape = column.field.shape
        is_a_choice = isinstance(shape, Several) and shape.choice.terms.find(typed)
        if is_a_choice or words == key(column.header):
            return column.header
    return ""


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(_REMINDER.sub("", text).lower()))
