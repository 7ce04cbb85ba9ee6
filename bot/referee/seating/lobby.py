"""Before play: who sits where, under which options, and how the dice are cut."""

import secrets
from typing import NamedTuple

from bot.referee.caller import Caller
from bot.referee.decks import RANDOM_PICK
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
from bot.referee.match.notifications import LobbyChanged
from bot.referee.seating import picks
from bot.referee.time_parsing import read_hours
from games import GAMES, Table
from games.engine import AnyGame, Seat
from games.engine.computer import Level
from games.engine.dice import cut_from, key_from
from games.engine.options import one_of
from games.engine.wording import count, quoted, squash
from storage import Chair, EntryKind, Match, Status

SEED_BYTES = 32
DEADLINE = "deadline"
_USUAL_DEADLINES = (None, 24, 48, 72, 168)
_LONGEST_DEADLINE = 30 * 24


class Setting(NamedTuple):
    word: str
    choices: list[str]
    description: str


def new_match(caller: Caller, game: AnyGame, now: float) -> Match:
    """A lobby with its host seated. The host has no cut yet, not having seen the commitment."""
    return Match(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        game=game.name,
        host_id=caller.user_id,
        seed=secrets.token_bytes(SEED_BYTES),
        opened_at=now,
        chairs=[Chair(user_id=caller.user_id, name=caller.name)],
    )


def reopened(sitting: Sitting, host_id: int | None) -> Match:
    """A lobby with a match's seats and options, under a new seed that nobody has cut."""
    old = sitting.match
    people = [chair.user_id for chair in old.chairs if chair.user_id]
    if not people:
        raise Refusal("No person has a seat in this match, so nobody could start it again.")
    usual = picks.picks_in(sitting.game)
    return Match(
        **old.model_dump(include={"guild_id", "channel_id", "parent_id", "game", "deadline_hours"}),
        options=old.options,
        host_id=host_id if host_id in people else people[0],
        seed=secrets.token_bytes(SEED_BYTES),
        opened_at=sitting.now,
        chairs=[
            Chair(
                **chair.model_dump(include={"user_id", "name", "level", "deck_id"}),
                pick=chair.pick if chair.pick in usual else None,
            )
            for chair in old.chairs
            if chair.user_id or chair.level
        ],
    )


def rematch(sitting: Sitting, caller: Caller) -> None:
    if sitting.match.live:
        raise Refusal("This match is not over yet.")
    if sitting.match.seat_of(caller.user_id) is None:
        raise Refusal("A rematch is for one of the players to ask. Open your own with /match new.")
    sitting.successor = reopened(sitting, caller.user_id)


def join(sitting: Sitting, caller: Caller) -> Seat:
    _check_open(sitting)
    if sitting.match.seat_of(caller.user_id) is not None:
        raise Refusal("You already have a seat in this match.")
    _add_chair(sitting, Chair(user_id=caller.user_id, name=caller.name))
    sitting.match.watchers = [each for each in sitting.match.watchers if each != caller.user_id]
    return _visit(sitting, caller)


def leave(sitting: Sitting, caller: Caller) -> None:
    if sitting.match.status is Status.PLAYING:
        raise Refusal("The match has started. To give it up, use /match concede.")
    _check_open(sitting)
    remove(sitting, sitting.seat_of(caller.user_id))


def remove(sitting: Sitting, seat: Seat) -> None:
    """Free a seat. The next person becomes host, and the last one out closes the lobby."""
    match = sitting.match
    del match.chairs[seat]
    people = [chair.user_id for chair in match.chairs if chair.user_id]
    if not people:
        sitting.end(Status.CALLED_OFF)
        return
    if match.host_id not in people:
        match.host_id = people[0]
    sitting.post(LobbyChanged())


def set_option(sitting: Sitting, caller: Caller, option: str, value: str) -> tuple[str, str]:
    """Returns the option and its value as they are properly spelt."""
    _visit_as_host(sitting, caller, "change its options")
    kind = sitting.game.options
    option = one_of("option", option, [*kind.model_fields, DEADLINE])
    if option == DEADLINE:
        sitting.match.deadline_hours = _read_deadline(value)
        return option, deadline_word(sitting.match.deadline_hours)
    word = kind.read({**sitting.match.options, option: value}).word(option)
    sitting.match.options[option] = word
    return option, word


def pick(sitting: Sitting, caller: Caller, choice: str) -> str | None:
    chair = sitting.match.chairs[_visit(sitting, caller)]
    return picks.choose(sitting, chair, caller.user_id, choice)


def cut(sitting: Sitting, caller: Caller, phrase: str) -> str:
    if sitting.match.status is Status.PLAYING:
        raise Refusal("The dice were cut when the match started, and cannot change now.")
    chair = sitting.match.chairs[_visit(sitting, caller)]
    chair.cut, chair.cut_chosen = cut_from(phrase), True
    return chair.cut


def add_computer(
    sitting: Sitting, caller: Caller, level: str = Level.NORMAL, choice: str = RANDOM_PICK
) -> None:
    _visit_as_host(sitting, caller, "add a computer player")
    chair = Chair(level=one_of("level", level, Level))
    picks.choose(sitting, chair, caller.user_id, choice)
    _add_chair(sitting, chair)


def remove_computer(sitting: Sitting, caller: Caller) -> None:
    _visit_as_host(sitting, caller, "remove a computer player")
    chairs = sitting.match.chairs
    computers = [seat for seat, chair in enumerate(chairs) if chair.level]
    if not computers:
        raise Refusal("There is no computer player in this lobby.")
    del chairs[computers[-1]]


def start(sitting: Sitting, caller: Caller) -> None:
    _visit_as_host(sitting, caller, "start it")
    match, game = sitting.match, sitting.game
    if len(match.chairs) < game.players[0]:
        raise Refusal(
            f"{game.title} needs at least {game.players[0]} players. "
            "Wait for someone to join, or use /match add-computer."
        )
    key = key_from(match.seed, [chair.cut for chair in match.chairs])
    picks.freeze(sitting)
    chosen = [chair.pick for chair in match.chairs]
    sitting.table = Table.start(game, len(chosen), key, match.options, chosen)
    match.status = Status.PLAYING
    match.card_set, match.rules_version = sitting.content.digest, game.version
    sitting.record(EntryKind.START)


def options_of(match: Match) -> dict[str, Setting]:
    """The game's options and the deadline, by name."""
    kind = GAMES[match.game].options
    current = kind.read(match.options)
    settings = {
        name: Setting(current.word(name), list(kind.choices(name)), field.description or "")
        for name, field in kind.model_fields.items()
    }
    usual = [deadline_word(hours) for hours in _USUAL_DEADLINES]
    about = "How long a move may take before the others choose what to do."
    return {**settings, DEADLINE: Setting(deadline_word(match.deadline_hours), usual, about)}


def deadline_word(hours: int | None) -> str:
    if hours is None:
        return "off"
    return count(hours // 24, "day") if hours % 24 == 0 else count(hours, "hour")


def _read_deadline(typed: str) -> int | None:
    if squash(typed) in ("off", "none", "no", "0"):
        return None
    hours = read_hours(typed) or read_hours(f"{typed} hours")
    if not hours or hours > _LONGEST_DEADLINE:
        raise Refusal(
            f"A deadline is off, or from 1 hour to {deadline_word(_LONGEST_DEADLINE)}, "
            f"such as “36 hours” or “3 days”. {quoted(typed)} is neither."
        )
    return hours


def _check_open(sitting: Sitting) -> None:
    sitting.check_live()
    if sitting.match.status is not Status.LOBBY:
        raise Refusal("The match has already started. See it with /play.")


def _visit(sitting: Sitting, caller: Caller) -> Seat:
    """Whatever a player does in the lobby cuts the dice afresh, unless they gave a phrase."""
    _check_open(sitting)
    seat = sitting.seat_of(caller.user_id)
    chair = sitting.match.chairs[seat]
    if not chair.cut_chosen:
        chair.cut = cut_from(str(caller.request_id))
    sitting.post(LobbyChanged())
    return seat


def _visit_as_host(sitting: Sitting, caller: Caller, deed: str) -> None:
    _check_open(sitting)
    match = sitting.match
    if caller.user_id != match.host_id:
        host = next(chair.name for chair in match.chairs if chair.user_id == match.host_id)
        raise Refusal(f"Only the match's host, {host}, can {deed}.")
    _visit(sitting, caller)


def _add_chair(sitting: Sitting, chair: Chair) -> None:
    game = sitting.game
    if len(sitting.match.chairs) >= game.players[-1]:
        raise Refusal(f"The lobby is full: {game.title} takes at most {game.players[-1]} players.")
    sitting.match.chairs.append(chair)
