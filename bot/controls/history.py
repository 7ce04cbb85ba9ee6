"""Looking back over a match."""

from typing import TYPE_CHECKING

from bot.controls.base import Control, Number

if TYPE_CHECKING:
    from bot.interactions.components import Click


class ShowLog(Control, tag="log"):
    page: Number = 0
    """Counted from 1. 0 is the latest."""

    async def handle(self, click: "Click") -> None:
        await click.screens.log(self.page)


class Replay(Control, tag="replay"):
    """A button, or a select whose value is the seat to look from."""

    step: Number
    viewer: Number
    """A seat plus one, or 0 for a spectator."""
    slot: str = ""
    line: Number = 0
    """Where the board is read from, when it is in words."""

    async def handle(self, click: "Click") -> None:
        viewer = int(click.value or self.viewer)
        await click.screens.replay(self.step, viewer - 1 if viewer else None, self.line)


class JumpToRound(Control, tag="replay-round"):
    """A select whose values are steps of a replay."""

    viewer: Number
    """As `Replay` has it."""
    slot: Number

    async def handle(self, click: "Click") -> None:
        step = max(int(click.value or 0), 0)
        await click.screens.replay(step, self.viewer - 1 if self.viewer else None)


class Review(Control, tag="review"):
    point: Number = 0
    """A turning point, counted from 1. 0 is the chart."""
    at_its_start: bool = False
    line: Number = 0
    """As `Replay` has it."""

    async def handle(self, click: "Click") -> None:
        await click.screens.review(self.point, at_its_start=self.at_its_start, line=self.line)


class Export(Control, tag="export"):
    async def handle(self, click: "Click") -> None:
        await click.screens.export()
