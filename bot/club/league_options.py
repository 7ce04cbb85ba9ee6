"""The options of a league's matches, as its organiser types them."""

import re
from typing import NamedTuple

from bot.referee.decks import pools
from bot.referee.errors import Refusal
from bot.referee.seating.options import CARDS, DECKS, STARTERS, set_game_option
from bot.referee.server_sets import STANDARD
from games.engine import AnyGame, BadSetup
from games.engine.options import PRESET, one_of
from games.engine.wording import quoted

_BETWEEN_OPTIONS = re.compile(r"[,;\s]+")
_CARDS = re.compile(rf"\b{CARDS}\s*[=:]\s*([^;]+)", re.IGNORECASE)
"""A set's name may have spaces in it, so only a semicolon ends it."""


class LeagueOptions(NamedTuple):
    game: dict[str, str]
    starters_only: bool
    cards: str


def choices(game: AnyGame) -> dict[str, list[str]]:
    """Each option's values."""
    own = {name: list(game.options.choices(name)) for name in game.options.model_fields}
    return {DECKS: ["any", STARTERS], **own} if game.name in pools() else own


def read(game: AnyGame, typed: str) -> LeagueOptions:
    """Such as "ages=2, ravenloft: on"."""
    cards = next(iter(_CARDS.findall(typed)), STANDARD)
    typed = _CARDS.sub("", typed)
    words = [each for each in _BETWEEN_OPTIONS.split(re.sub("[=:]", " ", typed)) if each]
    if len(words) % 2:
        raise Refusal(f"Give each option with its value, as name=value. {quoted(typed)} does not.")
    chosen, starters_only, known = dict(game.lobby_options), False, choices(game)
    try:
        given = [
            (one_of("option", name, known), word)
            for name, word in zip(words[::2], words[1::2], strict=True)
        ]
        # The preset goes first, or it would undo the switches beside it.
        for name, word in sorted(given, key=lambda each: each[0] != PRESET):
            if name in game.options.model_fields:
                set_game_option(game, chosen, name, word)
            else:
                starters_only = one_of(f"value of {name}", word, known[name]) == STARTERS
    except BadSetup as error:
        raise Refusal(str(error)) from None
    return LeagueOptions(chosen, starters_only, cards)
