"""Conquest: Adversaries as the engine knows it."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from games.adversaries import computer, opening, orders, sampling, view_builder
from games.adversaries.card_testing import AdversariesTesting
from games.adversaries.cards import CardSet
from games.adversaries.combat_steps import DealDamage, DeclareInterceptors, FuseInCombat
from games.adversaries.evaluation import AdversariesEvaluation
from games.adversaries.events import EVENTS
from games.adversaries.model.state import AdversariesPlay, AdversariesState
from games.adversaries.options import AdversariesOptions
from games.adversaries.rules import endings
from games.adversaries.turn import BeginTurn, EndTurn, Rally, TakeTurn
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView
from games.engine import Dice, Game, Seat


class Adversaries(Game[AdversariesState, AdversariesView]):
    name = "adversaries"
    title = "Conquest: Adversaries"
    blurb = "Fuse minions into monsters and seize the world's Keystones. By Michael Lee Strandt."
    version = 1
    players = range(2, 5)
    pick_noun = "deck"
    endings = MappingProxyType(
        {
            endings.KEYSTONES: "by holding the Keystones",
            endings.CONCESSION: "by concession",
            endings.ROUND_LIMIT: "at the round limit",
        }
    )

    options = AdversariesOptions
    content = CardSet
    card_testing = AdversariesTesting()
    state = AdversariesState
    steps = (BeginTurn, TakeTurn, DeclareInterceptors, FuseInCombat, DealDamage, Rally, EndTurn)
    verbs = tuple(dict.fromkeys(verb for step in steps for verb in step.verbs))
    events = EVENTS
    fight_rolls = ()
    questions = (orders.INTERCEPTION, orders.DIVISION)
    oversight = 0.45
    evaluation = AdversariesEvaluation()

    def set_up(
        self, dice: Dice, content: CardSet, options: AdversariesOptions, picks: Sequence[str | None]
    ) -> AdversariesPlay:
        decks = opening.choose_decks(dice, content, options, picks)
        play = opening.lay_out(dice, content, options, decks)
        play.then(BeginTurn(play.state.order[0]))
        return play

    def view(self, state: AdversariesState, viewer: Seat | None, **shared: Any) -> AdversariesView:
        return view_builder.build_view(state, viewer, **shared)

    def concede(self, play: AdversariesPlay, seat: Seat) -> None:
        endings.concede(play, seat)

    def choose(self, view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb:
        return computer.choose(view, actions, rng)

    def redraw(self, play: AdversariesPlay, seat: Seat, rng: Random) -> None:
        sampling.redraw(play.state, seat, rng)

    def score(self, state: AdversariesState, seat: Seat) -> tuple[int, ...]:
        return endings.score(state, seat)

    def fight(self, state: AdversariesState) -> str | None:
        return f"combat-{state.turns}" if state.turn.combat.joined else None
