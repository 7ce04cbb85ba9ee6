"""Declaring attackers, and the two ways to finish doing so."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any

from games.adversaries.cards import Trait
from games.adversaries.events.combat import Attacked
from games.adversaries.model.active_abilities import has_trait
from games.adversaries.model.board import Place, seat_at
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Phase
from games.adversaries.resolution.combat import declare
from games.adversaries.verbs import AttackTarget, OwnMinion, Verb, not_your_minion
from games.adversaries.view import AdversariesView, forecast_text
from games.engine import Caption, Prominence, Seat, player
from games.engine.state import seat_tag

_ROOTED, _VEILED = Trait.ROOTED, Trait.VEILED
_tag = cache(seat_tag)


@dataclass(frozen=True, slots=True)
class Attack(Verb):
    """Name a target, and expend a minion to attack it.

    The target comes first, so that a panel can send several minions at it in one pick.
    """

    verb = "attack"
    title = "Attack"
    several = True

    target: AttackTarget
    minion: OwnMinion

    @classmethod
    def offers(cls, state: AdversariesState, seat: Seat) -> Iterator["Attack"]:
        offers: list[Any] = []
        add_attacks(offers, state, seat)
        return iter(offers)

    def objection(self, state: AdversariesState, seat: Seat) -> str | None:
        own = [minion.place for minion in state.board.minions_of(seat)]
        if self.target in own and self.minion not in own:
            return f"Name the target first: “attack <target> with {self.target}”."
        if reason := _out_of_reach(state, seat, self.target):
            return reason
        if self.minion not in own and all(_unable(state, seat, place) for place in own):
            return "You have no minion that can attack."
        return _unable(state, seat, self.minion)

    @classmethod
    def why_none(cls, state: AdversariesState, seat: Seat) -> str:
        if not state.board.minions_of(seat):
            return "You have no minion in play."
        return "Each of your minions is expended, rooted or already attacking."

    @classmethod
    def most_at_once(cls, state: AdversariesState, seat: Seat) -> int:
        return len({each.minion for each in cls.offers(state, seat)})

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        state = play.state
        declare(state, self.minion, self.target)
        state.turn.phase, state.aftermath = Phase.COMBAT, None

    def caption(self, view: AdversariesView) -> Caption:
        battle = view.battle.attacking({self.minion: self.target})
        attacker = f"{view.figures[self.minion]} ({battle.strength(self.minion)})"
        forecast = view.forecast(battle)
        result = forecast_text.at_target(battle, forecast.outcome, self.target)
        label = f"{attacker} attacks {view.board.name(self.target)}"
        return Caption(label, f"If not intercepted: {result}.{forecast_text.afterwards(forecast)}")


def add_attacks(offers: list[Verb], state: AdversariesState, seat: Seat) -> None:
    cards, board, declared = state.cards, state.board, state.turn.combat.attacks
    topics = board.known_topics or board.topics(cards)
    able: tuple[Place, ...] = ()
    for place, minion in board.minions.items():
        free = minion.seat == seat and not minion.expended and place not in declared
        if free and not (_ROOTED in topics[seat] and has_trait(cards, board, minion, _ROOTED)):
            able += (place,)
    if not able:
        return
    sent_at = _attacks_by(able)
    for place, site in board.sites.items():
        if site.holder != seat:
            offers += sent_at[place]
    for place, minion in board.minions.items():
        if minion.seat == seat:
            continue
        if not (_VEILED in topics[minion.seat] and has_trait(cards, board, minion, _VEILED)):
            offers += sent_at[place]
    for rival in state.order:
        if rival != seat and rival not in state.out:
            offers += sent_at[_tag(rival)]


class _Attacks(dict[Place, tuple[Attack, ...]]):
    """By target, the attacks of some minions, made when they are first wanted."""

    def __init__(self, minions: tuple[Place, ...]) -> None:
        self._minions = minions

    def __missing__(self, target: Place) -> tuple[Attack, ...]:
        attacks = self[target] = tuple(map(partial(Attack.of, target), self._minions))
        return attacks


_attacks_by = lru_cache(maxsize=1024)(_Attacks)


def _unable(state: AdversariesState, seat: Seat, place: Place) -> str | None:
    if reason := not_your_minion(state, seat, place):
        return reason
    minion = state.board.minions[place]
    if place in state.turn.combat.attacks:
        return f"{minion} is already attacking."
    if minion.expended:
        return f"{minion} is expended."
    if has_trait(state.cards, state.board, minion, Trait.ROOTED):
        return f"{minion} is rooted, so it cannot attack."
    return None


def _out_of_reach(state: AdversariesState, seat: Seat, target: Place) -> str | None:
    side = state.board.side(target)
    if side == seat:
        own = "yourself" if seat_at(target) == seat else f"your own {state.board.name(target)}"
        return f"You cannot attack {own}."
    if side is not None and side in state.out:
        return f"{player(side)} is out of the game."
    minion = state.board.minions.get(target)
    if minion and has_trait(state.cards, state.board, minion, Trait.VEILED):
        return f"{minion} is veiled, so it cannot be attacked."
    return None


@dataclass(frozen=True, slots=True)
class Fight(Verb):
    """Send in the attackers that you have declared, and go on to your Rally."""

    verb = "fight"
    title = "Fight"
    prominence = Prominence.CLOSING

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        _join_battle(play, seat)

    def caption(self, view: AdversariesView) -> Caption:
        if view.joined:
            return Caption("Deal the damage", forecast_text.whole(view.forecast(view.battle)))
        return Caption("Fight, then Rally", "You can play cards again after the combat.")


@dataclass(frozen=True, slots=True)
class End(Verb):
    """End your turn. Any attacks that you have declared are fought first."""

    verb = "end"
    title = "End your turn"
    prominence = Prominence.CLOSING

    def perform(self, play: AdversariesPlay, seat: Seat) -> None:
        if play.state.turn.phase is Phase.COMBAT:
            _join_battle(play, seat)
        play.state.turn.ended = True

    def caption(self, view: AdversariesView) -> Caption:
        if view.attacks:
            return Caption("Fight and end turn", "Skips your Rally, which saves everyone a wait.")
        return Caption("End turn")


def _join_battle(play: AdversariesPlay, seat: Seat) -> None:
    board, combat = play.state.board, play.state.turn.combat
    combat.joined = True
    bands: dict[Place, tuple[str, ...]] = {}
    for attacker, target in combat.attacks.items():
        bands[target] = (*bands.get(target, ()), str(board.minions[attacker]))
    for target, attackers in bands.items():
        play.tell(Attacked(seat, board.name(target), attackers))
