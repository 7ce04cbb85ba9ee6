"""What one person may see of a match. Messages and panels are made from this."""

from dataclasses import dataclass
from typing import Any

from bot.referee.dossier import Dossier
from bot.referee.play import Decision
from games import GAMES
from games.engine import Action, AnyGame, Event, Seat, View
from storage import Match

_MOST_NEWS = 200
"""In log entries. No message could hold more."""


@dataclass(frozen=True, slots=True)
class Outlook:
    match: Match
    names: list[str]
    view: View
    actions: list[Action[Any, Any]]
    news: list[Event]
    rolled: bool
    """Whether the news includes a roll that the viewer has not been shown in public."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.match.game]

    @property
    def decision(self) -> Decision:
        seat = self.view.viewer
        assert seat is not None
        return Decision(seat, self.match.chairs[seat].decision)


async def outlook_of(
    dossier: Dossier, viewer: Seat | None, since: int | None = None, until: int | None = None
) -> Outlook:
    """The news runs from the viewer's latest move unless told otherwise. A spectator has none."""
    match, table = dossier.match, dossier.table
    until = until or match.entries
    if since is None:
        since = until if viewer is None else match.chairs[viewer].news_from
    entries = await dossier.read_log(max(since, until - _MOST_NEWS), until)
    unseen = [each for each in entries if viewer is None or each.number >= match.announced]
    return Outlook(
        match=match,
        names=dossier.names,
        view=table.view(viewer),
        actions=table.actions(viewer) if viewer is not None and match.live else [],
        news=dossier.events_in(entries, viewer),
        rolled=any(entry.draws for entry in unseen),
    )
