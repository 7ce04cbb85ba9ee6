"""A set in the TOML of the games' own data, as the rows that a spreadsheet would have."""

import tomllib
from typing import Any

from pydantic import ValidationError

from games.engine.content import SCHEMA_VERSION
from games.engine.decks import AnyPool, Starter
from games.engine.sheets.draft import Draft, Row, StarterRow
from games.engine.sheets.entries import faults, validated
from games.engine.sheets.limits import LARGEST_SET, MEGABYTE, excesses
from games.engine.sheets.names import Vocabulary
from games.engine.sheets.problems import Findings, Place, refusal
from games.engine.sheets.schema import STARTERS, Layout, entry_models, layouts_of
from games.engine.upgrades import latest_version
from games.engine.wording import quoted

_LARGEST = 2 * LARGEST_SET
_LONGEST_REASON = 200
_MOST_DOTS = 120


def toml_draft(shipped: AnyPool, text: str, findings: Findings) -> Draft:
    draft, kind = Draft(), type(shipped)
    for table, entries in _tables(text).items():
        place = _place(table)
        layouts = [each for each in layouts_of(kind) if each.table == table]
        if table == SCHEMA_VERSION:
            if entries != (version := latest_version(kind.schema_upgrades)):
                findings.problems.append(place.problem(f"Only version {version} can be read."))
        elif table not in kind.model_fields or table == "source":
            advice = Vocabulary(kind.model_fields.keys() - {"source"}).advice(table)
            findings.problems.append(place.problem("A set has no such table.", advice))
        elif not layouts and table != STARTERS:
            if entries != getattr(shipped, table).model_dump():
                findings.note(place, "It is not read: a set has what this release ships.")
        elif not isinstance(entries, dict):
            advice = f"Begin each entry with a line such as [{table}.Name]."
            findings.problems.append(place.problem("It is not a table of named entries.", advice))
        elif table == STARTERS:
            for name, data in entries.items():
                draft.starters += _starter(shipped, name, data, findings)
        else:
            draft.rows += [_row(layouts, *each, findings) for each in entries.items()]
    return draft


def _tables(text: str) -> dict[str, Any]:
    if len(text) > _LARGEST:
        raise refusal(f"A TOML file may be {_LARGEST // MEGABYTE} MB at most.")
    # tomllib takes the square of a dotted key's length.
    if any(line.count(".") > _MOST_DOTS for line in text.split("\n")):
        raise refusal(f"A line of a TOML file may have {_MOST_DOTS} full stops at most.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason = "".join(filter(str.isprintable, str(error)[:_LONGEST_REASON]))
        raise refusal(f"That is not TOML: {reason}.") from None


def _place(*keys: str) -> Place:
    return Place(f"[{'.'.join(quoted(each)[1:-1] for each in keys)}]")


def _is_within_limits(place: Place, data: object, findings: Findings) -> bool:
    problems = [place.problem(message, header=".".join(path)) for path, message in excesses(data)]
    if not isinstance(data, dict):
        problems.append(place.problem("It is not a table.", "Give it a heading in brackets."))
    findings.problems += problems
    return not problems


def _row(layouts: list[Layout], name: str, data: Any, findings: Findings) -> Row:
    table = layouts[0].table
    place = _place(table, name)
    if _is_within_limits(place, data, findings):
        fitting = (it for it in layouts if not it.tag or data.get(it.tag[0]) == it.tag[1])
        if (layout := next(fitting, None)) is None:
            tags = [each.tag for each in layouts if each.tag]
            advice = Vocabulary(tag for _, tag in tags).advice(str(data.get(tags[0][0], "")))
            findings.problems.append(place.problem("There is no such type.", advice, tags[0][0]))
        elif entry := validated(place, layout, name, data, findings):
            return Row(place, table, name, layout, layout.write(entry.model))
    return Row(place, table, name, None, {})


def _starter(shipped: AnyPool, name: str, data: object, findings: Findings) -> list[StarterRow]:
    place = _place(STARTERS, name)
    if not _is_within_limits(place, data, findings):
        return []
    (model,) = entry_models(type(shipped), STARTERS)
    try:
        deck = model.model_validate(data)
    except ValidationError as error:
        findings.problems += [place.problem(it, header=".".join(at)) for at, it in faults(error)]
        return []
    assert isinstance(deck, Starter)
    listed = [(card, str(many)) for card, many in deck.copies.items()] or [("", "")]
    return [StarterRow(place, name, card, many, deck.blurb) for card, many in listed]
