"""Follows docs/adding-a-game.md in a copy of the project, for its test and its picture."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/adding-a-game.md"
_COPIED = ("bot", "games", "renders", "storage", "tests")
_BLOCK = re.compile(r"^`(\S+)`\n\n```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page: Path = PAGE) -> list[tuple[str, str, str]]:
    """Each block's file, language and text."""
    return _BLOCK.findall(page.read_text("utf-8"))


def follow(folder: Path, page: Path = PAGE) -> None:
    for name in _COPIED:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("fixtures"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    for name, language, text in blocks(page):
        file = folder / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(_patched(file, text) if language == "diff" else text, "utf-8")


def _patched(file: Path, diff: str) -> str:
    lines = diff.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if not line.startswith("+"))
    return file.read_text("utf-8").replace(before, "".join(line[1:] for line in lines))
