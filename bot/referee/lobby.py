"""Before play: who sits where, under which options, and how the dice are cut."""

import secrets

from bot.referee.letters import LobbyChanged
from bot.referee.people import Caller
from bot.referee.refusal import Refusal
from bot.referee.sitting import Sitting
from games import Table
from games.engine import AnyGame, Seat
from games.engine.computer import Level
from games.engine.dice import cut_from, key_from
from games.engine.options import one_of
from games.engine.wording import squash
from storage import Chair, EntryKind, Match, Status

SEED_BYTES = 32
RANDOM_PICK = "random"


def new_match(caller: Caller, game: AnyGame, now: float) -> Match:
    """A lobby with its host seated. The host has no cut yet, not having seen the commitment."""
    return Match(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        game=game.name,
        host_id=caller.user_id,
        seed=secrets.token_bytes(SEED_BYTES),
        opened_at=now,
        chairs=[Chair(user_id=caller.user_id, name=caller.name)],
    )


def join(sitting: Sitting, caller: Caller) -> Seat:
    _check_open(sitting)
    if sitting.match.seat_of(caller.user_id) is not None:
        raise Refusal("You already have a seat in this match.")
    _add_chair(sitting, Chair(user_id=caller.user_id, name=caller.name))
    return _visit(sitting, caller)


def leave(sitting: Sitting, caller: Caller) -> None:
    """Give up a seat. The next person becomes host, and the last one out closes the lobby."""
    match = sitting.match
    if match.status is Status.PLAYING:
        raise Refusal("The match has started. To give it up, use /match concede.")
    del match.chairs[_visit(sitting, caller)]
    people = [chair.user_id for chair in match.chairs if chair.user_id]
    if not people:
        sitting.end(Status.CALLED_OFF)
    elif match.host_id not in people:
        match.host_id = people[0]


def set_option(sitting: Sitting, caller: Caller, option: str, value: str) -> tuple[str, str]:
    """Returns the option and its value as they are properly spelt."""
    _visit_as_host(sitting, caller, "change its options")
    kind = sitting.game.options
    option = one_of("option", option, kind.model_fields)
    word = kind.read({**sitting.match.options, option: value}).word(option)
    sitting.match.options[option] = word
    return option, word


def pick(sitting: Sitting, caller: Caller, choice: str) -> str | None:
    chair = sitting.match.chairs[_visit(sitting, caller)]
    chair.pick = _read_pick(sitting, choice)
    return chair.pick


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
    _add_chair(
        sitting, Chair(level=one_of("level", level, Level), pick=_read_pick(sitting, choice))
    )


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
    picks = [chair.pick for chair in match.chairs]
    sitting.table = Table.start(game, len(picks), key, match.options, picks)
    match.status = Status.PLAYING
    match.card_set, match.rules_version = sitting.content.digest, game.version
    sitting.record(EntryKind.START)


def picks_in(game: AnyGame) -> dict[str, str]:
    """What a seat may pick, each with a line about it."""
    return {**game.content.shipped().picks(), RANDOM_PICK: "Leave it to the dice."}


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


def _read_pick(sitting: Sitting, choice: str) -> str | None:
    return None if squash(choice) == RANDOM_PICK else sitting.game.read_pick(choice)
