"""Splits text in any mix of scripts into runs that one font each can draw."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from renders.kit.fonts import FALLBACKS, Face, covers, leaves_ink

_JOINERS = "\u200c\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_UNSEEN = ("Cc", "Cf", "Cs", "Co")
"""Control, formatting, surrogate and private characters."""
_LONGEST_CLUSTER = 4
"""Enough for any real script, and few enough that a heap of accents stays on its line."""
_RIGHT_TO_LEFT = ("R", "AL")
_LONGEST_NAME = 64


class Run(NamedTuple):
    text: str
    face: Face


def legible(text: str) -> str:
    """A name with decorative letters made plain, and without whatever no shipped font can draw."""
    # Cut afterwards, since one ligature may turn into 18 letters.
    words = unicodedata.normalize("NFKC", text)[:_LONGEST_NAME].split()
    drawable = ("".join(_drawable(cluster) for cluster in clusters(word)) for word in words)
    return " ".join(filter(_has_ink, drawable))


def clusters(text: str) -> list[str]:
    """Each character together with the accents and joiners that hang on it."""
    found: list[str] = []
    for character in text:
        category = unicodedata.category(character)
        if category.startswith("M") or character in _JOINERS or ord(character) in _SKIN_TONES:
            if found and len(found[-1]) < _LONGEST_CLUSTER:
                found[-1] += character
        elif category not in _UNSEEN:
            found.append(character)
    return found


def runs(text: str, face: Face) -> list[Run]:
    """The runs of a line, from left to right as they are seen."""
    backwards = _reads_backwards(text, otherwise=False)
    written = _runs_as_written(text, _suited(face, text))
    seen: list[Run] = []
    for reverse, group in groupby(written, key=lambda run: _reads_backwards(run.text, backwards)):
        stretch = list(group)[:: -1 if reverse else 1]
        seen = stretch + seen if backwards else seen + stretch
    return seen


def _suited(face: Face, text: str) -> Face:
    """The display face has few alphabets, and a word half in it would look like a ransom note."""
    lacking = (each for each in text if each.isalpha() and not covers(face, each))
    return Face.HEAVY if any(covers(Face.HEAVY, each) for each in lacking) else face


def _runs_as_written(text: str, face: Face) -> Iterator[Run]:
    run = Run("", face)
    chosen: Face
    for cluster in clusters(text):
        if cluster.isspace() and run.face not in (Face.EMOJI, Face.CJK):
            chosen = run.face
        else:
            chosen = _face_for(cluster, (face, *FALLBACKS)) or face
        if run.text and chosen is not run.face:
            yield run
            run = Run("", chosen)
        run = Run(run.text + cluster, chosen)
    if run.text:
        yield run


def _face_for(cluster: str, faces: tuple[Face, ...]) -> Face | None:
    needed = [each for each in cluster if each not in _JOINERS]
    return next((face for face in faces if all(covers(face, each) for each in needed)), None)


def _has_ink(word: str) -> bool:
    """Some letters and signs are blank, such as the Hangul filler and the empty Braille cell."""
    faces = ((_face_for(each, FALLBACKS), each) for each in word if each not in _JOINERS)
    return any(face and leaves_ink(face, each) for face, each in faces)


def _drawable(cluster: str) -> str:
    """As much of a cluster as some one font has."""
    while cluster and not _face_for(cluster, FALLBACKS):
        cluster = cluster[:-1]
    return cluster


def _reads_backwards(text: str, otherwise: bool) -> bool:
    """Whether the first letter, if there is one, is of a script that runs from right to left."""
    letters = (each for each in text if each.isalpha())
    return next((unicodedata.bidirectional(each) in _RIGHT_TO_LEFT for each in letters), otherwise)
