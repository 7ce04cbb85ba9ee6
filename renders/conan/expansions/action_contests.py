"""Conan when he is neutralised, and the outcome of an Action Contest."""

from collections.abc import Iterator
from dataclasses import replace

from games.conan.expansions.action_contests import ActionContests
from games.conan.expansions.action_contests.events import agreeing
from games.conan.expansions.action_contests.state import CONAN
from games.conan.model.dice import ContestKind, Roll, Throw
from renders.conan.appearance import livery_of
from renders.conan.expansions import characters
from renders.conan.expansions.characters import FoeDice, NeutralisedMark
from renders.conan.expansions.overlay import Named, Overlay
from renders.conan.pieces import medals
from renders.conan.pieces.figures import Figure
from renders.conan.pieces.medals import Medal, Pin


class ActionContestsOverlay(Overlay[ActionContests]):
    icons = (characters.UNKNOWN,)

    def conan(self, medal: Medal) -> Medal:
        return characters.neutralised(medal) if self.record.conan_neutralised else medal

    def notes(self, province: str) -> Iterator[Named]:
        if self.record.conan_neutralised and province == self.board.conan:
            yield Named(self.conan(medals.CONAN), CONAN, "Neutralised: no effect on rolls")

    def legend(self) -> Iterator[Named]:
        yield Named(FoeDice(dice=5), "Foe's dice")
        yield Named(NeutralisedMark(), "Neutralised")

    def portraits(self, side: Throw) -> Iterator[Figure]:
        if side.name == CONAN:
            yield replace(medals.CONAN, tag=Pin.of(livery_of(self.board, side.seat)))

    def verdict(self, roll: Roll, score: str) -> str | None:
        if roll.strife is not ContestKind.ACTION:
            return None
        party, foe = characters.members(roll.attack), roll.defence.name
        if roll.won:
            return f"{agreeing(party, 'slays', 'slay')} {foe}, {score}"
        return f"{foe} wins {score} and neutralises {'both' if party[1:] else party[0]}"
