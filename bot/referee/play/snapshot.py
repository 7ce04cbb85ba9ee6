"""What one person may see of a match. Messages and panels are made from this."""

from dataclasses import dataclass
from typing import Any

from bot.referee.caller import Decision
from bot.referee.match.loaded import Dossier
from bot.referee.play.undo import can_undo
from games import GAMES
from games.engine import Action, AnyGame, Event, Question, Seat, View
from storage import Match

_MOST_NEWS = 200
"""In log entries. No message could hold more."""


@dataclass(frozen=True, slots=True)
class Outlook:
    match: Match
    names: list[str]
    view: View
    news: list[Event]
    rolled: bool
    """Whether the news includes a roll that the viewer has not been shown in public."""
    in_words: bool
    """Whether its reader wants text in place of pictures."""
    actions: list[Action[Any, Any]]
    question: Question | None
    fight: str | None
    can_undo: bool

    @property
    def game(self) -> AnyGame:
        return GAMES[self.match.game]

    @property
    def decision(self) -> Decision:
        seat = self.view.viewer
        assert seat is not None
        return Decision(seat, self.match.chairs[seat].decision)


async def outlook_of(
    dossier: Dossier, viewer: Seat | None, news: range | None = None, reader: int | None = None
) -> Outlook:
    """The news is from the viewer's latest move unless it is given. A spectator then has none."""
    match, table = dossier.match, dossier.table
    current = news is None
    if news is None:
        since = match.entries if viewer is None else match.chairs[viewer].news_from
        news = range(since, match.entries)
    entries = await dossier.read_log(max(news.start, news.stop - _MOST_NEWS), news.stop)
    unseen = [each for each in entries if not current or each.number >= match.announced]
    actor = viewer if current and match.live and match.paused_at is None else None
    return Outlook(
        match=match,
        names=dossier.names,
        view=table.view(viewer),
        news=dossier.events_in(entries, viewer),
        rolled=any(entry.draws and not entry.void for entry in unseen),
        in_words=reader is not None and dossier.person(reader).text_board,
        actions=[] if actor is None else table.actions(actor),
        question=None if actor is None else table.question(actor),
        fight=table.fight,
        can_undo=actor is not None and can_undo(dossier, actor),
    )
