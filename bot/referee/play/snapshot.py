"""What one person may see of a match. Messages and panels are made from this."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from bot.referee.caller import Decision
from bot.referee.match.loaded import MOST_NEWS, LoadedMatch
from bot.referee.play.narration import Narrated, narrate
from bot.referee.play.undo import can_undo
from games import GAMES
from games.engine import Action, AnyGame, Caption, Event, Question, Seat, View
from storage import LogEntry, Match
from storage.matches import Waiting


@dataclass(frozen=True, slots=True)
class PlayerSnapshot:
    match: Match
    names: list[str]
    view: View
    news: list[Event]
    rolled: bool
    """Whether the news includes a fight's roll that the viewer has not been shown in public."""
    in_words: bool
    """Whether its reader wants text in place of pictures."""
    actions: list[Action[Any, Any]]
    question: Question | None
    fight: str | None
    can_undo: bool
    unavailable: Sequence[str] = ()
    """Why each choice that the prompt names, and the actions leave out, is absent."""
    awaited: str = ""
    """What the table is waiting for, if the game says."""
    most_at_once: Mapping[str, int] = field(default_factory=dict)
    """By verb, where the rules limit how many can be picked together."""
    turn: int = 0
    story: Sequence[Narrated] = ()
    """The news as it is told."""
    cards: str | None = None
    """The source of the match's card set."""
    other_turns: Sequence[Waiting] = ()
    """The matches that wait for its reader, if this one does not."""
    _captions: dict[Action[Any, Any], Caption] = field(default_factory=dict, compare=False)

    def caption_of(self, action: Action[Any, Any]) -> Caption:
        """Worked out once, though a panel may be laid out in words and then with pictures."""
        if action not in self._captions:
            self._captions[action] = action.caption(self.view)
        return self._captions[action]

    def worded(self, in_words: bool) -> Self:
        return replace(self, in_words=in_words)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.match.game]

    @property
    def decision(self) -> Decision:
        seat = self.view.viewer
        assert seat is not None
        return Decision(seat, self.match.holders[seat].decision)


def snapshot_of(loaded: LoadedMatch, reader: int) -> PlayerSnapshot:
    """The match as it stands, with the news since the reader's latest move."""
    match, table = loaded.match, loaded.table
    seat = match.seat_of(reader)
    news = [each for each in loaded.log_tail if each.number in loaded.news_for(seat)]
    snapshot = replace(
        _without_choices(loaded, seat, news, reader),
        rolled=_has_a_roll(loaded, (each for each in news if each.number >= match.announced)),
        other_turns=loaded.other_turns,
    )
    if seat is None or not match.live or match.paused_at is not None:
        return snapshot
    return replace(
        snapshot,
        actions=table.actions(seat),
        unavailable=table.unavailable(seat),
        most_at_once=table.most_at_once(seat),
        question=table.question(seat),
        can_undo=can_undo(loaded, seat),
    )


async def earlier_snapshot(
    loaded: LoadedMatch, viewer: Seat | None, news: range, reader: int | None = None
) -> PlayerSnapshot:
    """For a post or a replay: some entries of the log, and the position that they left."""
    entries = await loaded.read_log(max(news.start, news.stop - MOST_NEWS), news.stop)
    return _without_choices(loaded, viewer, entries, reader)


def _without_choices(
    loaded: LoadedMatch, viewer: Seat | None, news: list[LogEntry], reader: int | None
) -> PlayerSnapshot:
    story = narrate(loaded, news, viewer, loaded.table.turns)
    return PlayerSnapshot(
        match=loaded.match,
        names=loaded.names,
        view=loaded.table.view(viewer),
        news=[each.event for each in story],
        rolled=_has_a_roll(loaded, news),
        in_words=reader is not None and loaded.person(reader).text_board,
        actions=[],
        question=None,
        fight=loaded.table.fight,
        can_undo=False,
        awaited=loaded.table.awaited,
        turn=loaded.table.turns,
        story=story,
        cards=loaded.cards,
    )


def _has_a_roll(loaded: LoadedMatch, entries: Iterable[LogEntry]) -> bool:
    events = loaded.events_in((entry for entry in entries if entry.draws), viewer=None)
    return any(isinstance(event, loaded.game.fight_rolls) for event in events)
