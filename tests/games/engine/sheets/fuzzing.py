"""Good files, damaged by a seed.

For a long run: `python -m tests.games.engine.sheets.fuzzing N`.
"""

import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

from games.engine.sheets.problems import BadSet
from tests.games.engine.sheets.files import (
    ADVERSARIES,
    CONQUEST,
    IMP,
    ZEPPELIN,
    as_csv,
    as_xlsx,
    read,
    rows_of,
    unzipped,
    zipped,
)

ODD = [
    *(
        b"",
        b"0",
        b"-1",
        b"9" * 30,
        b"1e308",
        b"nan",
        b"inf",
        b"true",
        b"1979-05-27",
        b"\xff",
        b"\0",
    ),
    *(b'"', b"'", b",", b";", b":", b"\n", b"[]", b"{}", b"[[1]]", b"{a=1}", b"<a/>", b"&#1;"),
    *(b"name", b"type", b"starter", b"theme", b"when", b"then", b"source", b"rules", b"arms"),
    *("²٣ß\u202e😀".encode(), b"x" * 200),
]
TOML = b"""
[cards.Imp]
type = "minion"
aspects = ["wrath"]
icon = "rat"
cost = { blood = 1, any = 2 }
strength = 1
abilities = [{ do = "trigger", when = "dies", effects = [{ do = "summon", token = "Phantom" }] }]
arms = { cost = 1, strength = 2 }
[starters.a]
adversary = "Imp"
resources = {}
keystones = {}
cards = { Imp = 1 }
"""


@cache
def samples():
    zeppelin = {**ZEPPELIN, "strengths": "infantry +1", "abilities": "support move +1, themed red"}
    imp = {**IMP, "cost": "1 Blood + 2", "abilities": "when dies: summon Phantom, then draw 1"}
    rows = [*rows_of(zeppelin), ["theme", "effects"], ["teal", "support cost -1"]]
    starter = [["starter", "card", "copies"], ["a", "Zeppelin", 4], ["", "Townsfolk", 9]]
    saved = Path(__file__).parent / "saved_by_libreoffice" / "formulas.ods"
    return [
        *((CONQUEST, each) for each in (as_csv(rows), as_csv(rows + starter))),
        *((CONQUEST, each) for each in (as_xlsx(Cards=rows), saved.read_bytes())),
        *((ADVERSARIES, each) for each in (as_csv(rows_of(imp)), TOML, TOML.split(b"[st")[0])),
    ]


def damaged(data, rng):
    pieces = re.findall(rb"\w+|\W", data)
    for _ in range(rng.randint(1, 3)):
        words = [at for at, piece in enumerate(pieces) if piece.isalnum()]
        at = rng.choice(words) if words and rng.random() < 0.8 else rng.randrange(len(pieces))
        other = rng.choice([rng.choice(ODD), rng.choice(pieces)])
        pieces[at] = rng.choice([other, other, pieces[at] + b" " + other])
    return b"".join(pieces)


def damaged_file(seed):
    rng = Random(seed)
    shipped, file = rng.choice(samples())
    if not file.startswith(b"PK") or rng.random() < 0.2:
        return shipped, damaged(file, rng)
    parts = unzipped(file)
    name = rng.choice([each for each in parts if re.search("content|sheet1|Strings|book", each)])
    return shipped, zipped({**parts, name: damaged(parts[name], rng)})


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        shipped, file = damaged_file(seed)
        try:
            with suppress(BadSet):
                read(file, shipped)
        except BaseException as error:
            error.add_note(f"Seed {seed}")
            raise
