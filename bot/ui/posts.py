"""What the whole channel sees once play has begun."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.referee import Outlook
from bot.referee.caller import names_in, tag
from bot.referee.match.notifications import HandOff, Notice, Overdue, Prod, Reminder
from bot.referee.seating.lobby import deadline_word
from bot.referee.timing.overdue import Remedy
from bot.ui import controls, event_text, limits, pictures
from bot.ui.message import Sheet, button
from bot.ui.text import channel, mention, moment, plain, since, small
from games import GAMES
from games.engine.wording import series
from storage import Match, Status

_REMEDIES = {
    Remedy.WAIT: "Wait",
    Remedy.COVER: "Computer takes this turn",
    Remedy.OFFER: "Offer the seat",
}


def hand_off(outlook: Outlook, letter: HandOff, pings: list[int]) -> Sheet:
    """What happened since the last post, the dice, the board, and who is up."""
    match, over = outlook.match, bool(outlook.view.result)
    below = pictures.combat(outlook).extend(pictures.board(outlook, limits.LAYOUT_TEXT))
    below.text(*event_text.standings(outlook))
    if letter.since == 0:
        below.text(
            *map(small, [event_text.commitment(match), *event_text.cuts(match, outlook.names)])
        )
    if over:
        below.text(
            event_text.situation(outlook), _mentions(pings), *map(small, event_text.seed(match))
        )
    else:
        below.text(f"**Your move,** {_mentions(pings)}" if pings else event_text.situation(outlook))
    below.buttons(standing_buttons(match, over=over))
    return event_text.with_news(Sheet(pings=pings).text(event_text.title(outlook)), outlook, below)


def notice(match: Match, letter: Notice) -> Sheet:
    sheet = Sheet().text(plain(letter.text) + (f" {moment(letter.time)}." if letter.time else ""))
    if letter.ends_the_match:
        export = button("Export", controls.Export(match=match.id))
        return sheet.text(*map(small, event_text.seed(match))).buttons([export])
    if letter.offer is None:
        return sheet
    take = controls.TakeSeat(match=match.id, seat=letter.offer)
    return sheet.buttons([button(f"Take seat {tag(letter.offer)}", take, ButtonStyle.primary)])


def reminder(match: Match, letter: Reminder) -> Sheet:
    user_id = match.chairs[letter.seat].user_id
    assert user_id
    sheet = Sheet(pings=[user_id]).text(f"{mention(user_id)} {_prodding(match, letter)}.")
    return sheet.buttons([_play(match)])


def private_reminder(match: Match, letter: Reminder) -> str:
    return f"{_prodding(match, letter)}: {channel(match.channel_id)}"


def overdue(match: Match, letter: Overdue) -> Sheet:
    name = plain(names_in(match)[letter.seat])
    fault = (
        "has left the server"
        if letter.gone
        else f"has missed the deadline of {deadline_word(match.deadline_hours)}"
    )
    others = [
        chair.user_id
        for seat, chair in enumerate(match.chairs)
        if chair.user_id and seat != letter.seat
    ]
    sheet = Sheet(pings=others).text(f"**{name}** {fault}. What now, {_mentions(others)}?")
    ids: dict[str, Any] = {"match": match.id, "seat": letter.seat, "decision": letter.decision}
    return sheet.buttons(
        button(label, controls.Remedy(**ids, choice=choice)) for choice, label in _REMEDIES.items()
    )


def ended(match: Match, watchers: list[int]) -> Sheet:
    return Sheet(pings=watchers).text(f"{_mentions(watchers)} {_ending(match)}.")


def privately_ended(match: Match) -> str:
    return f"{_ending(match)}: {channel(match.channel_id)}"


def bare(match: Match, pings: list[int]) -> Sheet:
    """Stands in for a post that Discord will not take. It has no picture and nobody's words."""
    text = "There is news of this match that could not be posted. See /match status."
    return Sheet(pings=pings).text(text, _mentions(pings)).buttons([_play(match)])


def standing_buttons(match: Match, *, over: bool) -> list[ui.Button[Any]]:
    """Buttons that never go stale."""
    if not over:
        return [_play(match), *reference_buttons(match)]
    return [
        button("Rematch", controls.Rematch(match=match.id), ButtonStyle.primary),
        button("Replay", controls.Replay(match=match.id, step=0, viewer=0)),
        button("Export", controls.Export(match=match.id)),
        *reference_buttons(match),
    ]


def reference_buttons(match: Match, rules_page: int = 0) -> list[ui.Button[Any]]:
    return [
        button("Log", controls.ShowLog(match=match.id)),
        button("Rules", controls.ShowRules(match=match.id, game=match.game, page=rules_page)),
    ]


def _play(match: Match) -> ui.Button[Any]:
    return button("Play", controls.Play(match=match.id), ButtonStyle.primary)


def _mentions(user_ids: Sequence[int]) -> str:
    return series(map(mention, user_ids))


def _prodding(match: Match, letter: Reminder) -> str:
    title, clock = GAMES[match.game].title, match.chairs[letter.seat].clock
    assert clock
    return {
        Prod.TURN: f"It is your move in {title}",
        Prod.REMINDER: f"It became your move in {title} {since(clock.since)}",
        Prod.NUDGE: f"A nudge from the table: it is your move in {title}",
    }[letter.prod]


def _ending(match: Match) -> str:
    how = "has ended" if match.status is Status.FINISHED else "was called off"
    return f"The match of {GAMES[match.game].title} that you were watching {how}"
