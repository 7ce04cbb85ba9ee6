"""Opening a match, and the controls of its lobby."""

from typing import TYPE_CHECKING

from bot.controls.base import Control, Matchless
from bot.referee.seating import lobby
from games.engine import find_game

if TYPE_CHECKING:
    from bot.interactions.components import Click

MORE_OPTIONS = "more"


class OpenLobby(Matchless, tag="open"):
    """A select whose values are games."""

    async def handle(self, click: "Click") -> None:
        await click.opener.lobby(find_game(click.value).name)


class Rematch(Control, tag="rematch"):
    async def handle(self, click: "Click") -> None:
        await click.opener.rematch()


class AcceptRematch(Control, tag="accept-rematch"):
    async def handle(self, click: "Click") -> None:
        await click.opener.accept_rematch(await click.referee.match(click.caller))


class Join(Control, tag="join"):
    async def handle(self, click: "Click") -> None:
        await click.change(lobby.join)
        await _answer(click)


class Leave(Control, tag="leave"):
    async def handle(self, click: "Click") -> None:
        await click.change(lobby.leave)
        await _answer(click)


class AddComputer(Control, tag="add-computer"):
    async def handle(self, click: "Click") -> None:
        await click.change(lobby.add_computer)
        await _answer(click)


class RemoveComputer(Control, tag="remove-computer"):
    async def handle(self, click: "Click") -> None:
        await click.change(lobby.remove_computer)
        await _answer(click)


class Start(Control, tag="start"):
    async def handle(self, click: "Click") -> None:
        await click.change(lobby.start)
        await _answer(click)


class Pick(Control, tag="pick"):
    """A select of decks or kingdoms."""

    slot: str = ""

    async def handle(self, click: "Click") -> None:
        await click.screens.pick(click.value)


class SetOption(Control, tag="set"):
    """A select whose values are "option=value", or `MORE_OPTIONS`."""

    slot: str = ""
    """Set on the page of further options, which is then shown again."""

    async def handle(self, click: "Click") -> None:
        if click.value != MORE_OPTIONS:
            option, _, word = click.value.partition("=")
            await click.change(lobby.set_option, option, word)
        if self.slot or click.value == MORE_OPTIONS:
            await click.screens.more_options()
        else:
            await _answer(click)


class SetCards(Control, tag="set-cards"):
    """A select whose values name the server's own sets."""

    async def handle(self, click: "Click") -> None:
        await click.screens.set_cards(click.value)


async def _answer(click: "Click") -> None:
    """The lobby's own message shows what changed. A page of help is brought up to date."""
    await (click.screens.help() if click.reply.in_place else click.reply.nothing())
