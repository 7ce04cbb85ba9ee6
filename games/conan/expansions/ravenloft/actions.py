"""The Heroes' actions. Each has one at the start of their player's turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Self

from games.conan.expansions.action_contests import contest
from games.conan.expansions.action_contests.contest import FoeName
from games.conan.expansions.action_contests.state import (
    CONAN,
    Party,
    foes_in,
    quarries,
    quarry_named,
)
from games.conan.expansions.ravenloft import events
from games.conan.expansions.ravenloft.state import RavenloftRecord
from games.conan.model.board import Board, add
from games.conan.model.state import ConanPlay, ConanState
from games.conan.verbs import Destination, Verb, not_adjacent
from games.conan.view import ConanView
from games.conan.view.text import control
from games.engine import Argument, Caption, Prominence, Seat
from games.engine.wording import count, series, slug

OPTION = "ravenloft"


def _hero_names(state: ConanState) -> tuple[str, ...]:
    """With Ravenloft off, the usual pair is understood, so that the refusal can say it is off."""
    record = state.board.expansion(RavenloftRecord) or RavenloftRecord()
    return record.hero_names(state.board)


HeroName = Annotated[str, Argument("Hero", "One of the two Heroes", _hero_names, slug)]


class RavenloftVerb(Verb):
    __slots__ = ()

    expansion = command = OPTION


def party_of(board: Board, seat: Seat, heroes: tuple[str, ...]) -> Party:
    return Party(seat, heroes, len(heroes) * board.box.ravenloft.hero_dice)


def hand_over(play: ConanPlay, artefact: str, character: str) -> None:
    RavenloftRecord.of(play.state.board).bearers[artefact] = character
    play.tell(events.ArtefactTaken(character, artefact))


def _cannot_act(record: RavenloftRecord, name: str) -> str | None:
    hero = record.heroes[name]
    if hero.acted:
        return f"{name} has already acted in this turn."
    if hero.neutralised:
        return f"{name} is neutralised, and does nothing this turn but stand up."
    return None


@dataclass(frozen=True, slots=True)
class Travel(RavenloftVerb):
    """Move a Hero one province."""

    verb = "travel"
    title = "Move a Hero"
    settles = False

    hero: HeroName
    province: Destination

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        record = RavenloftRecord.of(state.board)
        for name, hero in record.heroes.items():
            if not _cannot_act(record, name):
                yield from map(partial(cls.of, name), state.board[hero.province].adjacent)

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        record = RavenloftRecord.of(state.board)
        origin = record.heroes[self.hero].province
        if origin == self.province:
            return f"{self.hero} is already in {origin}."
        return _cannot_act(record, self.hero) or not_adjacent(state.board, origin, self.province)

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        hero = RavenloftRecord.of(play.state.board).heroes[self.hero]
        play.tell(events.Travelled(self.hero, hero.province, self.province))
        hero.province, hero.acted = self.province, True

    def caption(self, view: ConanView) -> Caption:
        board, province = view.board, self.province
        record = RavenloftRecord.of(board)
        company = [each.foe.title for each in quarries(board) if each.foe.province == province]
        company += (name for name, hero in record.heroes.items() if hero.province == province)
        if board.conan == province:
            company.append(CONAN)
        if raiders := board.raiders.get(province):
            company.append(count(raiders, "raider"))
        detail = control(board, province) + (f", with {series(company)}" if company else "")
        return Caption(f"{self.hero}: {record.heroes[self.hero].province} → {province}", detail)


@dataclass(frozen=True, slots=True)
class Hunt(RavenloftVerb):
    """Attack a Villain or a Creature with the Heroes who stand in its province."""

    verb = "hunt"
    title = "Attack with the Heroes"
    settles = False

    foe: FoeName

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        heroes = RavenloftRecord.of(state.board).heroes.values()
        return map(cls.of, foes_in(state.board, [it.province for it in heroes if not it.acted]))

    def party(self, board: Board, seat: Seat) -> Party:
        province = quarry_named(board, self.foe).foe.province
        return party_of(board, seat, RavenloftRecord.of(board).present(province))

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        if reason := contest.unassailable(board, self.foe):
            return reason
        record, province = RavenloftRecord.of(board), quarry_named(board, self.foe).foe.province
        if not (heroes := record.present(province)):
            return f"Heroes attack only where they stand, and none is standing in {province}."
        for name in heroes:
            if reason := _cannot_act(record, name):
                together = "Heroes in one province attack only together. " if heroes[1:] else ""
                return together + reason
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        record, party = RavenloftRecord.of(play.state.board), self.party(play.state.board, seat)
        record.spend_actions(party.members)
        if not contest.fight(play, party, self.foe):
            for name in party.members:
                record.heroes[name].neutralised = True

    def caption(self, view: ConanView) -> Caption:
        return contest.caption(view.board, self.party(view.board, view.seat), self.foe)


@dataclass(frozen=True, slots=True)
class Distract(RavenloftVerb):
    """Have a Hero keep Conan out of this turn's rolls, and take any Artefact that he holds."""

    verb = "distract"
    title = "Distract Conan"
    settles = False

    hero: HeroName

    @classmethod
    def candidates(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        heroes = RavenloftRecord.of(state.board).heroes.items()
        return map(cls.of, [name for name, it in heroes if it.province == state.board.conan])

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        board = state.board
        record = RavenloftRecord.of(board)
        if record.heroes[self.hero].province != board.conan:
            return f"{self.hero} can distract Conan only in his province, {board.conan}."
        if record.conan_distracted:
            return "Conan is already distracted."
        return _cannot_act(record, self.hero)

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        record = RavenloftRecord.of(play.state.board)
        record.spend_actions([self.hero])
        record.conan_distracted = True
        play.tell(events.Distracted(self.hero))
        for artefact in record.carried_by(CONAN):
            hand_over(play, artefact, self.hero)

    def caption(self, view: ConanView) -> Caption:
        detail = "He adds to no roll this turn"
        if gifts := RavenloftRecord.of(view.board).carried_by(CONAN):
            detail += f", and hands over the {series(gifts)}"
        return Caption(f"{self.hero} distracts Conan", f"{detail}.")


@dataclass(frozen=True, slots=True)
class Rout(RavenloftVerb):
    """Have both Heroes remove a raider from the province that they share."""

    verb = "rout"
    title = "Remove a raider"
    settles = False

    @staticmethod
    def province(board: Board) -> str | None:
        """Where the Heroes are, if they are together."""
        first, second = RavenloftRecord.of(board).heroes.values()
        return first.province if first.province == second.province else None

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        record, province = RavenloftRecord.of(state.board), self.province(state.board)
        if province is None:
            return "Removing a raider takes both Heroes, in one province."
        if province not in state.board.raiders:
            return f"There is no raider in {province}."
        for name in record.heroes:
            if reason := _cannot_act(record, name):
                return f"Removing a raider takes both Heroes' actions. {reason}"
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        board = play.state.board
        record, province = RavenloftRecord.of(board), self.province(board)
        assert province
        record.spend_actions(record.heroes)
        add(board.raiders, province, -1)
        play.tell(events.RaiderRouted(province))

    def caption(self, view: ConanView) -> Caption:
        label = f"Remove a raider from {self.province(view.board)}"
        return Caption(label, "It takes both Heroes' actions.")


@dataclass(frozen=True, slots=True)
class Rest(RavenloftVerb):
    """Do no more with the Heroes in this turn."""

    verb = "rest"
    title = "Rest the Heroes"
    prominence = Prominence.CLOSING

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        """The step that asked knows what follows."""

    def caption(self, view: ConanView) -> Caption:
        return Caption("Rest the Heroes", "Go on with your turn.")


@dataclass(frozen=True, slots=True)
class Entrust(RavenloftVerb):
    """Choose the Hero who keeps an Artefact that both have won."""

    verb = "entrust"
    title = "Choose the Artefact's bearer"

    hero: HeroName

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        record = RavenloftRecord.of(play.state.board)
        assert record.unclaimed
        hand_over(play, record.unclaimed, self.hero)
        record.unclaimed = None

    def caption(self, view: ConanView) -> Caption:
        artefact = RavenloftRecord.of(view.board).unclaimed
        return Caption(f"{self.hero} takes the {artefact}", "It can never be passed on.")
