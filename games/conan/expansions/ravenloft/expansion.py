"""Where The Ravenloft Heroes joins the base game and the Action Contest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from games.conan.components.expansion_data import Foe, Villain
from games.conan.expansions.action_contests.contest import pay_reward
from games.conan.expansions.action_contests.state import Party
from games.conan.expansions.ravenloft import computer, text
from games.conan.expansions.ravenloft.actions import OPTION, hand_over
from games.conan.expansions.ravenloft.events import EVENTS, AdventureWon, HeroesReleased, KoboldFell
from games.conan.expansions.ravenloft.state import RavenloftRecord
from games.conan.expansions.ravenloft.steps import (
    STEPS,
    ChooseBearer,
    LeadBoth,
    LeadHeroes,
    OfferHeroes,
)
from games.conan.model.board import Board
from games.conan.model.dice import ContestKind, Edge, Matchup
from games.conan.model.expansion_hooks import Award, Garrison, Steps
from games.conan.model.state import ConanPlay
from games.conan.options import ConanOptions
from games.conan.rules.hero.movement import LeadConan
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine import Seat
from games.engine.wording import series


@dataclass(slots=True)
class Ravenloft(RavenloftRecord):
    option = OPTION
    title = "The Ravenloft Heroes"
    steps = STEPS
    events = EVENTS

    @classmethod
    def under(cls, options: ConanOptions) -> Self:
        return cls(
            chosen_heroes=options.chosen_heroes,
            western_entrance=options.western_entrance,
            handicap=options.handicap,
        )

    def final_awards(self, board: Board, seat: Seat) -> Iterator[Award]:
        if points := self.handicap_of(board, seat):
            yield Award(points, "the handicap")

    # The Heroes

    def bids(self, board: Board) -> Steps:
        first, number = board.box.ravenloft.adventure, board.quest.number
        due = number == first or (number > first and board.adventure_of_age == 1)
        return [OfferHeroes()] if due else []

    def turn_start(self, board: Board, seat: Seat, steps: Steps) -> Steps:
        if seat != self.player:
            return steps
        can_act = any(not hero.neutralised for hero in self.heroes.values())
        if can_act and steps == [LeadConan(seat)]:
            return [LeadBoth(seat)]
        return [*steps, LeadHeroes(seat)]

    def turn_end(self, play: ConanPlay) -> None:
        self.conan_distracted = False
        for hero in self.heroes.values():
            hero.acted = False

    def age_change(self, play: ConanPlay) -> None:
        if self.player is not None:
            play.tell(HeroesReleased(self.player))
        self.player = None

    def withdraw(self, play: ConanPlay, seat: Seat) -> None:
        if self.player == seat:
            self.player = None

    def sidelines_conan(self, board: Board) -> bool:
        return self.conan_distracted

    def edges(self, board: Board, matchup: Matchup, *, attacking: bool) -> Iterator[Edge]:
        """In an intrigue they help their player, or a neutral province against anyone else."""
        if matchup.strife is not ContestKind.INTRIGUE:
            return
        if matchup.attacker == self.player:
            helped = attacking
        else:
            helped = not attacking and matchup.defender in (None, self.player)
        if helped and (heroes := self.present(matchup.province)):
            yield Edge(series(heroes), board.box.ravenloft.intrigue_dice)

    # The Villains

    def protection(self, board: Board, foe: Foe) -> str | None:
        horde = board.box.ravenloft.horde
        if foe.name == horde.guards and self.kobolds(board):
            return f"Nobody can attack {foe.title} until an army has destroyed {horde.title}."
        return None

    def hindrances(self, board: Board, foe: Foe, party: Party) -> Iterator[Edge]:
        assert isinstance(foe, Villain)
        if foe.bane and self.bearers.get(foe.bane.artefact) in party.members:
            yield Edge(foe.bane.artefact, foe.bane.dice - foe.dice)

    def loot(self, foe: Foe) -> Iterator[str]:
        assert isinstance(foe, Villain)
        if foe.holds:
            yield f"the {foe.holds}"

    def remove(self, play: ConanPlay, foe: Foe, party: Party) -> None:
        assert isinstance(foe, Villain)
        self.slain += (foe.name,)
        play.tell(AdventureWon(party.seat, foe.adventure))
        if foe.holds and len(party.members) == 1:
            hand_over(play, foe.holds, party.members[0])
        elif foe.holds:
            self.unclaimed = foe.holds
            play.then(ChooseBearer(party.seat))

    def tolls(self, board: Board, seat: Seat) -> Iterator[Award]:
        for villain in self.foes(board):
            if board.holder(villain.province) == seat:
                yield Award(-board.box.ravenloft.toll, f"{villain.title} in {villain.province}")

    # The Kobold Horde

    def garrison(self, board: Board, province: str) -> Garrison | None:
        horde = board.box.ravenloft.horde
        if province == horde.province and (kobolds := self.kobolds(board)):
            return Garrison(horde.title, kobolds)
        return None

    def garrison_loses(self, play: ConanPlay, province: str, victor: Seat) -> None:
        board = play.state.board
        if not self.garrison(board, province):
            return
        self.kobolds_lost += 1
        play.tell(KoboldFell(province, self.kobolds(board)))
        if not self.kobolds(board):
            pay_reward(play, victor, board.box.ravenloft.horde)

    def garrison_gives_crom(self, board: Board, province: str) -> bool:
        horde = board.box.ravenloft.horde
        return province == horde.province and horde.gives_crom

    # Text and the computer player

    def standing(self, board: Board, seat: Seat) -> Iterator[str]:
        return text.of_player(self, board, seat)

    def sights(self, board: Board, province: str) -> Iterator[str]:
        return text.in_province(self, board, province)

    def advise(self, view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb | None:
        return computer.advise(view, actions)
