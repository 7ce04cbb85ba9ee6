"""What every autocomplete shares: narrowing by what was typed, and Discord's limits."""

import asyncio
import functools
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping
from itertools import islice
from typing import Any, TypeAlias

from discord.app_commands import Choice

from bot.client import Interaction
from bot.interactions.request import Request
from bot.referee import MatchFault, Refusal
from bot.ui.base import limits
from bot.ui.base.limits import clip
from games import GAMES
from games.engine.decks import Pool
from games.engine.wording import closest, lookup, quoted, squash
from storage import Outage

_GLOSS = " — "
_PATIENCE = 1.7
_MOST_ON_THE_LOOP = 200
"""Values to narrow down. A server's own sets may have thousands of cards."""

GAME_CHOICES = [Choice(name=game.title, value=name) for name, game in GAMES.items()]
CARD_GAME_CHOICES = [each for each in GAME_CHOICES if issubclass(GAMES[each.value].content, Pool)]

Completer: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def completing(offer: Callable[[Request, str], Awaitable[Mapping[str, str]]]) -> Completer:
    """Make an autocomplete from a function that gives values, each with a few words on it."""

    @functools.wraps(offer)
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        offered = await _in_time(offer(Request(interaction), typed))
        if len(offered) > _MOST_ON_THE_LOOP:
            return await asyncio.to_thread(_fitting, offered, typed)
        return _fitting(offered, typed)

    return complete


def _fitting(offered: Mapping[str, str], typed: str) -> list[Choice[str]]:
    words = [squash(word) for word in value_of(typed).rpartition(";")[2].split()]
    fitting = (
        choice(value, gloss)
        for value, gloss in offered.items()
        if len(value) <= limits.CHOICE_TEXT
        and all(word in squash(value.rpartition(";")[2] + gloss) for word in words)
    )
    return list(islice(fitting, limits.CHOICES))


def choice(value: str, gloss: str) -> Choice[str]:
    label = f"{value}{_GLOSS}{gloss}" if gloss else value
    return Choice(name=clip(label, limits.CHOICE_TEXT), value=value)


async def _in_time(offer: Awaitable[Mapping[str, str]]) -> Mapping[str, str]:
    """Autocomplete cannot be deferred, so a slow answer is given up for an empty one."""
    try:
        return await asyncio.wait_for(asyncio.shield(_unless_refused(offer)), _PATIENCE)
    except TimeoutError:
        return {}


async def _unless_refused(offer: Awaitable[Mapping[str, str]]) -> Mapping[str, str]:
    try:
        return await offer
    except (Refusal, MatchFault, Outage):
        return {}


def value_of(submitted: str) -> str:
    """Discord sometimes submits a suggestion's whole label in place of its value."""
    return ";".join(part.partition(_GLOSS)[0] for part in submitted.split(";"))


def name_among(noun: str, submitted: str, names: Collection[str]) -> str:
    """Find the name that was submitted, or refuse with the nearest."""
    typed = value_of(submitted)
    found = lookup(typed, names)
    if found is None:
        guess = closest(typed, names)
        advice = f" Did you mean {guess}?" if guess else ""
        raise Refusal(f"There is no {noun} called {quoted(typed)}.{advice}")
    return found
