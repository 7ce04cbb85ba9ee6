"""Declaring interceptors. Each opponent keeps a private draft until all have sealed theirs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from games.adversaries.cards import Trait
from games.adversaries.events.combat import Intercepted
from games.adversaries.model.active_abilities import has_trait
from games.adversaries.model.board import Board, Minion, Place
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.adversaries.model.unit_stats import Figure, figures_on
from games.adversaries.verbs import EnemyMinion, OwnMinion, Verb, not_your_minion
from games.adversaries.view import AdversariesView, forecast_text
from games.engine import Caption, Prominence, Seat
from games.engine.wording import count

_BY_STRENGTH = frozenset({Trait.FEARSOME, Trait.ELUSIVE})


def barred(board: Board, minion: Figure, attacker: Figure, target: Place) -> str | None:
    """Why a minion may not intercept an attacker. All of it is public."""
    if minion.expended:
        return f"{minion} is expended, so it cannot intercept."
    if Trait.RECKLESS in minion.traits:
        return f"{minion} is reckless, so it cannot intercept."
    if target not in board.sites and board.side(target) != minion.seat:
        return f"{attacker} attacks {board.name(target)}, and only that side may intercept it."
    if Trait.FEARSOME in attacker.traits and minion.strength < attacker.strength:
        return f"{attacker} is fearsome, and {minion} is weaker."
    if Trait.ELUSIVE in attacker.traits and minion.strength > attacker.strength:
        return f"{attacker} is elusive, and {minion} is stronger."
    return None


def _pairings(state: AdversariesState) -> list[tuple[Place, Minion]]:
    """Each attacker with each minion that may intercept it."""
    attacks = state.turn.combat.attacks
    minions, active = state.board.minions.values(), state.turn.seat
    ready = [each for each in minions if each.seat != active and not each.expended]
    if not (attacks and ready):
        return []
    cards, board = state.cards, state.board
    topics = board.topics(cards)
    if _BY_STRENGTH.isdisjoint(topics[active]):
        # Then no figure is needed, which is most of the work.
        able = [each for each in ready if not has_trait(cards, board, each, Trait.RECKLESS)]
        return [
            (attacker, minion)
            for attacker, target in attacks.items()
            for minion in able
            if target in board.sites or board.side(target) == minion.seat
        ]
    figures = figures_on(cards, board, {*attacks, *[each.place for each in ready]})
    return [
        (attacker, minion)
        for attacker, target in attacks.items()
        for minion in ready
        if not barred(board, figures[minion.place], figures[attacker], target)
    ]


def ask_defenders(state: AdversariesState) -> None:
    """Hand a blank draft to every opponent who has a minion that may intercept."""
    if pairings := _pairings(state):
        able = {minion.seat for _attacker, minion in pairings}
        state.turn.combat.drafts = {seat: {} for seat in state.playing if seat in able}


def open_drafts(play: AdversariesPlay) -> None:
    board, combat = play.state.board, play.state.turn.combat
    for seat, draft in combat.drafts.items():
        combat.interceptions.update(draft)
        pairs = tuple((board.name(minion), board.name(met)) for minion, met in draft.items())
        play.tell(Intercepted(seat, pairs))
    combat.drafts, combat.sealed = {}, []
    play.state.list_candidates()


@dataclass(frozen=True, slots=True)
class Intercept(Verb):
    """Name an attacker, and put an unexpended minion in its way."""

    verb = "intercept"
    title = "Intercept"
    several = True

    attacker: EnemyMinion
    minion: OwnMinion

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator[Self]:
        draft = state.turn.combat.drafts[seat]
        for attacker, minion in _pairings(state):
            if minion.seat == seat and minion.place not in draft:
                yield cls.of(attacker, minion.place)

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        board, combat = state.board, state.turn.combat
        if not not_your_minion(state, seat, self.attacker):
            return f"Name the attacker first: “intercept <attacker> with {self.attacker}”."
        if self.attacker not in combat.attacks:
            return f"{self.attacker} is not attacking."
        if reason := not_your_minion(state, seat, self.minion):
            if any(offer.attacker == self.attacker for offer in self.offers(state, seat)):
                return reason
            return f"You have no free minion that may intercept {board.name(self.attacker)}."
        if met := combat.drafts[seat].get(self.minion):
            return f"{board.name(self.minion)} already intercepts {board.name(met)}."
        figures = figures_on(state.cards, board)
        target = combat.attacks[self.attacker]
        return barred(board, figures[self.minion], figures[self.attacker], target)

    @classmethod
    def why_none(cls, state: AdversariesState, seat: Seat) -> str:
        return "You have no other minion that may intercept."

    @classmethod
    def most_at_once(cls, state: AdversariesState, seat: Seat) -> int:
        return len({each.minion for each in cls.offers(state, seat)})

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        play.state.turn.combat.drafts[seat][self.minion] = self.attacker

    def caption(self, view: AdversariesView) -> Caption:
        before = view.forecast(view.battle)
        after = view.forecast(view.battle.intercepting({self.minion: self.attacker}))
        dead = [each for each in (self.attacker, self.minion) if each in after.dead]
        fate = f"{dead[0]} dies" if len(dead) == 1 else "both die" if dead else "neither dies"
        return Caption(f"{self.meaning(view)}: {fate}", forecast_text.difference(before, after))

    def meaning(self, view: AdversariesView) -> str:
        return f"{view.figures[self.minion]} intercepts {view.figures[self.attacker]}"


@dataclass(frozen=True, slots=True)
class Stand(Verb):
    """Seal your interceptions, if any, and let the combat go ahead."""

    verb = "stand"
    title = "Seal your answer"
    prominence = Prominence.CLOSING

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        play.state.turn.combat.sealed.append(seat)

    def caption(self, view: AdversariesView) -> Caption:
        drafted = f"Confirm {count(len(view.draft), 'interception')}"
        result = forecast_text.whole(view.forecast(view.battle))
        return Caption(drafted if view.draft else "Intercept nothing", result)
