"""One row as a card, or as an entry of another table."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from games.engine.content import Card
from games.engine.sheets.advice import Adviser
from games.engine.sheets.cells import Notated
from games.engine.sheets.limits import LONGEST_RULES, LONGEST_TEXT, Path, excesses
from games.engine.sheets.names import Names
from games.engine.sheets.phrases import NotUnderstood, Phrases
from games.engine.sheets.problems import Findings, Place, Problem
from games.engine.sheets.schema import CARDS, NAME, Column, Layout


class Entry(NamedTuple):
    data: dict[str, Any]
    """As a data file would hold it."""
    model: BaseModel


def read_entry(
    place: Place,
    layout: Layout,
    name: str,
    cells: Mapping[str, str],
    names: Names,
    found: Findings,
    adviser: Adviser,
) -> Entry | None:
    """None if it has problems, which are added to the findings."""
    known = len(found.problems)
    data: dict[str, Any] = dict([layout.tag] if layout.tag else [])
    filled = [it for it in layout.columns if not it.field.shape.is_blank(cells.get(it.header, ""))]
    groups = set()
    for column in filled:
        with found.at(place, column.header):
            value = _read(column, cells[column.header], names, layout, adviser)
            if _is_default(column, value, names):
                continue
            _holder(data, column)[column.path[-1]] = value
        groups.add(column.path[0])
    given = {column.header for column in filled}
    for column in (each for each in layout.columns if each.header not in given):
        if column.is_icon:
            data[column.path[0]] = ""
        elif column.is_needed or (column.field.required and column.path[0] in groups):
            lack = "It is empty" if column.header in cells else "There is no such column"
            message = f"{lack}, and {name} needs its {column.header}."
            advice = f"Write {column.field.shape.hint}."
            found.problems.append(place.problem(message, advice, column.header))
    for path, message in excesses(data):
        found.problems.append(place.problem(message, header=_header(layout, path, "")))
    return validated(place, layout, name, data, found) if len(found.problems) == known else None


def _read(column: Column, typed: str, names: Names, layout: Layout, adviser: Adviser) -> Any:
    shape = column.field.shape
    try:
        return shape.read(typed, names)
    except NotUnderstood as fault:
        assert isinstance(shape, Phrases)
        fault.suggestion = adviser.advice(fault, shape, layout)
        raise


def validated(
    place: Place, layout: Layout, name: str, data: dict[str, Any], found: Findings
) -> Entry | None:
    try:
        model = layout.model.model_validate({**data, NAME: name} if layout.table == CARDS else data)
    except ValidationError as error:
        for path, message in faults(error):
            header = _header(layout, path, message) if place.row else ".".join(path)
            found.problems.append(place.problem(message, header=header))
        return None
    found.problems += (too_long := list(_too_wordy(place, model)))
    return None if too_long else Entry(data, model)


def faults(error: ValidationError) -> Iterator[tuple[Path, str]]:
    """Each as a sentence, with the keys that lead to it."""
    for each in error.errors(include_url=False, include_input=False):
        words = each["msg"].removeprefix("Value error, ").replace("String", "It")
        path = tuple(str(part)[:LONGEST_TEXT] for part in each["loc"])
        shown = "".join(filter(str.isprintable, words[: 4 * LONGEST_TEXT]))
        yield path, f"{shown[0].upper()}{shown[1:]}."


def _too_wordy(place: Place, model: BaseModel) -> Iterator[Problem]:
    if isinstance(model, Card) and (length := len(" ".join(model.text))) > LONGEST_RULES:
        message = f"Its rules come to {length:,} characters, and a card holds {LONGEST_RULES}."
        yield place.problem(message, "Give it fewer abilities.")


def _is_default(column: Column, value: object, names: Names) -> bool:
    """A default is not stored, so a cell that spells it gives the digest that an empty one does."""
    field = column.field
    if isinstance(field.shape, Notated) and field.default is not None:
        return value == field.shape.read(field.shape.write(field.default), names)
    return not field.required and value == field.default


def _holder(data: dict[str, Any], column: Column) -> dict[str, Any]:
    for name in column.path[:-1]:
        data = data.setdefault(name, {})
    return data


def _header(layout: Layout, path: Path, message: str) -> str:
    """The column at a path. A rule about several is put at the first that its message names."""
    if path == (NAME,):
        return NAME
    beneath = [it for it in layout.columns if it.path[: len(path)] == path[: len(it.path)]]
    named = [each for each in beneath if each.field.label in message.lower()]
    if named:
        return named[0].header
    return beneath[0].header if len(beneath) == 1 else ""
