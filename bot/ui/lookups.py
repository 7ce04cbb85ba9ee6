"""Things to look up in private: the board, a place on it, a hand, the match."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle, ui

from bot.controls import Control
from bot.controls.panel import Cancel, Play
from bot.controls.seats import Concede
from bot.referee import PlayerSnapshot
from bot.referee.seating.seats import AskAgain, Concession
from bot.ui import event_text, pictures
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import small, told
from bot.ui.lobby import roster
from bot.ui.posts import standing_buttons
from games import GAMES
from storage import Match

_BOARD_PAGE = 3000
_HAND_PAGE = 3900

_CONCESSIONS = {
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


def way_on(match: int = 0) -> list[ui.Button[Any]]:
    """Leads from an answer to the panel: by default, that of the channel's latest match."""
    return [button("Play", Play(match=match), ButtonStyle.primary)]
