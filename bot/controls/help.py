"""Help, the rules, cards, and learning a game."""

from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from bot.controls.base import Matchless, Number, decode
from games.engine import find_game

if TYPE_CHECKING:
    from bot.interactions.components import Click

GameName = Annotated[str, AfterValidator(lambda name: find_game(name).name)]


class Help(Matchless, tag="help"):
    async def handle(self, click: "Click") -> None:
        await click.screens.help()


class ShowCommands(Matchless, tag="commands"):
    """A select whose value is a group of commands, or a button for those in none."""

    slot: str = ""

    async def handle(self, click: "Click") -> None:
        await click.screens.commands(click.value)


class ShowRules(Matchless, tag="rules"):
    """A button, or a select whose values are "game:page". Its match is only one to go back to."""

    game: GameName
    page: Number = 0
    slot: str = ""

    async def handle(self, click: "Click") -> None:
        picked = decode(f"{self.tag}:{self.match}:{click.value}")
        chosen = picked if isinstance(picked, ShowRules) else self
        await click.screens.rules(chosen.game, chosen.page, self.match)


class ShowSummary(Matchless, tag="summary"):
    game: GameName

    async def handle(self, click: "Click") -> None:
        await click.screens.summary(self.game, self.match)


class Learn(Matchless, tag="learn"):
    """Starts a guided game."""

    game: GameName

    async def handle(self, click: "Click") -> None:
        await click.opener.guided_game(self.game)


class ShowCard(Matchless, tag="card"):
    """A select whose values are "game:name"."""

    async def handle(self, click: "Click") -> None:
        game, _, name = click.value.partition(":")
        await click.screens.cards(name, game)
