"""Every game's rulebook, to read by the page or to search."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.referee.errors import Refusal
from games import GAMES
from games.engine.guide import Section, sections_of
from games.engine.wording import closest, quoted, squash

_SMALL_WORDS = re.compile(r"a|an|and|can|do|does|how|i|is|it|my|of|the|to|what|when|why")


class Page(NamedTuple):
    game: str
    number: int
    section: Section


@cache
def pages_of(game: str) -> Sequence[Page]:
    return tuple(Page(game, *each) for each in enumerate(sections_of(GAMES[game].rulebook)))


def number_of(game: str, heading: str | None) -> int:
    return next((page.number for page in pages_of(game) if page.section.heading == heading), 0)


def search(games: Sequence[str], typed: str) -> list[Page]:
    """The pages that hold every word: by game in the order given, and then the most telling."""
    pages = [page for game in games for page in pages_of(game)]
    every = [squash(word.strip("?!,.")) for word in typed.split()]
    words = [word.removesuffix("s") for word in every if not _SMALL_WORDS.fullmatch(word)] or every

    def rank(page: Page) -> tuple[bool, int, int, int]:
        heading, text = map(squash, page.section)
        in_heading, mentions = (sum(map(each.count, words)) for each in (heading, text))
        return heading != squash(typed), games.index(page.game), -in_heading, -mentions

    found = [page for page in pages if all(word in squash(page.section.markdown) for word in words)]
    if not found:
        vocabulary = {word for page in pages for word in page.section.markdown.lower().split()}
        guess = closest(typed, sorted(filter(str.isalpha, vocabulary)))
        advice = f"Did you mean “{guess}”?" if guess else "Try fewer words, or /card for a card."
        raise Refusal(f"No part of the rules mentions {quoted(typed)}. {advice}")
    return sorted(found, key=rank)
