"""Before play: who sits where, under which options, and how the dice are cut."""

import secrets
from functools import partial
from typing import Any

from bot.referee.caller import Caller
from bot.referee.decks import RANDOM_PICK
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.notifications import Joined, LobbyChanged, Mention
from bot.referee.results import verdicts
from bot.referee.seating import limits, options, own_cards, picks
from games import Table
from games.engine import AnyGame, Seat
from games.engine.computer import levels_of
from games.engine.dice import cut_from, key_from
from games.engine.options import one_of
from storage import EntryKind, Match, SeatHolder, Status
from storage.terms import Lateness

SEED_BYTES = 32


def new_match(caller: Caller, game: AnyGame, now: float) -> Match:
    """A lobby with its host seated. The host has no cut yet, not having seen the commitment."""
    return unopened(
        now,
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        game=game.name,
        options=dict(game.lobby_options),
        host_id=caller.user_id,
        chairs=[SeatHolder(user_id=caller.user_id, name=caller.name)],
    )


def unopened(now: float, **facts: Any) -> Match:
    """A lobby that is yet to be stored, under a new seed."""
    return Match(seed=secrets.token_bytes(SEED_BYTES), opened_at=now, **facts)


def recheck_decks(change: MatchChange) -> None:
    match = change.match
    if match.status is Status.LOBBY:
        picks.mark_unfit(match.holders, change.decks, change.content)
        if match.holders != change.stored.holders:
            change.post(LobbyChanged())


def join(change: MatchChange, caller: Caller) -> Seat:
    _check_open(change)
    match = change.match
    if match.seat_of(caller.user_id) is not None:
        raise Refusal("You already have a seat in this match.")
    if caller.user_id in match.former_holders:
        raise Refusal("You were removed from this lobby. Open your own with /match new.")
    _check_seats_can_change(change)
    _add_holder(change, SeatHolder(user_id=caller.user_id, name=caller.name))
    match.watchers = [each for each in match.watchers if each != caller.user_id]
    change.add_to_thread(caller.user_id)
    seat = _visit(change, caller)
    change.post(Joined(caller.user_id))
    return seat


def leave(change: MatchChange, caller: Caller) -> None:
    if change.match.status is Status.PLAYING:
        raise Refusal("The match has started. To give it up, use /match concede.")
    _check_open(change)
    seat = change.seat_of(caller.user_id)
    if change.match.terms.league_id:
        raise Refusal(
            "This is a league's match. Give it up with /match concede once it has started, "
            "or leave the league with /league leave."
        )
    remove(change, seat)


def kick(change: MatchChange, caller: Caller, user_id: int, *, as_host: bool = True) -> str:
    """Whoever is removed cannot join this lobby again. Returns their name."""
    match = change.match
    if match.status is Status.PLAYING:
        raise Refusal("The match has started. A moderator can give a seat away with /mod replace.")
    _check_open(change)
    if as_host:
        _visit_as_host(change, caller, "remove someone")
    _check_seats_can_change(change)
    if user_id == caller.user_id:
        raise Refusal("To give up your own seat, use /match leave.")
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal("They have no seat in this lobby.")
    name = change.names[seat]
    match.former_holders[user_id] = seat
    remove(change, seat)
    change.post(
        Mention((user_id,), f"you have been removed from the lobby for {change.game.title}.")
    )
    return name


def remove(change: MatchChange, seat: Seat) -> None:
    """Free a seat. The next person becomes host, and the last one out closes the lobby."""
    match = change.match
    leaver = match.holders.pop(seat).user_id
    if match.terms.arranged:
        verdicts.call_off(change, "the other player has left it", asked_by=leaver)
        return
    people = [holder.user_id for holder in match.holders if holder.user_id]
    if not people:
        change.end(Status.CALLED_OFF)
        return
    if match.host_id not in people:
        match.host_id = people[0]
    theirs = [each for each in change.decks if each.user_id in people]
    picks.mark_unfit(match.holders, theirs, change.content)
    change.post(LobbyChanged())


def set_option(change: MatchChange, caller: Caller, option: str, value: str) -> tuple[str, str]:
    """Returns the option and its value as they are properly spelt."""
    _visit_as_host(change, caller, "change its options")
    match = change.match
    before = options.options_of(match)
    name, word = options.set_option(match, option, value)
    if (name, word) == (options.RATED, options.ON) and match.set_version:
        raise Refusal("A match with this server's own cards is never rated.")
    if match.terms.starters_only:
        picks.drop(each for each in match.holders if each.deck_id)
    if word != before[name].word and (match.terms.arranged or _raises_the_stakes(match, name)):
        _tell_the_others(change, f"{name} is now {word}")
    return name, word


async def set_cards(change: MatchChange, caller: Caller, typed: str) -> str:
    """Choose one of the server's own sets, or the shipped cards. Returns the news, in words."""
    _visit_as_host(change, caller, "choose its cards")
    match = change.match
    was_rated, before = is_rated(match), change.content
    await own_cards.choose(change, typed)
    news = f"the cards are now {match.set_title or 'the standard ones'}"
    if was_rated != is_rated(match):
        news += f", so the match is {'not rated' if was_rated else 'rated again'}"
    if match.set_version != change.stored.set_version:
        if repick := own_cards.recheck_picks(change, before):
            news += f". {repick}"
        _tell_the_others(change, news)
    return news


def pick(change: MatchChange, caller: Caller, choice: str) -> str | None:
    """Where joining may start the match, a pick is also a way to join."""
    if change.match.terms.auto_start and change.match.seat_of(caller.user_id) is None:
        join(change, caller)
    holder = change.match.holders[_visit(change, caller)]
    return picks.choose(change, holder, caller.user_id, choice)


def cut(change: MatchChange, caller: Caller, phrase: str) -> str:
    if change.match.status is Status.PLAYING:
        raise Refusal("The dice were cut when the match started, and cannot change now.")
    holder = change.match.holders[_visit(change, caller)]
    holder.cut, holder.cut_chosen = cut_from(phrase), True
    return holder.cut


def add_computer(
    change: MatchChange, caller: Caller, level: str = "", choice: str = RANDOM_PICK
) -> None:
    _visit_as_host(change, caller, "add a computer player")
    _check_seats_can_change(change)
    level = level or change.match.terms.computer
    holder = SeatHolder(level=one_of("level", level, levels_of(change.game)))
    picks.choose(change, holder, caller.user_id, choice)
    _add_holder(change, holder)


def remove_computer(change: MatchChange, caller: Caller) -> None:
    _visit_as_host(change, caller, "remove a computer player")
    holders = change.match.holders
    computers = [seat for seat, holder in enumerate(holders) if holder.level]
    if not computers:
        raise Refusal("There is no computer player in this lobby.")
    del holders[computers[-1]]


def start(change: MatchChange, caller: Caller) -> bool:
    """In an arranged match this says that the caller is ready. Returns whether play has begun."""
    match, game = change.match, change.game
    if match.terms.arranged:
        match.holders[_visit(change, caller)].ready = True
        if all(holder.ready for holder in match.holders):
            start_unasked(change)
        return match.status is Status.PLAYING
    if anyone_may_start(match):
        _visit(change, caller)
    else:
        _visit_as_host(change, caller, "start it")
    if len(match.holders) < game.players[0]:
        raise Refusal(
            f"{game.title} needs at least {game.players[0]} players. "
            "Wait for someone to join, or use /match add-computer."
        )
    _begin(change, caller.user_id)
    return True


def start_unasked(change: MatchChange) -> None:
    """Nobody is there to be refused, so the dice pick for anyone whose deck cannot be played."""
    match = change.match
    picks.mark_unfit(match.holders, change.decks, change.content)
    picks.drop(each for each in match.holders if each.deck_unfit)
    change.post(LobbyChanged())
    _begin(change, match.host_id)


def anyone_may_start(match: Match) -> bool:
    """Once an idle lobby has been reminded, and until its host comes back."""
    return bool(match.idle and match.idle.reminders)


def is_rated(match: Match) -> bool:
    """Whether it would be if it started now or, once it has, whether it is."""
    with_computer = match.card_set is None and any(holder.level for holder in match.holders)
    return match.terms.rated and not with_computer and not match.set_version


def _begin(change: MatchChange, user_id: int | None) -> None:
    match, game = change.match, change.game
    guided = any(holder.taught is not None for holder in match.holders)
    if user_id and any(holder.level for holder in match.holders) and not guided:
        change.writes.append(partial(limits.check_room_for_a_computer, user_id=user_id))
        change.lock = f"computers of {user_id}"
    key = key_from(match.seed, [holder.cut for holder in match.holders])
    picks.freeze(change)
    chosen = [holder.pick for holder in match.holders]
    change.table = Table.start(game, len(chosen), key, match.options, chosen, change.cards)
    match.terms.rated = is_rated(match)
    match.status, match.idle, match.former_holders = Status.PLAYING, None, {}
    match.card_set, match.rules_version = change.content.digest, game.version
    change.record(EntryKind.START)


def _raises_the_stakes(match: Match, option: str) -> bool:
    if option == options.RATED:
        return match.terms.rated
    return option in (options.LATE, options.DEADLINE) and match.terms.late is not Lateness.ASK


def _tell_the_others(change: MatchChange, news: str) -> None:
    """Nobody is held to terms that they have not seen, so an arranged match's day begins again."""
    match, text = change.match, f"in your lobby for {change.game.title}, {news}."
    others = tuple(it.user_id for it in match.holders if it.user_id and it.user_id != match.host_id)
    if match.terms.arranged:
        match.idle = None
        for holder in match.holders:
            holder.ready = False
        change.post(Mention(others, f"{text} Press Ready to agree, or leave the lobby.", "ready"))
    elif others:
        change.post(Mention(others, text))


def _check_seats_can_change(change: MatchChange) -> None:
    if change.match.terms.arranged:
        raise Refusal("This match is for the two who are seated. You can follow it with /watch.")


def _check_open(change: MatchChange) -> None:
    change.check_live()
    if change.match.status is not Status.LOBBY:
        raise Refusal("The match has already started. See it with /play.")


def _visit(change: MatchChange, caller: Caller) -> Seat:
    """Whatever a player does in the lobby cuts the dice afresh, unless they gave a phrase."""
    _check_open(change)
    seat = change.seat_of(caller.user_id)
    if change.match.terms.arranged and change.match.lobby_message_id is None:
        raise Refusal("The lobby and its dice commitment are about to be posted. Try again then.")
    holder = change.match.holders[seat]
    if not holder.cut_chosen:
        holder.cut = cut_from(str(caller.request_id))
    change.post(LobbyChanged())
    return seat


def _visit_as_host(change: MatchChange, caller: Caller, action: str) -> None:
    _check_open(change)
    match = change.match
    if match.terms.league_id:
        raise Refusal(f"This is a league's match, so nobody can {action}.")
    if caller.user_id != match.host_id:
        host = next(holder.name for holder in match.holders if holder.user_id == match.host_id)
        raise Refusal(f"Only the match's host, {host}, can {action}.")
    _visit(change, caller)


def _add_holder(change: MatchChange, holder: SeatHolder) -> None:
    game = change.game
    if len(change.match.holders) >= game.players[-1]:
        raise Refusal(f"The lobby is full: {game.title} takes at most {game.players[-1]} players.")
    change.match.holders.append(holder)
