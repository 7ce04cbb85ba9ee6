"""Every game's rulebook, to read by the page or to search."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from bot.referee.errors import Refusal
from bot.referee.lookup.search_terms import stems, terms
from games import GAMES
from games.engine.guide import Section, sections_of
from games.engine.wording import closest, quoted, squash


class Page(NamedTuple):
    game: str
    number: int
    section: Section


class Hit(NamedTuple):
    page: Page
    on_topic: bool
    """Whether the page is about all that was asked, and does not only mention it."""


class _Rank(NamedTuple):
    """Each field counts only where those before it are equal."""

    in_own_game: bool
    by_heading: bool
    words_held: int
    topics: int
    defined: int
    mentions: int


@cache
def pages_of(game: str) -> Sequence[Page]:
    return tuple(Page(game, *each) for each in enumerate(sections_of(GAMES[game].rulebook)))


def number_of(game: str, heading: str | None) -> int:
    return next((page.number for page in pages_of(game) if page.section.heading == heading), 0)


def search(games: Sequence[str], typed: str, own: str | None = None) -> list[Hit]:
    """The pages that answer a question, the best first, and those of a match's `own` game before.

    A page answers if it holds every word, or is about any of them.
    """
    wanted, hits = terms(typed), []
    for page in (page for game in games for page in pages_of(game)):
        topics, defined, mentions = _words_of(page)
        held = wanted & (topics | mentions.keys())
        if wanted & topics or (wanted and held == wanted):
            rank = _Rank(
                in_own_game=page.game == own and 2 * len(held) >= len(wanted),
                by_heading=squash(page.section.heading) == squash(typed),
                words_held=len(held),
                topics=len(wanted & topics),
                defined=len(wanted & defined),
                mentions=sum(mentions[word] for word in wanted),
            )
            hits.append((rank, Hit(page, on_topic=wanted <= topics)))
    return [hit for _rank, hit in sorted(hits, key=itemgetter(0), reverse=True)]


def nothing_found(games: Sequence[str], typed: str) -> Refusal:
    vocabulary = {word for game in games for word in GAMES[game].rulebook.lower().split()}
    guess = closest(typed, sorted(filter(str.isalpha, vocabulary)))
    advice = f"Did you mean “{guess}”?" if guess else "Try fewer words, or /card for a card."
    return Refusal(f"No part of the rules mentions {quoted(typed)}. {advice}")


@cache
def _words_of(page: Page) -> tuple[set[str], set[str], Counter[str]]:
    """What a page is about, what it defines in bold, and how often it uses each word."""
    guide, (heading, markdown) = GAMES[page.game].guide, page.section
    verbs = [verb for verb, lesson in guide.lessons.items() if lesson.section == heading]
    topics = " ".join([heading, *verbs, guide.index.get(heading, "")])
    bold = " ".join(re.findall(r"\*\*(.+?)\*\*", markdown))
    return set(stems(topics)), set(stems(bold)), Counter(stems(markdown))
