"""Rebuild the icon font and its credits from the icons that the cards and the pictures name.

Run `python -m tools.build_icons`. It needs the `dev` extra, and npm to fetch the icon set.
"""

import json
import subprocess
import sys
import tarfile
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib.tables._g_l_y_f import Glyph

from games import GAMES
from games.engine.wording import closest
from renders import ARTISTS, summary
from renders.kit.fonts import ASSETS, Face
from renders.kit.icons import CREDITS, FIRST_CODE_POINT

ICON_SET = "@iconify-json/game-icons@1.2.4"
AUTHORS = Path(__file__).with_name("icon_authors.toml")

SVG_SIDE = 512
EM = 2048
SVG_TO_FONT = (EM / SVG_SIDE, 0, 0, -EM / SVG_SIDE, 0, EM)
"""Scales up, and turns the y axis over."""

NOTICE = """\
# The icons in icons.ttf are from https://game-icons.net, by the authors named here, under the
# Creative Commons Attribution 3.0 licence (https://creativecommons.org/licenses/by/3.0/).
# They were converted from SVG to font outlines and are otherwise unchanged.
#
# Written by tools/build_icons.py, in the order of the font.

[authors]
"""


def wanted() -> list[str]:
    each_game = (artist.icons(GAMES[name].content.shipped()) for name, artist in ARTISTS.items())
    return sorted(set[str]().union(*each_game, *(summary.icons(g.guide) for g in GAMES.values())))


def fetch_drawings() -> dict[str, str]:
    """Every icon in the set, as an SVG path element."""
    with TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", ICON_SET]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            file = package.extractfile("package/icons.json")
            assert file is not None
            return {name: icon["body"] for name, icon in json.load(file)["icons"].items()}


def read_authors() -> dict[str, list[str]]:
    authors = defaultdict(list)
    for author, icons in tomllib.loads(AUTHORS.read_text("utf-8")).items():
        for icon in icons.split():
            authors[icon].append(author)
    return dict(authors)


def glyph_of(drawing: str) -> Glyph:
    pen = TTGlyphPen(None)
    outline = ElementTree.fromstring(drawing).attrib["d"]
    parse_path(outline, TransformPen(Cu2QuPen(pen, max_err=1), SVG_TO_FONT))
    return pen.glyph()


def write_font(drawings: Mapping[str, str]) -> None:
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs |= {name: glyph_of(drawing) for name, drawing in drawings.items()}
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict(enumerate(drawings, start=FIRST_CODE_POINT)))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (EM, getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=EM, descent=0)
    builder.setupNameTable({"familyName": "Unjinxed Icons", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    # Without dates, the same icons always make the same file.
    builder.updateHead(created=0, modified=0)
    builder.save(ASSETS / Face.ICONS)


def main() -> None:
    names, drawings, authors = wanted(), fetch_drawings(), read_authors()
    usable = drawings.keys() & authors.keys()
    found = [name for name in names if name in usable]
    write_font({name: drawings[name] for name in found})
    lines = (f"{name} = {json.dumps(authors[name])}\n" for name in found)
    CREDITS.write_text(NOTICE + "".join(lines), "utf-8")
    print(f"Wrote {len(found)} icons.")
    if unknown := [name for name in names if name not in usable]:
        sys.exit("\n".join(_complaint(name, closest(name, sorted(usable))) for name in unknown))


def _complaint(name: str, guess: str | None) -> str:
    hint = f" Did you mean {guess}?" if guess else ""
    return f"game-icons.net has no icon called {name} with a known author.{hint}"


if __name__ == "__main__":
    main()
