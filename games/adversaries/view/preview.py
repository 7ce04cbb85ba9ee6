"""What a choice would lead to, found by running the rules on a game made from the view alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from games.adversaries.events.cards import Died, Razed, Wrecked
from games.adversaries.model.board import Board, Minion, Place
from games.adversaries.model.forecast import Battle, Outcome
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Piles, Turn
from games.adversaries.resolution import combat, triggers
from games.adversaries.view.model import AdversariesFacts
from games.engine import Dice, Play, Seat

_UNSEEN = "an unseen card"


@dataclass(frozen=True, slots=True)
class Effects:
    """What some abilities or Events do, with all that they set off in turn."""

    dead: list[Place]
    banished: list[Place]
    survivors: list[tuple[Minion, Minion]]
    """Each as it was, and as it would be."""
    summoned: list[Minion]
    wrecked: list[Wrecked]
    razed: list[Razed]
    currency: list[int]
    """By seat, how much more it would have."""
    cards: list[int]
    """By seat, how many more would be in its hand."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """A combat to its end. A Keystone that lies face down is taken to hold."""

    board: Board
    """As it stands before the combat."""
    battle: Battle
    outcome: Outcome
    effects: Effects
    """Of the abilities that the blows set off."""
    winner: Seat | None

    @property
    def dead(self) -> list[Place]:
        return [*self.outcome.deaths, *self.effects.dead]


def imagine(view: AdversariesFacts) -> AdversariesPlay:
    """A game to try things on, with blanks for the cards that the viewer cannot see."""
    piles = [Piles([_UNSEEN] * each.deck, [], [_UNSEEN] * each.hand) for each in view.players]
    if view.viewer is not None:
        piles[view.viewer].hand = [held.name for held in view.hand]
    state = AdversariesState(
        order=list(view.order),
        out=[each.seat for each in view.players if each.out],
        round=view.round,
        cards=view.cards,
        options=view.options,
        board=view.board.copy(),
        piles=piles,
        face_down={},
        turn=Turn(view.active, view.phase),
    )
    return Play(state, [], Dice(b""))


def effects_of(play: AdversariesPlay, resolve: Callable[[], None]) -> Effects:
    """Let something resolve in an imagined game, and compare what it leaves with what it found."""
    board, piles = play.state.board, play.state.piles
    before, minions = board.copy(), dict(board.minions)
    hands = [len(each.hand) for each in piles]
    play.events = []
    resolve()
    triggers.settle(play)

    died = {event.minion for event in play.events if isinstance(event, Died)}
    left = {place: minion for place, minion in minions.items() if board.has(minion)}
    gone = [minion for place, minion in minions.items() if place not in left]
    camps = zip(before.camps, board.camps, strict=True)
    return Effects(
        dead=[minion.place for minion in gone if str(minion) in died],
        banished=[minion.place for minion in gone if str(minion) not in died],
        survivors=[(before.minions[place], minion) for place, minion in left.items()],
        summoned=[minion for place, minion in board.minions.items() if place not in left],
        wrecked=[event for event in play.events if isinstance(event, Wrecked)],
        razed=[event for event in play.events if isinstance(event, Razed)],
        currency=[new.purse.total() - old.purse.total() for old, new in camps],
        cards=[len(each.hand) - held for each, held in zip(piles, hands, strict=True)],
    )


def forecast(view: AdversariesFacts, battle: Battle) -> Forecast:
    play = imagine(view)
    state = play.state
    for attacker, target in battle.attacks.items():
        combat.declare(state, attacker, target)
    outcome = battle.outcome()
    triggered = combat.land(play, battle, outcome)
    combat.heal(play)
    won = len(state.board.sites_of(view.active)) >= view.goal
    effects = effects_of(play, partial(triggers.fire, play, [] if won else triggered))
    return Forecast(view.board, battle, outcome, effects, view.active if won else None)
