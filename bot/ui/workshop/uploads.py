"""The answer to an upload."""

from collections.abc import Iterator, Sequence

from bot.controls.workshop import ShowSet
from bot.ui import event_text
from bot.ui.base.limits import clip
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import plain, small
from bot.ui.lobby import sample_decks_note
from bot.ui.workshop.sets import next_steps
from bot.workshop.checking import CheckedSet
from bot.workshop.limits import VERSIONS_KEPT
from bot.workshop.sets import Stored
from games.engine.sheets.changes import Changes
from games.engine.sheets.problems import BadSet
from games.engine.wording import count, series

_ROOM_FOR_LINES = 3000
_LONGEST_LINE = 600


def checking(name: str) -> MessageLayout:
    return MessageLayout().text(f"Reading **{plain(name)}**, and playing some trial games…")


def accepted(
    stored: Stored, checked: CheckedSet, since_previous: Changes | None, in_words: bool
) -> MessageLayout:
    version = stored.version
    layout = MessageLayout().text(f"### {plain(version.title)} is ready", *_about_versions(stored))
    if not in_words:
        for picture in checked.pictures:
            layout.add_picture("cards", picture)
    sentences = [*_since(stored, since_previous), *checked.summary()]
    layout.extend(_lines(sentences, "notes.txt", "All that there is to say of the set"))
    layout.text(sample_decks_note(version.changes.sample_decks))
    return layout.buttons([*next_steps(version), button("Read it", ShowSet(version=version.id))])


def refused(bad: BadSet) -> MessageLayout:
    layout = MessageLayout().text(f"### Nothing was saved: {count(len(bad.problems), 'problem')}")
    layout.extend(_lines(list(map(str, bad.problems)), "problems.txt", "Every problem"))
    return layout.text(small("Put them right, and `/workshop upload` the file again."))


def _about_versions(stored: Stored) -> Iterator[str]:
    if stored.previous == stored.version:
        yield "The file changes nothing, so it makes no new version."
    elif (dropped := stored.version.number - VERSIONS_KEPT) > 0:
        yield small(f"A set keeps {VERSIONS_KEPT} versions, so version {dropped} has gone.")


def _since(stored: Stored, changes: Changes | None) -> Iterator[str]:
    if stored.previous and changes:
        lists = {"adds": changes.new, "changes": changes.changed, "drops": changes.removed}
        if done := [f"{verb} {series(names)}" for verb, names in lists.items() if names]:
            yield f"Since version {stored.previous.number}, it {'; '.join(done)}."


def _lines(sentences: Sequence[str], file_name: str, about_the_file: str) -> MessageLayout:
    """If they do not all fit, a file has them all."""
    lines = [f"- {plain(clip(each, _LONGEST_LINE))}" for each in sentences]
    shown = event_text.first(lines, _ROOM_FOR_LINES, "The file has the rest.")
    layout = MessageLayout().text(*shown)
    if shown != lines or any(len(each) > _LONGEST_LINE for each in sentences):
        text = "\n".join([*sentences, ""])
        layout.attach(file_name, text.encode(errors="replace"), about_the_file)
    return layout
