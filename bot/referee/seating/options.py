"""What a host can set: the game's own options, the deadline, and the match's other terms."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.referee.decks import pools
from bot.referee.errors import Refusal
from bot.referee.time_parsing import read_hours
from games import GAMES
from games.engine import AnyGame
from games.engine.computer import Level, levels_of
from games.engine.content import released_digests
from games.engine.options import PRESET, one_of
from games.engine.wording import count, quoted, squash
from storage import Match
from storage.terms import Lateness

DEADLINE, LATE, RATED, DECKS, AUTO_START = "deadline", "late", "rated", "decks", "autostart"
COMPUTER = "computer"
CARDS = "cards"
"""Set by `lobby.set_cards`, since its values are in the database."""
OFF, ON, STARTERS = "off", "on", "starters"
USUAL_DEADLINES = (24, 48, 72, 168)
_MOST_CHOICES_ON_SHOW = 5
_LONGEST_DEADLINE = 30 * 24
_MEANS_OFF, _MEANS_ON = ("off", "none", "no", "false", "0"), ("on", "yes", "true")


class Setting(NamedTuple):
    word: str
    choices: list[str]
    description: str
    tucked_away: bool = False
    """Whether the lobby offers it only to whoever asks for more options."""
    shown: bool = True
    """Whether the lobby names it. What is tucked away is named once it has been changed."""


def options_of(match: Match) -> dict[str, Setting]:
    """By name. A game's own option keeps its name, even if one of the terms has the same."""
    own = dict(_game_options(match))
    return own | {name: setting for name, setting in _terms(match) if name not in own}


def words_on_show(match: Match) -> dict[str, str]:
    """By option. A match with an earlier release's cards keeps that release's rules too."""
    words = {name: each.word for name, each in options_of(match).items() if each.shown}
    content = GAMES[match.game].content
    earlier = released_digests(content.package) - {content.shipped().digest}
    if PRESET in words and match.card_set in earlier:
        chosen = f"{words[PRESET]}, " if PRESET in match.options else ""
        words[PRESET] = f"{chosen}as in an earlier release"
    return words


def set_option(match: Match, option: str, value: str) -> tuple[str, str]:
    """Returns the option and its value as they are properly spelt."""
    game, offered = GAMES[match.game], options_of(match)
    option = one_of("option", option, offered)
    if option in game.options.model_fields:
        set_game_option(game, match.options, option, value)
    elif option == DEADLINE:
        match.deadline_hours = read_deadline(value)
    else:
        word = OFF if squash(value) in _MEANS_OFF else ON if squash(value) in _MEANS_ON else value
        choices = offered[option].choices
        _set_term(
            match, option, one_of(f"value of {option}", word if word in choices else value, choices)
        )
    return option, options_of(match)[option].word


def set_game_option(game: AnyGame, chosen: dict[str, str], option: str, value: str) -> None:
    """A preset sets every house rule, whichever had been switched by itself."""
    word = game.options.read({**chosen, option: value}).word(option)
    for switch in game.options.switches() if option == PRESET else ():
        chosen.pop(switch, None)
    chosen[option] = word


def deadline_word(hours: int | None) -> str:
    if hours is None:
        return OFF
    return count(hours // 24, "day") if hours % 24 == 0 else count(hours, "hour")


def read_deadline(typed: str) -> int | None:
    if squash(typed) in _MEANS_OFF:
        return None
    hours = read_hours(typed) or read_hours(f"{typed} hours")
    if not hours or hours > _LONGEST_DEADLINE:
        raise Refusal(
            f"A deadline is off, or from 1 hour to {deadline_word(_LONGEST_DEADLINE)}, "
            f"such as “36 hours” or “3 days”. {quoted(typed)} is neither."
        )
    return hours


def _game_options(match: Match) -> Iterator[tuple[str, Setting]]:
    kind = GAMES[match.game].options
    current = kind.read(match.options)
    for name, field in kind.model_fields.items():
        choices, applies = list(kind.choices(name)), current.applies(name)
        if name in kind.switches():
            usual, changed = False, name in current.departures()
        else:
            usual = applies and len(choices) <= _MOST_CHOICES_ON_SHOW
            changed = getattr(current, name) != field.default
        about, shown = field.description or "", usual or (applies and changed)
        yield name, Setting(current.word(name), choices, about, not usual, shown)


def _terms(match: Match) -> Iterator[tuple[str, Setting]]:
    terms, timed = match.terms, match.deadline_hours is not None
    usual = [OFF, *map(deadline_word, USUAL_DEADLINES)]
    about = "How long a move may take before the others choose what to do."
    yield DEADLINE, Setting(deadline_word(match.deadline_hours), usual, about)

    about = "After a missed deadline the others decide, or they may also claim the win."
    choices = [Lateness.ASK.value, Lateness.CLAIM.value]
    yield LATE, Setting(terms.late, choices, about, not timed, terms.late is not Lateness.ASK)

    if match.game in pools():
        about = "Whether players may bring decks of their own, or only starters."
        word = STARTERS if terms.starters_only else "any"
        yield DECKS, Setting(word, ["any", STARTERS], about, True, terms.starters_only)

    about = "How well the computer plays, also when it stands in for someone."
    choices = [*map(str, levels_of(GAMES[match.game]))]
    seated = [each.level for each in match.holders if each.level]
    word, changed = [terms.computer, *seated][-1], terms.computer != Level.NORMAL
    yield COMPUTER, Setting(word, choices, about, not seated, changed and word == terms.computer)

    if not terms.arranged:
        about = "Whether the result changes the players' ratings. Never with a computer."
        yield RATED, Setting(ON if terms.rated else OFF, [OFF, ON], about, True, shown=False)

        about = "The match starts by itself once this many seats are full."
        choices = [OFF, *map(str, GAMES[match.game].players)]
        yield AUTO_START, Setting(str(terms.auto_start or OFF), choices, about, True, shown=False)


def _set_term(match: Match, option: str, word: str) -> None:
    terms = match.terms
    if option == LATE:
        terms.late = Lateness(word)
    elif option == RATED:
        terms.rated = word == ON
    elif option == COMPUTER:
        terms.computer = word
        for holder in match.holders:
            holder.level = holder.level and word
    elif option == AUTO_START:
        terms.auto_start = None if word == OFF else int(word)
    else:
        terms.starters_only = word == STARTERS
