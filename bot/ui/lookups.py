"""Things to look up in private: the board, a place on it, a hand, the match."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import ButtonStyle, ui

from bot.controls import Control
from bot.controls.endings import ConfirmClaim
from bot.controls.panel import Cancel, Play
from bot.controls.seats import Concede, DeleteNote
from bot.referee import PlayerSnapshot
from bot.referee.caller import Decision
from bot.referee.match.loaded import LoadedMatch
from bot.referee.seating.seats import AskAgain, Concession
from bot.referee.timing.overdue import claim_ends_the_match
from bot.ui import event_text, pictures
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import plain, small, told
from bot.ui.lobby import roster
from bot.ui.posts import standing_buttons
from games import GAMES
from games.engine import Seat
from storage import Match
from storage.matches import Waiting

_BOARD_PAGE = 3000
_HAND_PAGE = 3900

_CONCESSIONS = {
    Concession.CALLS_OFF: "You have not moved yet, so the match is called off with no result.",
    Concession.ENDS: "You lose, and the match ends.",
    Concession.VACATES: "The computer takes your seat, and the channel is offered it.",
    Concession.LEAVES_NOBODY: "You are the last person in play, so the computer finishes the game.",
}


def board(snapshot: PlayerSnapshot, page: int = 0) -> MessageLayout:
    match = snapshot.match
    layout = (
        MessageLayout()
        .text(event_text.title(snapshot))
        .extend(pictures.board(snapshot, _BOARD_PAGE, page))
    )
    layout.text(
        *([] if snapshot.in_words else event_text.standings(snapshot)),
        event_text.situation(snapshot),
    )
    return layout.buttons(standing_buttons(match, over=not match.live))


def place(snapshot: PlayerSnapshot, name: str) -> MessageLayout:
    view, match, layout = snapshot.view, snapshot.match, MessageLayout()
    if not snapshot.in_words:
        layout.picture("place", pictures.request("close_up", snapshot, name))
    layout.text(told(view.places()[name], snapshot.names))
    return layout.buttons(standing_buttons(match, over=not match.live))


def hand(snapshot: PlayerSnapshot) -> MessageLayout:
    """The picture, if it is wanted, and the words in any case."""
    layout = MessageLayout() if snapshot.in_words else pictures.hand(snapshot, _HAND_PAGE)
    layout.extend(pictures.hand(replace(snapshot, in_words=True), _HAND_PAGE))
    if not layout.items:
        layout.text("You hold no cards.")
    return layout.buttons(standing_buttons(snapshot.match, over=not snapshot.match.live))


def status(snapshot: PlayerSnapshot) -> MessageLayout:
    match = snapshot.match
    layout = (
        MessageLayout()
        .text(event_text.title(snapshot), *roster(match))
        .text(*event_text.standings(snapshot))
    )
    layout.text(event_text.situation(snapshot))
    return layout.buttons(standing_buttons(match, over=not match.live))


def lobby_status(match: Match) -> MessageLayout:
    layout = MessageLayout().text(f"### {GAMES[match.game].title}", *roster(match))
    if match.terms.arranged:
        layout.text("The lobby is open. Each player says that they are ready with `/match start`.")
    else:
        layout.text("The lobby is open. Use `/match join`, and the host `/match start`.")
    return layout.text(small(event_text.commitment(match)))


def question(text: str, confirm: Control, *, again: bool = False) -> MessageLayout:
    """Asks before something that cannot be taken back."""
    answers = [
        button("Confirm", confirm, ButtonStyle.danger),
        button("Cancel", Cancel(match=confirm.match)),
    ]
    return MessageLayout().text(f"**{AskAgain()}**" if again else "", text).buttons(answers)


def concession(match: int, consequence: Concession, *, again: bool = False) -> MessageLayout:
    text = f"Concede? {_CONCESSIONS[consequence]}"
    confirm = Concede(match=match, confirmed=True, told=consequence)
    return question(text, confirm, again=again)


def claim(loaded: LoadedMatch, late: Decision) -> MessageLayout:
    name = plain(loaded.names[late.seat])
    if claim_ends_the_match(loaded):
        text = f"Claim the win? {name} has missed the deadline and loses, and the match ends."
    else:
        text = f"Rank {name} last, for missing the deadline? The computer plays on in their seat."
    return question(text, ConfirmClaim(match=loaded.match.id, seat=late.seat, decision=late.number))


def note(match: Match, seat: Seat) -> MessageLayout:
    text = match.holders[seat].note
    if not text:
        return MessageLayout().text("You have no note for this match. Write one with `/note`.")
    layout = MessageLayout().text(f"> {plain(text)}", small("Only you see it, on your panel."))
    delete = button("Delete", DeleteNote(match=match.id))
    return layout.buttons([*(way_on(match.id) if match.card_set else []), delete])


def next_turn(turns: Sequence[Waiting]) -> list[ui.Button[Any]]:
    """Leads to the match that has waited longest."""
    known = [each for each in turns if each.game in GAMES]
    if not known:
        return []
    others = f" and {len(known) - 1} more" if known[1:] else ""
    label = f"Next: {GAMES[known[0].game].title}{others}"
    return [button(label, Play(match=known[0].match_id), ButtonStyle.success)]


def way_on(match: int = 0) -> list[ui.Button[Any]]:
    """Leads from an answer to the panel: by default, that of the channel's latest match."""
    return [button("Play", Play(match=match), ButtonStyle.primary)]
