"""A stranger's file as an accepted set of cards."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.workshop.capped_process import OutOfTime, ProcessLost, at_most, run_capped
from bot.workshop.sample_decks import in_no_deck, sample_decks
from bot.workshop.trial import Trial
from games import GAMES
from games.engine.decks import AnyPool, Copies, pool_of
from games.engine.sheets.changes import Changes, lost_note
from games.engine.sheets.problems import BadSet, refusal
from games.engine.sheets.reading import Reading, check_size, read_set
from games.engine.wording import count, first_few, series
from renders import ARTISTS
from renders.kit import icons
from renders.requests import PictureFile

_log = logging.getLogger(__name__)

SECONDS_TO_READ = 20
MOST_SECONDS = 300
"""Of processor time, for the whole check. It is enough to draw the most cards that a set has."""


@dataclass(frozen=True, slots=True)
class CheckedSet:
    """It is plain data, so it can cross between processes."""

    game: str
    source: str
    """What to store, and to give `Table.start` as its content."""
    whole: bool
    """Whether the file had starters. If not, its cards were laid over the shipped set."""
    changes: Changes
    """From the shipped set."""
    notes: tuple[str, ...]
    """Whatever was passed over or put right, a sentence each."""
    pictures: tuple[PictureFile, ...]
    """Of the first new and changed cards."""
    sample_decks: Mapping[str, Copies]

    @property
    def content(self) -> AnyPool:
        return pool_of(GAMES[self.game].content.parse(self.source))

    def summary(self) -> Iterator[str]:
        """All that its designer should be told, a sentence each, as text that is not escaped."""
        cards, changes = self.content, self.changes
        size = f"{count(len(cards.cards), 'card')} and {count(len(cards.starters), 'starter')}"
        if self.whole:
            yield f"The file has starters, so it is a whole set: {size}."
        else:
            yield f"The file has no starters, so it extends the shipped set, to {size}."
        lists = {"New": changes.new, "Changed": changes.changed, "Removed": changes.removed}
        yield from (f"{heading}: {series(names)}." for heading, names in lists.items() if names)
        if not any(lists.values()):
            yield "Its cards are the shipped ones."
        starters = {"New": changes.new_starters, "Changed": changes.changed_starters}
        for heading, names in starters.items():
            if names:
                yield f"{heading} starter{'s' * (len(names) > 1)}: {series(names)}."
        if unplaced := in_no_deck(cards, changes.new, self.sample_decks.values()):
            yield f"No ready-made deck has room for {first_few(unplaced)}, so build one."
        for starter, names in changes.lost.items():
            yield lost_note(starter, names)
        told = {lost_note(*each) for each in changes.lost.items()}
        yield from (note for note in self.notes if note not in told)


def check_file(game: str, data: bytes, file_name: str, *, trial: bool = True) -> CheckedSet:
    """Read a file, or raise `BadSet` with every problem. It blocks, so call it in a thread.

    Without `trial`, no games are played and nothing is drawn.
    """
    pool_of(GAMES[game].content.shipped())
    check_size(data)
    try:
        return run_capped(partial(check_here, game, data, file_name, trial), MOST_SECONDS)
    except ProcessLost as error:
        _log.warning("The check of a file of cards was lost: %s", error)
        raise _too_much() from None


def check_here(game: str, data: bytes, file_name: str, trial: bool) -> CheckedSet:
    """The check itself, with no cap on this process."""
    shipped = pool_of(GAMES[game].content.shipped())
    try:
        with at_most(SECONDS_TO_READ):
            read = _read(game, data, file_name)
            samples = sample_decks(game, shipped.parse(read.source))
    except (OutOfTime, MemoryError):
        raise _too_much() from None
    checked = CheckedSet(game, read.source, read.whole, read.changes, read.notes, (), samples)
    if not trial or read.source == shipped.source:
        return checked
    tried = Trial(GAMES[game], checked.content, read.changes)
    pictures = tried.run()
    return replace(checked, notes=(*read.notes, *tried.findings.notes), pictures=pictures)


def _read(game: str, data: bytes, file_name: str) -> Reading:
    try:
        return _read_as(game, data, file_name)
    except BadSet as bad:
        if any(problem.column.endswith("(type)") for problem in bad.problems):
            _refuse_if_of_another(game, data, file_name)
        raise


def _read_as(game: str, data: bytes, file_name: str) -> Reading:
    shipped = pool_of(GAMES[game].content.shipped())
    # A host may have given a shipped card an icon that the font lacks.
    return read_set(shipped, data, file_name, [*icons.shipped(), *ARTISTS[game].icons(shipped)])


def _refuse_if_of_another(game: str, data: bytes, file_name: str) -> None:
    for other in GAMES.values():
        if other.name != game and other.card_testing:
            try:
                _read_as(other.name, data, file_name)
            except BadSet:
                continue
            mistake = f"These cards are for {other.title}, and not for {GAMES[game].title}."
            raise refusal(mistake, f"Give {other.name} as the game.")


def _too_much() -> BadSet:
    return refusal(
        "That file could not be checked in the time and memory that are allowed.",
        "Copy its cards into a fresh template, or send fewer of them.",
    )
