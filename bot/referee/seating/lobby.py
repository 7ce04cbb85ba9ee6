"""Before play: who sits where, under which options, and how the dice are cut."""

import secrets
from functools import partial
from typing import NamedTuple

from bot.referee.caller import Caller
from bot.referee.decks import RANDOM_PICK
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import LobbyChanged
from bot.referee.seating import limits, picks
from bot.referee.time_parsing import read_hours
from games import GAMES, Table
from games.engine import AnyGame, Seat
from games.engine.computer import Level
from games.engine.dice import cut_from, key_from
from games.engine.options import one_of
from games.engine.wording import count, quoted, squash
from storage import EntryKind, Match, SeatHolder, Status, Store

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
        chairs=[SeatHolder(user_id=caller.user_id, name=caller.name)],
    )


def reopen(change: MatchChange, host_id: int | None) -> Match:
    """Have a lobby follow the match. Its players' decks may have changed during play."""
    successor = change.successor = _reopened(change, host_id)

    async def check_decks(store: Store) -> None:
        decks = await store.decks.at_table(change.match.id, successor.game)
        picks.mark_unfit(successor.holders, decks)

    change.writes.append(check_decks)
    return successor


def recheck_decks(change: MatchChange) -> None:
    match = change.match
    if match.status is Status.LOBBY:
        picks.mark_unfit(match.holders, change.decks)
        if match.holders != change.stored.holders:
            change.post(LobbyChanged())


def _reopened(change: MatchChange, host_id: int | None) -> Match:
    """A lobby with a match's seats and options, under a new seed that nobody has cut."""
    old = change.match
    people = [holder.user_id for holder in old.holders if holder.user_id]
    if not people:
        raise Refusal("No person has a seat in this match, so nobody could start it again.")
    usual = picks.picks_in(change.game)
    return Match(
        **old.model_dump(include={"guild_id", "channel_id", "parent_id", "game", "deadline_hours"}),
        options=old.options,
        host_id=host_id if host_id in people else people[0],
        seed=secrets.token_bytes(SEED_BYTES),
        opened_at=change.now,
        chairs=[
            SeatHolder(
                **holder.model_dump(include={"user_id", "name", "level", "deck_id"}),
                pick=holder.pick if holder.pick in usual else None,
            )
            for holder in old.holders
            if holder.user_id or holder.level
        ],
    )


def rematch(change: MatchChange, caller: Caller) -> None:
    if change.match.live:
        raise Refusal("This match is not over yet.")
    if change.match.seat_of(caller.user_id) is None:
        raise Refusal("A rematch is for one of the players to ask. Open your own with /match new.")
    reopen(change, caller.user_id)


def join(change: MatchChange, caller: Caller) -> Seat:
    _check_open(change)
    if change.match.seat_of(caller.user_id) is not None:
        raise Refusal("You already have a seat in this match.")
    _add_holder(change, SeatHolder(user_id=caller.user_id, name=caller.name))
    change.match.watchers = [each for each in change.match.watchers if each != caller.user_id]
    change.add_to_thread(caller.user_id)
    return _visit(change, caller)


def leave(change: MatchChange, caller: Caller) -> None:
    if change.match.status is Status.PLAYING:
        raise Refusal("The match has started. To give it up, use /match concede.")
    _check_open(change)
    remove(change, change.seat_of(caller.user_id))


def remove(change: MatchChange, seat: Seat) -> None:
    """Free a seat. The next person becomes host, and the last one out closes the lobby."""
    match = change.match
    del match.holders[seat]
    people = [holder.user_id for holder in match.holders if holder.user_id]
    if not people:
        change.end(Status.CALLED_OFF)
        return
    if match.host_id not in people:
        match.host_id = people[0]
    picks.mark_unfit(match.holders, [each for each in change.decks if each.user_id in people])
    change.post(LobbyChanged())


def set_option(change: MatchChange, caller: Caller, option: str, value: str) -> tuple[str, str]:
    """Returns the option and its value as they are properly spelt."""
    _visit_as_host(change, caller, "change its options")
    kind = change.game.options
    option = one_of("option", option, [*kind.model_fields, DEADLINE])
    if option == DEADLINE:
        change.match.deadline_hours = _read_deadline(value)
        return option, deadline_word(change.match.deadline_hours)
    word = kind.read({**change.match.options, option: value}).word(option)
    change.match.options[option] = word
    return option, word


def pick(change: MatchChange, caller: Caller, choice: str) -> str | None:
    holder = change.match.holders[_visit(change, caller)]
    return picks.choose(change, holder, caller.user_id, choice)


def cut(change: MatchChange, caller: Caller, phrase: str) -> str:
    if change.match.status is Status.PLAYING:
        raise Refusal("The dice were cut when the match started, and cannot change now.")
    holder = change.match.holders[_visit(change, caller)]
    holder.cut, holder.cut_chosen = cut_from(phrase), True
    return holder.cut


def add_computer(
    change: MatchChange, caller: Caller, level: str = Level.NORMAL, choice: str = RANDOM_PICK
) -> None:
    _visit_as_host(change, caller, "add a computer player")
    holder = SeatHolder(level=one_of("level", level, Level))
    picks.choose(change, holder, caller.user_id, choice)
    _add_holder(change, holder)


def remove_computer(change: MatchChange, caller: Caller) -> None:
    _visit_as_host(change, caller, "remove a computer player")
    holders = change.match.holders
    computers = [seat for seat, holder in enumerate(holders) if holder.level]
    if not computers:
        raise Refusal("There is no computer player in this lobby.")
    del holders[computers[-1]]


def start(change: MatchChange, caller: Caller) -> None:
    _visit_as_host(change, caller, "start it")
    match, game = change.match, change.game
    if len(match.holders) < game.players[0]:
        raise Refusal(
            f"{game.title} needs at least {game.players[0]} players. "
            "Wait for someone to join, or use /match add-computer."
        )
    guided = any(holder.taught is not None for holder in match.holders)
    if any(holder.level for holder in match.holders) and not guided:
        change.writes.append(partial(limits.check_room_for_a_computer, user_id=caller.user_id))
        change.cap_lock = f"computers of {caller.user_id}"
    key = key_from(match.seed, [holder.cut for holder in match.holders])
    picks.freeze(change)
    chosen = [holder.pick for holder in match.holders]
    change.table = Table.start(game, len(chosen), key, match.options, chosen)
    match.status = Status.PLAYING
    match.card_set, match.rules_version = change.content.digest, game.version
    change.record(EntryKind.START)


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


def _check_open(change: MatchChange) -> None:
    change.check_live()
    if change.match.status is not Status.LOBBY:
        raise Refusal("The match has already started. See it with /play.")


def _visit(change: MatchChange, caller: Caller) -> Seat:
    """Whatever a player does in the lobby cuts the dice afresh, unless they gave a phrase."""
    _check_open(change)
    seat = change.seat_of(caller.user_id)
    holder = change.match.holders[seat]
    if not holder.cut_chosen:
        holder.cut = cut_from(str(caller.request_id))
    change.post(LobbyChanged())
    return seat


def _visit_as_host(change: MatchChange, caller: Caller, action: str) -> None:
    _check_open(change)
    match = change.match
    if caller.user_id != match.host_id:
        host = next(holder.name for holder in match.holders if holder.user_id == match.host_id)
        raise Refusal(f"Only the match's host, {host}, can {action}.")
    _visit(change, caller)


def _add_holder(change: MatchChange, holder: SeatHolder) -> None:
    game = change.game
    if len(change.match.holders) >= game.players[-1]:
        raise Refusal(f"The lobby is full: {game.title} takes at most {game.players[-1]} players.")
    change.match.holders.append(holder)
