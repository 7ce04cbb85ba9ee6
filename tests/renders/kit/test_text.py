import re
import sys
import unicodedata

import pytest
from fontTools.ttLib import TTFont

from renders.artist import roster
from renders.kit import lettering
from renders.kit.fonts import ASSETS, FALLBACKS, Face, covers
from renders.kit.geometry import Box
from renders.kit.lettering import Style, fitted
from renders.kit.prose import Prose
from renders.kit.scripts import legible, runs

STYLE = Style(Face.BOLD, 30)
NAMES = [
    *("Łukasz", "Nguyễn Thị Hằng", "Дмитрий", "Αλέξανδρος", "山田太郎", "さくら", "김민수"),
    *("محمد علي", "שרה", "प्रिया शर्मा", "বাংলা", "தமிழ்", "สมชาย ใจดี", "Արամ", "ნინო"),
    *("🎲 Bo 👍🏽", "👨‍👩‍👧", "♞ ♠ ⚄"),
]


@pytest.fixture(scope="module")
def character_maps():
    return {face: TTFont(ASSETS / face).getBestCmap() for face in Face}


@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_any_script_is_drawn_whole_from_fonts_that_have_it(name, character_maps):
    assert legible(name) == name
    found = runs(name, Face.DISPLAY)
    assert sorted("".join(run.text for run in found)) == sorted(name)
    for text, face in found:
        assert {ord(each) for each in text} <= character_maps[face].keys()


@pytest.mark.parametrize("face", FALLBACKS)
def test_coverage_agrees_with_the_fonts_own_table(face, character_maps):
    for character in set("".join(NAMES) + "𓀀") - {"\u200d"}:
        assert covers(face, character) == (ord(character) in character_maps[face]), character


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("\U0001d4d0\U0001d4f5\U0001d4f2", "Ali"),
        ("Ana\n\tBo", "Ana Bo"),
        ("\u202eAna\x00", "Ana"),
        ("Ana 𓀀 Bo", "Ana Bo"),
        ("\ud83dAna\ue000", "Ana"),
        ("x" + "\u0301" * 30, "x" + "\u0301" * 3),
        ("Ali \ufdfd", "Ali"),
    ],
    ids=[
        "decorative",
        "breaks",
        "controls",
        "no font",
        "not characters",
        "heaped accents",
        "intricate",
    ],
)
def test_what_cannot_be_drawn_is_left_out(typed, drawn):
    assert legible(typed) == drawn


def odd_names():
    """The first and last character of each category and direction, and some known to be awkward."""
    kinds = {}
    for character in map(chr, range(sys.maxunicode + 1)):
        kind = unicodedata.category(character), unicodedata.bidirectional(character)
        kinds.setdefault(kind, [character, character])[1] = character
    awkward = "\ufdfd\ufdfa\u3164\u2800\u2e3b\u3300\u0e33\u06dd\ufe0f\u200d"
    return [*map("".join, kinds.values()), *(character * 32 for character in awkward)]


def test_no_kind_of_character_stops_a_name_being_drawn_at_the_largest_size():
    room = 600
    for name in map(legible, odd_names()):
        text, style = fitted(name, Style(Face.DISPLAY, 160), room)
        assert style.width_of(text) <= room, ascii(name)
        assert lettering.stencil(text, style.face, style.size).image.width <= room + style.size
        assert lettering.narrowed(text, style.face, style.size, 0).image.width == 1


def test_a_name_of_ligatures_is_cut_after_they_are_spelt_out():
    assert len(legible("\ufdfa" * 32)) == 64


def test_a_word_is_never_half_in_the_display_face():
    assert [run.face for run in runs("Nguyễn", Face.DISPLAY)] == [Face.HEAVY]
    assert [run.face for run in runs("Ana🎲", Face.DISPLAY)] == [Face.DISPLAY, Face.EMOJI]


def test_the_runs_of_a_right_to_left_name_start_on_the_right():
    assert [run.text for run in runs("محمد🎲علي", Face.BOLD)] == ["علي", "🎲", "محمد"]


def test_a_latin_word_keeps_its_place_beside_a_right_to_left_one():
    assert [run.text for run in runs("Boשרה", Face.BOLD)] == ["Bo", "שרה"]
    assert [run.text for run in runs("שרהBo", Face.BOLD)] == ["Bo", "שרה"]


def test_a_line_that_fits_is_left_alone():
    assert fitted("Ana", STYLE, 200) == ("Ana", STYLE)


def test_a_long_line_shrinks_before_it_is_cut():
    text, style = fitted("Base of Operations", STYLE, 220)
    assert text == "Base of Operations"
    assert style.width_of(text) <= 220


@pytest.mark.parametrize("letter", ["W", "山", "🎲", "ش"])
def test_a_very_long_line_is_cut_to_its_room(letter):
    text, style = fitted(letter * 32, STYLE, 200)
    assert text.endswith("…")
    assert lettering.stencil(text, style.face, style.size).image.width <= 202


def test_prose_shrinks_to_fit_and_loses_no_word():
    sentences = ["Roll 4+: destroy their two costliest units, wherever they may be standing."] * 3
    room = Box(0, 0, 300, 180)
    prose = Prose.set(sentences, re.compile(r"^.*:"), Style(Face.BODY, 27), room)
    words = [word for lines in prose.paragraphs for line in lines for word in line]
    assert prose.height <= room.height
    assert " ".join(word.text for word in words) == " ".join(sentences)
    assert {word.text for word in words if word.style.face is Face.HEAVY} == {"Roll", "4+:"}


@pytest.mark.parametrize("name", ["\u200b\u2800", "\u3164", "\uffa0 \u115f", "\u2800\ufe0f\u200d"])
def test_a_name_that_leaves_no_ink_gives_way_to_the_seats(name):
    assert roster(["Ana", name], 2) == ["Ana", "Player 2"]
