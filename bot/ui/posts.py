"""What the whole channel sees once play has begun."""

from typing import Any

from discord import ButtonStyle, ui

from bot.referee import Outlook
from bot.referee.letters import HandOff, Notice
from bot.referee.people import tag
from bot.ui import controls, story
from bot.ui.sheet import Sheet, button
from bot.ui.text import mention, plain, small
from games.engine.wording import series
from renders import ARTISTS
from storage import Match


def hand_off(outlook: Outlook, letter: HandOff) -> Sheet:
    """What happened since the last post, the dice, the board, and who is up."""
    match, view, names = outlook.match, outlook.view, outlook.names
    artist = ARTISTS[match.game]
    below = Sheet()
    if outlook.rolled and (combat := artist.combat(view, names)):
        below.picture("combat", combat)
    below.picture("board", artist.board(view, names)).text(*story.standings(outlook))
    if letter.since == 0:
        below.text(*map(small, [story.commitment(match), *story.cuts(match, names)]))

    pings = _still_called(match, letter, over=bool(view.result))
    mentions = series(map(mention, pings))
    if view.result:
        below.text(story.situation(outlook), mentions, *map(small, story.seed(match)))
    else:
        below.text(f"**Your move,** {mentions}" if pings else story.situation(outlook))
    below.buttons(standing_buttons(match, over=bool(view.result)))

    return story.with_news(Sheet(pings=pings).text(story.title(outlook)), outlook, below)


def notice(match: Match, letter: Notice) -> Sheet:
    sheet = Sheet().text(plain(letter.text))
    play = button("Play", controls.Play(match=match.id))
    if letter.offer is None:
        return sheet.buttons([play])
    take = controls.TakeSeat(match=match.id, seat=letter.offer)
    return sheet.buttons([button(f"Take seat {tag(letter.offer)}", take, ButtonStyle.primary)])


def standing_buttons(match: Match, *, over: bool) -> list[ui.Button[Any]]:
    """Buttons that never go stale."""
    first = (
        button("Export", controls.Export(match=match.id), ButtonStyle.primary)
        if over
        else button("Play", controls.Play(match=match.id), ButtonStyle.primary)
    )
    return [first, *reference_buttons(match)]


def reference_buttons(match: Match) -> list[ui.Button[Any]]:
    return [
        button("Log", controls.ShowLog(match=match.id)),
        button("Rules", controls.ShowRules(match=match.id)),
    ]


def _still_called(match: Match, letter: HandOff, *, over: bool) -> list[int]:
    """A post that has been overtaken by later play pings nobody."""
    if not match.live and not over:
        return []
    chairs = ((match.chairs[seat], decision) for seat, decision in letter.called.items())
    return [chair.user_id for chair, then in chairs if chair.user_id and chair.decision == then]
