"""Whom a printout must thank."""

import tomllib
from collections import defaultdict
from collections.abc import Collection

from renders.kit.icons import CREDITS

_FONTS = (
    "Fonts: Cinzel, Inter and Noto, by their projects' authors, under the SIL Open Font License "
    "1.1; DejaVu Sans, under the Bitstream Vera licence; and Droid Sans Fallback, by Google, under "
    "Apache 2.0."
)
_ICONS = (
    "Icons: from game-icons.net, under CC BY 3.0 (creativecommons.org/licenses/by/3.0), converted "
    "to a font and coloured. This set's are by:"
)


def credits_for(icons: Collection[str]) -> list[str]:
    """A paragraph for the fonts, one for the icons, and one for each of their authors."""
    drew = defaultdict(list)
    for icon, authors in tomllib.loads(CREDITS.read_text("utf-8"))["authors"].items():
        for author in authors if icon in icons else ():
            drew[author.replace("-", " ").title()].append(icon)
    return [_FONTS, _ICONS, *(f"{author}: {', '.join(drew[author])}." for author in sorted(drew))]
