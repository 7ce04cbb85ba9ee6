"""The README, the docs and the rulebooks agree with the project."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.commands import every_command
from bot.demo.clock import Clock
from tools import command_reference

ROOT = Path(__file__).parents[2]
DOCS = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", *DOCS, *sorted(ROOT.glob("games/**/rulebook.md"))]


def text_of(page):
    return page.read_text("utf-8")


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def targets_in(page):
    links = re.findall(r'\]\(([^)\s]+)\)|src="([^"]+)"', text_of(page))
    for file, _, anchor in ((link or image).partition("#") for link, image in links):
        if "://" not in file:
            yield (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_resolves(page):
    for target, anchor in targets_in(page):
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)


def test_the_readme_leads_to_every_doc_and_every_picture_is_shown():
    assert set(DOCS) <= {target for target, _ in targets_in(ROOT / "README.md")}
    linked = {target for page in PAGES for target, _ in targets_in(page)}
    assert set(ROOT.glob("docs/images/*")) - linked == set()


def test_every_slash_command_that_is_named_exists():
    groups = {each.name: each for each in [*every_command(), Clock().skip_command()]}
    pages = [page for page in PAGES if page.name != "adding-a-game.md"]
    for name, word in re.findall(r"`/(\w+)(?: ([a-z-]+)(?=[` ]))?", "".join(map(text_of, pages))):
        assert name in groups or name in ("etc", "var", "opt", "data")
        if word and isinstance(groups.get(name), app_commands.Group):
            assert groups[name].get_command(word), f"/{name} {word}"


def test_the_command_reference_is_up_to_date():
    assert text_of(command_reference.PAGE) == command_reference.page()
