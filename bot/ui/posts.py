"""What the whole channel sees once play has begun."""

from typing import Any

from discord import ButtonStyle, ui

from bot.controls.help import ShowRules
from bot.controls.history import Export, Replay, Review, ShowLog
from bot.controls.lobby import Rematch
from bot.controls.panel import Play
from bot.controls.seats import TakeSeat
from bot.referee import PlayerSnapshot
from bot.referee.history.review import can_review
from bot.referee.match.notifications import HandOff, Notice
from bot.ui import event_text, pictures
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import moment, plain, small
from games.engine.state import seat_tag
from storage import Match
from storage.club.results import MatchResult


def hand_off(
    snapshot: PlayerSnapshot,
    notification: HandOff,
    result: MatchResult | None,
    no_pictures: str = "",
) -> MessageLayout:
    """The news, the dice, the board, and what is waited for. `no_pictures` is a reason for none."""
    match, over = snapshot.match, bool(snapshot.view.result)
    if no_pictures:
        below = MessageLayout().text(small(f"No picture, as {no_pictures}. Play shows the board."))
    else:
        below = pictures.combat(snapshot).extend(pictures.board(snapshot, limits.LAYOUT_TEXT))
    below.text(*event_text.standings(snapshot))
    if notification.since == 0:
        below.text(
            *map(small, [event_text.commitment(match), *event_text.cuts(match, snapshot.names)])
        )
    below.text(event_text.situation(snapshot), *(_closing(match, result) if over else []))
    below.buttons(standing_buttons(match, over=over))
    return event_text.with_news(MessageLayout().text(event_text.title(snapshot)), snapshot, below)


def verdict(snapshot: PlayerSnapshot, result: MatchResult | None) -> MessageLayout:
    layout = MessageLayout().text(event_text.title(snapshot), *event_text.standings(snapshot))
    layout.text(event_text.situation(snapshot), *_closing(snapshot.match, result))
    return layout.buttons(standing_buttons(snapshot.match, over=True))


def _closing(match: Match, result: MatchResult | None) -> list[str]:
    return [event_text.rating_changes(result), *map(small, event_text.seed(match))]


def notice(match: Match, notification: Notice) -> MessageLayout:
    layout = MessageLayout().text(
        plain(notification.text) + (f" {moment(notification.time)}." if notification.time else "")
    )
    if notification.ends_the_match:
        export = button("Export", Export(match=match.id))
        return layout.text(*map(small, event_text.seed(match))).buttons([export])
    if notification.offer is None:
        return layout
    take = TakeSeat(match=match.id, seat=notification.offer)
    return layout.buttons(
        [button(f"Take seat {seat_tag(notification.offer)}", take, ButtonStyle.primary)]
    )


def bare(match: Match) -> MessageLayout:
    """Stands in for a post that Discord will not take. It has no picture and nobody's words."""
    text = "There is news of this match that could not be posted. See `/match status`."
    return MessageLayout().text(text).buttons([play_button(match)])


def standing_buttons(match: Match, *, over: bool) -> list[ui.Button[Any]]:
    """Buttons that never go stale."""
    if not over:
        return [play_button(match), *reference_buttons(match)]
    return [
        button("Rematch", Rematch(match=match.id), ButtonStyle.primary),
        *([button("Review", Review(match=match.id))] if can_review(match) else []),
        button("Replay", Replay(match=match.id, step=0, viewer=0)),
        button("Export", Export(match=match.id)),
        *reference_buttons(match),
    ]


def reference_buttons(match: Match, rules_page: int = 0) -> list[ui.Button[Any]]:
    return [
        button("Log", ShowLog(match=match.id)),
        button("Rules", ShowRules(match=match.id, game=match.game, page=rules_page)),
    ]


def play_button(match: Match) -> ui.Button[Any]:
    return button("Play", Play(match=match.id), ButtonStyle.primary)
