"""Everything there is to know about a game: the board, and the secrets beside it."""

from collections.abc import Container
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Self, TypeAlias

from games.adversaries.cards import CardSet, Currency
from games.adversaries.model.board import Board, Place
from games.adversaries.model.forecast import Battle, Killing
from games.adversaries.model.unit_stats import Figure, figures_on, strongholds_on
from games.adversaries.options import AdversariesOptions
from games.engine import BY_DIGEST, Play, Seat, State


class Phase(IntEnum):
    ACQUISITION = 1
    DEPLOY = 2
    COMBAT = 3
    RALLY = 4

    @property
    def label(self) -> str:
        return self.name.title()


@dataclass(slots=True)
class Piles:
    """The cards that only their owner may look at, or nobody."""

    deck: list[str]
    """The top card is the last."""
    reserve: list[str]
    """Resources yet to be bought."""
    hand: list[str] = field(default_factory=list)
    shown: tuple[str, ...] = ()
    """The cards in the hand that everyone saw return to it. This alone is no secret."""
    keystones: tuple[str, ...] = ()
    """All that were brought, whether or not they were laid."""

    def take_back(self, name: str) -> None:
        """Put a card that lay face up into the hand."""
        self.hand.append(name)
        self.shown += (name,)

    def give_up(self, name: str, index: int | None = None) -> None:
        """Take a card from the hand in everyone's sight: its first copy, or that at `index`."""
        del self.hand[self.hand.index(name) if index is None else index]
        if name in self.shown:
            at = self.shown.index(name)
            self.shown = self.shown[:at] + self.shown[at + 1 :]


@dataclass(slots=True)
class Combat:
    attacks: dict[Place, Place] = field(default_factory=dict)
    """Each attacker's target."""
    joined: bool = False
    """Whether the attacker has finished declaring."""
    drafts: dict[Seat, dict[Place, Place]] = field(default_factory=dict)
    """The interceptions that each opponent has in mind, unseen by anyone else."""
    sealed: list[Seat] = field(default_factory=list)
    interceptions: dict[Place, Place] = field(default_factory=dict)
    """Each interceptor's attacker, once the drafts are opened."""
    victims: list[Place] = field(default_factory=list)
    """The interceptors that the attacker has picked to die."""
    candidates: list[Place] = field(default_factory=list)
    """Those among which the attacker has yet to choose."""
    sparing: bool = False
    """Whether the attacker has chosen to kill no more than they must."""

    def withdraw(self, gone: Container[Place]) -> None:
        """Call off each attack and interception that involves a minion which has left play."""
        self.attacks = {
            attacker: target
            for attacker, target in self.attacks.items()
            if attacker not in gone and target not in gone
        }
        self.interceptions = {
            minion: attacker
            for minion, attacker in self.interceptions.items()
            if minion not in gone and attacker in self.attacks
        }


@dataclass(slots=True)
class Turn:
    seat: Seat
    phase: Phase = Phase.ACQUISITION
    produce: dict[Currency, int] = field(default_factory=dict)
    """What Resources made this turn. They produce after the purchase, so it cannot pay for that."""
    bought: bool = False
    """Whether the turn's only purchase has been made."""
    combat: Combat = field(default_factory=Combat)
    ended: bool = False
    plays: int = 0
    """How many cards have been played and fusions made."""


@dataclass(frozen=True, slots=True)
class Aftermath:
    """The traces of the latest combat, which the board shows until another attack is declared."""

    seat: Seat
    round: int
    fallen: tuple[Figure, ...]
    captures: tuple[Place, ...]

    def __copy_of__(self) -> Self:
        return self


@dataclass(slots=True, kw_only=True)
class AdversariesState(State):
    cards: Annotated[CardSet, BY_DIGEST]
    options: AdversariesOptions
    board: Board
    piles: list[Piles]
    face_down: dict[Place, str]
    """The Keystones that nobody has seen."""
    turn: Turn
    aftermath: Aftermath | None = None

    def rivals_of(self, seat: Seat) -> list[Seat]:
        """The opponents still in the game, the next to play first."""
        after = self.order.index(seat) + 1
        circle = self.order[after:] + self.order[: after - 1]
        return [each for each in circle if each not in self.out]

    def has_room(self, seat: Seat) -> bool:
        """Whether one more minion may come into play for a seat."""
        return len(self.board.minions_of(seat)) < self.cards.edition.most_minions

    @property
    def further_kills(self) -> Killing:
        if self.options.forced_kills:
            return Killing.FORCED
        return Killing.DECLINED if self.turn.combat.sparing else Killing.OPTIONAL

    def battle(self) -> Battle:
        """The combat as it publicly stands, with only the pieces that take part in it."""
        cards, board, combat = self.cards, self.board, self.turn.combat
        engaged = {*combat.attacks, *combat.attacks.values(), *combat.interceptions}
        return Battle(
            figures_on(cards, board, engaged),
            strongholds_on(cards, board, engaged),
            [sum(camp.purse.values()) for camp in board.camps],
            dict(combat.attacks),
            dict(combat.interceptions),
            tuple(combat.victims),
            self.further_kills,
        )

    def list_candidates(self) -> None:
        """Work out the attacker's choice of victims, whenever the interceptions or picks change."""
        combat = self.turn.combat
        met = combat.interceptions.values()
        plain = not met or (self.options.forced_kills and len(set(met)) == len(met))
        dilemmas = {} if plain else self.battle().outcome().dilemmas
        combat.candidates = [each for mortal in dilemmas.values() for each in mortal]


AdversariesPlay: TypeAlias = Play[AdversariesState]
