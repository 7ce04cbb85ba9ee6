"""A stranger's file as an accepted set of cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from games import GAMES
from games.engine.decks import AnyPool, pool_of
from games.engine.sheets.changes import Changes
from games.engine.sheets.limits import LARGEST_FILE, MEGABYTE
from games.engine.sheets.problems import refusal
from games.engine.sheets.reading import read_set
from games.engine.wording import count, series
from renders import ARTISTS, gallery
from renders.requests import PictureFile

_ON_A_PICTURE, _MOST_PICTURES = 12, 4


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
        for starter, names in changes.lost.items():
            yield f"The starter {starter} has lost {series(names)}."
        yield from self.notes


def check_file(game: str, data: bytes, file_name: str, *, trial: bool = True) -> CheckedSet:
    """Read a file, or raise `BadSet` with every problem. It blocks, so call it in a thread.

    Without `trial`, no games are played and nothing is drawn.
    """
    shipped = pool_of(GAMES[game].content.shipped())
    if len(data) > LARGEST_FILE:
        raise refusal(f"A file of cards may be {LARGEST_FILE // MEGABYTE} MB at most.")
    read = read_set(shipped, data, file_name)
    names = read.changes.new_or_changed[: _ON_A_PICTURE * _MOST_PICTURES] if trial else ()
    cards, pictures = shipped.parse(read.source), []
    for start in range(0, len(names), _ON_A_PICTURE):
        shown = names[start : start + _ON_A_PICTURE]
        picture = gallery.draw(ARTISTS[game], cards, "New and changed", shown)
        pictures.append(PictureFile(picture.encode(), picture.suffix, picture.alt))
    return CheckedSet(game, read.source, read.whole, read.changes, read.notes, tuple(pictures))
