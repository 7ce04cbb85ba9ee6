"""What a workbook's guide says of each column and ability, drawn from the schema and the cards."""

import ast
import inspect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic import BaseModel

from games.engine.decks import AnyPool
from games.engine.sheets.cells import Choice, Field, Flag, Number, Several
from games.engine.sheets.phrases import Kind, Phrases
from games.engine.sheets.schema import Layout, layouts_of


class Explained(NamedTuple):
    """One kind of ability, effect or criterion."""

    usage: str
    example: str
    reads: str
    """The example, as a card words it."""
    card: str
    """The one that the example is from, if it is from any."""
    values: str


def phrase_lists(kind: type[AnyPool]) -> dict[Phrases, list[str]]:
    """Each vocabulary, with the places in which it is written."""
    found: dict[Phrases, list[str]] = {}
    for layout in layouts_of(kind):
        for column in layout.columns:
            if isinstance(phrases := column.field.shape, Phrases):
                where = column.field.label if layout.tag else f"{layout.title}: {column.header}"
                found.setdefault(phrases, []).append(where)
    for holder in [each for phrases in found for each in phrases.kinds]:
        if holder.nested and isinstance(holder.nested.shape, Phrases):
            found.setdefault(holder.nested.shape, []).append(f"after “{holder.opening} …:”")
    return {phrases: list(dict.fromkeys(places)) for phrases, places in found.items()}


def explain(cards: AnyPool, phrases: Phrases) -> Iterator[Explained]:
    """Each kind with the plainest example among the cards, then one of each word that it takes."""
    used = [(term, name) for name, card in cards.cards.items() for term in terms_in(card)]
    for kind in phrases.kinds:
        examples = [(term, name) for term, name in used if type(term) is kind.model]
        examples.sort(key=lambda each: _intricacy(kind.write(each[0])))
        plainest = examples[0] if examples else (_made_up(cards, kind), "")
        for number, (term, name) in enumerate(_varied(kind, [plainest, *examples])):
            usage, values = ("", "") if number else (kind.usage, _values(kind))
            yield Explained(usage, kind.write(term), cards.wording(term), name, values)


def _intricacy(phrase: str) -> tuple[bool, int]:
    """A drawback makes a poor first example."""
    return " -" in phrase, len(phrase)


def keywords(kind: type[AnyPool]) -> dict[str, list[Explained]]:
    """By header, the choices that are a rule by themselves and say so in their `text`."""
    found = {}
    for column in (column for layout in layouts_of(kind) for column in layout.columns):
        if isinstance(shape := column.field.shape, Several):
            texts = {str(each): getattr(each, "text", "") for each in shape.choice.members}
            found[column.header] = [
                Explained(it, it, texts[it], "", "") for it in texts if texts[it]
            ]
    return found


def _varied(
    kind: Kind, examples: Sequence[tuple[BaseModel, str]]
) -> Iterator[tuple[BaseModel, str]]:
    """The first, and any that shows a further value in use or a new occasion or trait."""
    shown = set[object]()
    for number, (term, name) in enumerate(examples):
        values = {field: getattr(term, field.name) for field in kind.fields}
        features: set[object] = {
            field.name for field, it in values.items() if not field.required and it != field.default
        }
        if kind.fields and (kind.nested or kind.fields[0].name == kind.tag):
            first = kind.fields[0]
            features.add(values[first] if isinstance(first.shape, Choice) else None)
        if not number or features - shown:
            shown |= features
            yield term, name


def terms_in(value: object) -> Iterator[BaseModel]:
    if isinstance(value, BaseModel):
        yield value
        value = tuple(getattr(value, name) for name in type(value).model_fields)
    if isinstance(value, tuple):
        for each in value:
            yield from terms_in(each)


def _made_up(cards: AnyPool, kind: Kind) -> BaseModel:
    """For a kind that no card has yet."""

    def sample(field: Field) -> Any:
        match field.shape:
            case Number(least=least):
                return max(least, 1)
            case Choice() as choice:
                return next(iter(choice.terms))
            case Phrases() as phrases:
                return [_made_up(cards, phrases.kinds[0])]
        return next(iter(cards.cards))

    needed = {field.name: sample(field) for field in kind.fields if field.required}
    return kind.model.model_validate({kind.tag_field: kind.tag, **needed})


def _values(kind: Kind) -> str:
    lines = []
    for field in kind.fields:
        takes = "" if isinstance(field.shape, Flag) else f": {field.shape.hint}"
        if field is kind.nested:
            takes = ": any of those below, joined by “then”"
        opening = field.label if field.required else f"may add {field.label}"
        lines.append(f"{opening}{takes}. {described(kind.model, field.name)}".strip())
    return "\n".join(lines)


def column_guide(layout: Layout) -> Iterator[tuple[str, str, str, str]]:
    """Each column's header, what it takes, what an empty cell means, and any remark."""
    for column in layout.columns:
        field = column.field
        if column.is_icon:
            empty = "the usual icon"
        elif field.required:
            group = column.header.removesuffix(field.label).strip() or column.path[0]
            empty = "not allowed" if column.is_needed else f"no {group}"
        else:
            empty = "" if field.default is None else field.shape.write(field.default)
        nothing = "no" if isinstance(field.shape, Flag) else "none"
        yield column.header, field.shape.hint, empty or nothing, described(column.model, field.name)


def described(model: type[BaseModel], name: str) -> str:
    """The docstring beneath a field."""
    docstrings = (_field_docstrings(it) for it in model.__mro__ if issubclass(it, BaseModel))
    return next((each[name] for each in docstrings if name in each), "")


@cache
def _field_docstrings(model: type[BaseModel]) -> dict[str, str]:
    """pydantic can gather these too, but would do so for every class at every start."""
    if model is BaseModel:
        return {}
    found = {}
    for statement, following in pairwise(
        _classes(inspect.getmodule(model)).get(model.__name__, [])
    ):
        match statement, following:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(words))):
                found[name] = " ".join(words.split())
    return found


@cache
def _classes(module: Any) -> dict[str, list[ast.stmt]]:
    tree = ast.parse(inspect.getsource(module))
    return {each.name: each.body for each in tree.body if isinstance(each, ast.ClassDef)}
