"""A set's pydantic schema as sheets and their columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from games.engine.decks import AnyPool
from games.engine.sheets import cells
from games.engine.sheets.cells import Choice, Field, Number, Shape
from games.engine.sheets.limits import LARGEST_NUMBER, LONGEST_LABEL, Path
from games.engine.sheets.markers import ICONS, NO_COLUMN, NameIn, Notation
from games.engine.sheets.phrases import Kind, Phrases

CARDS, STARTERS = "cards", "starters"
NAME = "name"


@dataclass(frozen=True)
class Column:
    header: str
    path: Path
    field: Field
    model: type[BaseModel]
    """The one whose field it is."""
    in_optional_group: bool = False
    """Whether it is of something that a card may lack altogether, such as a part."""

    @property
    def is_icon(self) -> bool:
        """An empty one is no fault, since every type of card has an icon to fall back on."""
        return self.field.shape == cells.Name(ICONS)

    @property
    def is_needed(self) -> bool:
        return self.field.required and not (self.in_optional_group or self.is_icon)

    def write(self, entry: BaseModel) -> str:
        value: Any = entry
        for name in self.path:
            if (value := getattr(value, name)) is None:
                return ""
        return self.field.shape.write(value)


@dataclass(frozen=True)
class Layout:
    """The rows of one type of card, or of another of the set's tables."""

    table: str
    model: type[BaseModel]
    key_header: str
    """Of the column that names each row."""
    tag: tuple[str, str] | None
    """The field that tells this type from the others, and its value."""
    columns: Sequence[Column]

    @property
    def title(self) -> str:
        return (self.tag[1] if self.tag else self.table).replace("-", " ").capitalize()

    def write(self, entry: BaseModel) -> dict[str, str]:
        return {column.header: column.write(entry) for column in self.columns}


@cache
def layouts_of(kind: type[AnyPool]) -> tuple[Layout, ...]:
    """For every table of named entries but the starters, which are lists of cards."""
    layouts = []
    for table, info in kind.model_fields.items():
        if get_origin(info.annotation) is dict and table != STARTERS:
            key_header = NAME if table == CARDS else table.removesuffix("s")
            for model in entry_models(kind, table):
                layouts.append(Layout(table, model, key_header, _tag(model), _columns(model)))
    return tuple(layouts)


def entry_models(kind: type[AnyPool], table: str) -> list[type[BaseModel]]:
    return _alternatives(get_args(kind.model_fields[table].annotation)[1])[0]


def layout_for(kind: type[AnyPool], entry: BaseModel) -> Layout:
    return next(layout for layout in layouts_of(kind) if layout.model is type(entry))


def _alternatives(annotation: Any) -> tuple[list[Any], list[Any]]:
    """The types other than None that an annotation allows, and all the notes on them."""
    if get_origin(annotation) is Annotated:
        types, notes = _alternatives(annotation.__origin__)
        return types, [*notes, *annotation.__metadata__]
    if get_origin(annotation) in (Union, UnionType):
        found = [_alternatives(each) for each in get_args(annotation) if each is not NoneType]
        return [it for each, _ in found for it in each], [it for _, each in found for it in each]
    return [annotation], []


def _tag(model: type[BaseModel]) -> tuple[str, str] | None:
    for name, info in model.model_fields.items():
        if get_origin(info.annotation) is Literal and len(get_args(info.annotation)) == 1:
            return name, get_args(info.annotation)[0]
    return None


def _untagged(model: type[BaseModel]) -> dict[str, FieldInfo]:
    tag = _tag(model)
    return {name: info for name, info in model.model_fields.items() if not tag or name != tag[0]}


def _inheritance(model: type[BaseModel], name: str) -> int:
    """From how far up a field comes. A class's own fields are what sets it apart."""
    declaring = (vars(each).get("__annotations__", ()) for each in model.__mro__)
    return next(depth for depth, declared in enumerate(declaring) if name in declared)


def _group(info: FieldInfo) -> type[BaseModel] | None:
    """The model that a field holds one of, whose own fields each get a column."""
    held, *_ = _alternatives(info.annotation)[0]
    return held if isinstance(held, type) and issubclass(held, BaseModel) else None


def _columns(model: type[BaseModel]) -> list[Column]:
    """Numbers and choices, then abilities, then the look, then any groups such as parts."""
    fields = {
        name: info
        for name, info in _untagged(model).items()
        if name != NAME and NO_COLUMN not in info.metadata
    }
    groups = {name: group for name, info in fields.items() if (group := _group(info))}
    words = [NAME, *fields, *(name for group in groups.values() for name in group.model_fields)]
    own, prefixed = list[Column](), list[Column]()
    for name in sorted(fields, key=lambda name: _inheritance(model, name)):
        if group := groups.get(name):
            clashes = any(words.count(each) > 1 for each in group.model_fields)
            prefix = f"{fields[name].title or name} " if clashes else ""
            columns = _in_group(name, group, prefix, optional=not fields[name].is_required())
            (prefixed if clashes else own).extend(columns)
        else:
            field = _field(name, fields[name])
            own.append(Column(field.label, (name,), field, model))
    return [*sorted(own, key=_rank), *prefixed]


def _in_group(name: str, group: type[BaseModel], prefix: str, optional: bool) -> Iterator[Column]:
    for field in (_field(*each) for each in group.model_fields.items()):
        yield Column(prefix + field.label, (name, field.name), field, group, optional)


def _rank(column: Column) -> tuple[bool, bool, bool]:
    return column.header == "flavour", column.is_icon, isinstance(column.field.shape, Phrases)


def _field(name: str, info: FieldInfo) -> Field:
    default = None if info.is_required() else info.get_default(call_default_factory=True)
    return Field(name, _shape(info.annotation, info.metadata), info.is_required(), default)


def _shape(annotation: Any, outer_notes: Sequence[Any] = ()) -> Shape:
    types, notes = _alternatives(annotation)
    held, notes = types[0], [*notes, *outer_notes]
    for note in notes:
        if isinstance(note, Notation):
            return cells.Notated(note)
        if isinstance(note, NameIn):
            return cells.Name(note.table)
    bounds = {
        name: getattr(note, name)
        for note in notes
        for name in ("gt", "ge", "le", "max_length")
        if hasattr(note, name)
    }
    if held is bool:
        return cells.Flag()
    if held is int:
        least = bounds["gt"] + 1 if "gt" in bounds else bounds.get("ge", -LARGEST_NUMBER)
        return Number(least, min(bounds.get("le", LARGEST_NUMBER), LARGEST_NUMBER))
    if held is str:
        return cells.Text(bounds.get("max_length", LONGEST_LABEL))
    if get_origin(held) is Literal:
        return Choice(map(str, get_args(held)))
    if isinstance(held, type) and issubclass(held, StrEnum):
        return Choice(held.__members__.values())
    return _collection(held)


def _collection(held: Any) -> Shape:
    if get_origin(held) is tuple:
        members = _alternatives(get_args(held)[0])[0]
        if all(isinstance(each, type) and issubclass(each, BaseModel) for each in members):
            return _phrases(tuple(members))
        if isinstance(choice := _shape(get_args(held)[0]), Choice):
            return cells.Several(choice)
    if get_origin(held) is dict:
        match [_shape(each) for each in get_args(held)]:
            case [Choice() as choice, Number() as number]:
                return cells.Counts(choice, number)
    raise TypeError(f"a cell cannot hold {held}: give its field a Notation")


@cache
def _phrases(models: tuple[type[BaseModel], ...]) -> Phrases:
    return Phrases([_kind(model) for model in models])


def _kind(model: type[BaseModel]) -> Kind:
    if (tag := _tag(model)) is None:
        raise TypeError(f"{model.__name__} needs a field that says which kind it is")
    fields = [_field(*each) for each in _untagged(model).items()]
    needed = [each for each in fields if each.required]
    further = [each for each in fields if not each.required]
    further.sort(key=lambda each: _inheritance(model, each.name))
    return Kind(model, *tag, [*needed, *further])
