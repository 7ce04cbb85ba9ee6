"""Live matches in a list: one person's inbox, and a server's tables."""

from collections.abc import Iterator, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.club.listings import PAGE, Listed
from bot.controls.listings import JoinTable, ShowInbox, ShowTables, WatchTable
from bot.controls.panel import Play, ShowBoard
from bot.referee.caller import names_in
from bot.referee.seating.lobby import is_rated
from bot.referee.seating.options import deadline_word
from bot.referee.timing import clocks
from bot.ui.base.limits import clip
from bot.ui.base.message import MessageLayout, button, link
from bot.ui.base.text import channel, plain, since, small
from games import GAMES
from games.engine.state import seat_tag
from games.engine.wording import count, series
from storage import Clock, Match, Status
from storage.club.leagues import League

_MOST_SIGN_UPS = 3
_ROOM_FOR_NAMES = 50
"""Escaping can triple it, and a page has two lists of names for each match."""


def inbox(
    shown: Sequence[Listed], every: Sequence[Match], user_id: int, page: int, *, in_a_dm: bool
) -> MessageLayout:
    if not every:
        where = "on any server" if in_a_dm else "on this server"
        return MessageLayout().text(
            f"You have no matches {where}. Open one with `/match new`, "
            "find one in `/tables`, or `/challenge` someone."
        )
    turns = sum(bool(_own_clock(each, user_id)) for each in every)
    layout = MessageLayout().text(
        "### Your matches", small(f"It is your move in {turns} of {len(every)}.")
    )
    for listed in shown:
        way_in = _way_in(listed.match, user_id, in_a_dm=in_a_dm)
        layout.beside(f"{_heading(listed, user_id)}\n{_state(listed.match, user_id)}", way_in)
    turn_to = [("Previous", page - 1), ("More", page + 1)]
    return layout.buttons(
        button(label, ShowInbox(page=each))
        for label, each in turn_to
        if 0 <= each * PAGE < len(every)
    )


def tables(
    shown: Sequence[Listed], user_id: int, skipped: int, more_from: int | None
) -> MessageLayout:
    layout = MessageLayout().text("### Tables on this server")
    if not shown:
        layout.text("Nothing is open here. Begin with `/match new`, or `/challenge` someone.")
    for listed in shown:
        match = listed.match
        facts = " · ".join([*_table_facts(match), channel(match.channel_id)])
        layout.beside(f"{_heading(listed, None)}\n{facts}", _table_button(match, user_id))
    buttons = [button("From the top", ShowTables())] if skipped else []
    return layout.buttons(
        buttons + ([button("More", ShowTables(skip=more_from))] if more_from else [])
    )


def sign_ups(leagues: Sequence[League]) -> MessageLayout:
    lines = (
        f"**{plain(each.name)}** is taking sign-ups, in {channel(each.channel_id)}."
        for each in leagues[:_MOST_SIGN_UPS]
    )
    return MessageLayout().text(*lines)


def _heading(listed: Listed, reader: int | None) -> str:
    """Such as "CONQUEST against Bo · round 4"."""
    match = listed.match
    own = match.seat_of(reader) if reader else None
    others = _names([name for seat, name in enumerate(names_in(match)) if seat != own])
    who = f": {others}" if own is None else f" against {others}" if others else ""
    reached = f" · round {listed.round}" if listed.round else ""
    return f"**{GAMES[match.game].title}**{who}{reached}"


def _state(match: Match, user_id: int) -> str:
    own, names = match.seat_of(user_id), names_in(match)
    owed = {names[seat]: each.clock for seat, each in enumerate(match.holders) if each.clock}
    if match.status is Status.LOBBY:
        unready = match.terms.arranged and own is not None and not match.holders[own].ready
        facts = ["in the lobby, **waiting for you to be ready**" if unready else "in the lobby"]
    elif match.paused_at is not None:
        facts = ["paused"]
    elif clock := _own_clock(match, user_id):
        facts = [f"**your move**, called {since(clock.since)}", *_deadline(match, clock)]
    elif owed:
        clock = min(owed.values(), key=lambda each: each.since)
        facts = [
            f"waiting for {_names(list(owed))}, called {since(clock.since)}",
            *_deadline(match, clock),
        ]
    else:
        facts = ["waiting for the computer"]
    watching = ["watching"] if own is None else []
    return " · ".join([*watching, *facts, channel(match.channel_id)])


def _deadline(match: Match, clock: Clock) -> Iterator[str]:
    if clock.overdue:
        yield "**past the deadline**"
    elif clock.stopped_at:
        yield "away"
    elif due := clocks.deadline_of(match, clock):
        yield f"deadline {since(due)}"


def _way_in(match: Match, user_id: int, *, in_a_dm: bool) -> ui.Button[Any]:
    seated = match.seat_of(user_id) is not None
    if match.status is Status.LOBBY or (in_a_dm and not seated):
        return link("Open", match.guild_id, match.channel_id)
    if not seated:
        return button("Board", ShowBoard(match=match.id))
    style = ButtonStyle.primary if _own_clock(match, user_id) else ButtonStyle.secondary
    return button("Play", Play(match=match.id), style)


def _table_facts(match: Match) -> Iterator[str]:
    if match.status is Status.LOBBY:
        yield (
            f"lobby, {count(free, 'seat')} free"
            if (free := _free_seats(match))
            else "about to start"
        )
    elif match.paused_at is not None:
        yield "paused"
    yield from (
        f"{seat_tag(seat)} is on offer" for seat, each in enumerate(match.holders) if each.offered
    )
    if match.terms.league_id:
        yield "league"
    if match.set_version:
        yield "this server's cards"
    if is_rated(match):
        yield "rated"
    if match.deadline_hours:
        yield f"{deadline_word(match.deadline_hours)} a move"


def _table_button(match: Match, user_id: int) -> ui.Button[Any]:
    if match.seat_of(user_id) is not None:
        return _way_in(match, user_id, in_a_dm=False)
    in_lobby = match.status is Status.LOBBY
    if in_lobby:
        can_join = _free_seats(match) > 0 and user_id not in match.former_holders
    else:
        can_join = any(each.offered for each in match.holders)
    if can_join:
        return button("Join", JoinTable(match=match.id), ButtonStyle.primary)
    return button("Watch", WatchTable(match=match.id))


def _free_seats(match: Match) -> int:
    most = match.terms.auto_start or GAMES[match.game].players[-1]
    return 0 if match.terms.arranged else most - len(match.holders)


def _own_clock(match: Match, user_id: int) -> Clock | None:
    seat = match.seat_of(user_id)
    return None if seat is None or match.paused_at is not None else match.holders[seat].clock


def _names(names: Sequence[str]) -> str:
    return plain(clip(series(names), _ROOM_FOR_NAMES))
