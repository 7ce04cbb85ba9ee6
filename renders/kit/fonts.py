"""The shipped fonts, and which of them has a given character."""

from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from threading import RLock

from PIL import ImageFont

ASSETS = Path(__file__).parent.parent / "assets"

FREETYPE = RLock()
"""Held while a font is in use: a FreeType face must not serve two threads at once."""

_PROBE_SIZE = 24
_UNASSIGNED = "\U0010fffe"


class Face(StrEnum):
    DISPLAY = "fonts/Cinzel-Black.ttf"
    BODY = "fonts/Inter-Medium.ttf"
    BOLD = "fonts/Inter-Bold.ttf"
    HEAVY = "fonts/Inter-ExtraBold.ttf"
    EMOJI = "fonts/NotoEmoji-Bold.ttf"
    ARABIC = "fonts/NotoSansArabic-Bold.ttf"
    HEBREW = "fonts/NotoSansHebrew-Bold.ttf"
    DEVANAGARI = "fonts/NotoSansDevanagari-Bold.ttf"
    BENGALI = "fonts/NotoSansBengali-Bold.ttf"
    TAMIL = "fonts/NotoSansTamil-Bold.ttf"
    THAI = "fonts/NotoSansThai-Bold.ttf"
    SYMBOLS = "fonts/DejaVuSans-Bold.ttf"
    CJK = "fonts/DroidSansFallback.ttf"
    ICONS = "icons/icons.ttf"


FALLBACKS = (
    *(Face.HEAVY, Face.EMOJI, Face.ARABIC, Face.HEBREW, Face.DEVANAGARI, Face.BENGALI),
    *(Face.TAMIL, Face.THAI, Face.SYMBOLS, Face.CJK),
)
"""Where to look, in order, for a character that the wanted face lacks."""


@lru_cache(maxsize=32)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(ASSETS / face, size)


@lru_cache(maxsize=8192)
def covers(face: Face, character: str) -> bool:
    """Pillow cannot be asked, so see whether it draws what it draws for a missing character."""
    try:
        return _imprint(face, character) != _imprint(face, _UNASSIGNED)
    except OSError:
        # The font has it, but its outline is too intricate for FreeType, as U+FDFD's is.
        return False


@lru_cache(maxsize=8192)
def leaves_ink(face: Face, character: str) -> bool:
    _, pixels = _imprint(face, character)
    return any(pixels)


def _imprint(face: Face, character: str) -> tuple[float, bytes]:
    with FREETYPE:
        probe = _unshaped(face)
        return probe.getlength(character), bytes(probe.getmask(character))


@lru_cache(maxsize=len(Face))
def _unshaped(face: Face) -> ImageFont.FreeTypeFont:
    """Shaping would put a dotted circle under a lone accent, and so disguise a missing one."""
    return ImageFont.FreeTypeFont(ASSETS / face, _PROBE_SIZE, layout_engine=ImageFont.Layout.BASIC)
