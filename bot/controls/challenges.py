"""Making and answering a challenge."""

from typing import TYPE_CHECKING

from bot.controls.base import Matchless, Number
from bot.controls.help import GameName

if TYPE_CHECKING:
    from bot.interactions.components import Click


class ChallengeTo(Matchless, tag="challenge"):
    member: Number
    game: GameName

    async def handle(self, click: "Click") -> None:
        await click.challenges.make_by_id(self.member, self.game)


class AcceptChallenge(Matchless, tag="accept"):
    challenge: Number

    async def handle(self, click: "Click") -> None:
        await click.challenges.accept(self.challenge)


class DeclineChallenge(Matchless, tag="decline"):
    challenge: Number

    async def handle(self, click: "Click") -> None:
        await click.challenges.decline(self.challenge)
