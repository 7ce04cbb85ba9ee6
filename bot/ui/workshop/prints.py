"""Cards to print, as files."""

from collections.abc import Iterator, Sequence
from typing import Any

from discord import ui

from bot.controls.workshop import PrintSet
from bot.referee.decks import pools
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import plain, small
from bot.ui.workshop.progress import progress
from games import GAMES
from renders.print.job import PrintFile, PrintJob, can_print


def which_game(asked: PrintSet) -> MessageLayout:
    return (
        MessageLayout()
        .text("Print which game's cards?")
        .buttons(
            button(GAMES[game].title, asked.model_copy(update={"game": game}))
            for game in pools()
            if can_print(game)
        )
    )


def drawing(job: PrintJob, done: int = 0, total: int = 1) -> MessageLayout:
    return progress(f"Drawing **{plain(job.title)}**…", done, total)


def messages(
    job: PrintJob, about: str, files: Sequence[PrintFile], largest: int, asked: PrintSet | None
) -> list[MessageLayout]:
    """None holds over `largest` bytes. What was `asked` can be had in other ways, by buttons."""
    layouts = [MessageLayout().text(f"### {plain(job.title)}", about)]
    for file in files:
        held = [len(each.data) for each in layouts[-1].uploads]
        if held and (len(held) == limits.FILES or sum(held) + len(file.data) > largest):
            layouts.append(MessageLayout().text(small(f"{plain(job.title)}, continued.")))
        layouts[-1].attach(file.name, file.data, job.title)
    if asked:
        layouts[-1].text(small("Or print it another way:")).buttons(_other_ways(asked, job))
    return layouts


def _other_ways(asked: PrintSet, job: PrintJob) -> Iterator[ui.Button[Any]]:
    def but(label: str, **change: bool) -> ui.Button[Any]:
        return button(label, asked.model_copy(update=change))

    if job.copies:
        yield but("Every card", whole=True)
    if not asked.tabletop:
        yield but("A4 paper" if asked.letter else "Letter paper", letter=not asked.letter)
        yield but("Full colour" if asked.save_ink else "Save ink", save_ink=not asked.save_ink)
    yield but("PDF" if asked.tabletop else "Tabletop Simulator", tabletop=not asked.tabletop)
