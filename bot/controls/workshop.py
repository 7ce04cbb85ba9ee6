"""A server's own card sets. Each names a version, and works only on that version's server."""

from typing import TYPE_CHECKING

from bot.controls.base import Matchless, Number
from bot.controls.help import GameName

if TYPE_CHECKING:
    from bot.interactions.components import Click


class ListSets(Matchless, tag="sets"):
    async def handle(self, click: "Click") -> None:
        await click.workshop.listing()


class ShowSet(Matchless, tag="show-set"):
    """A button, or a select whose values are versions."""

    version: Number = 0
    page: Number = 0

    async def handle(self, click: "Click") -> None:
        picked = int(click.value) if click.value.isdecimal() else 0
        await click.workshop.show(picked or self.version, self.page)


class ShowSetCard(Matchless, tag="set-card"):
    """A select whose values are cards."""

    version: Number
    page: Number
    """To go back to."""

    async def handle(self, click: "Click") -> None:
        await click.workshop.show_card(self.version, click.value, self.page)


class GetWorkbook(Matchless, tag="workbook"):
    """Of a version, or else of the game's shipped cards."""

    game: GameName
    version: Number = 0

    async def handle(self, click: "Click") -> None:
        await click.workshop.workbook(self.game, self.version)


class PlaySet(Matchless, tag="play-set"):
    version: Number

    async def handle(self, click: "Click") -> None:
        await click.workshop.play(self.version)


class RunTest(Matchless, tag="test-set"):
    version: Number

    async def handle(self, click: "Click") -> None:
        await click.balance_tests.begin(self.version)


class ShowReport(Matchless, tag="set-report"):
    version: Number

    async def handle(self, click: "Click") -> None:
        await click.balance_tests.show_report(self.version)


class PrintSet(Matchless, tag="print-set"):
    """A version, or else the game's shipped cards."""

    game: GameName
    version: Number = 0
    whole: bool = False
    """Whether to print every card, and not the new and changed ones alone."""
    letter: bool = False
    save_ink: bool = False
    tabletop: bool = False

    async def handle(self, click: "Click") -> None:
        await click.printing.as_asked_by(self)


class DeleteSet(Matchless, tag="delete-set"):
    version: Number

    async def handle(self, click: "Click") -> None:
        await click.workshop.delete(self.version)


class RemoveSet(Matchless, tag="remove-set"):
    """A moderator's, for someone else's set."""

    ruling: Number

    async def handle(self, click: "Click") -> None:
        await click.workshop.remove(self.ruling)
