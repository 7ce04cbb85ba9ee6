"""CONQUEST as the engine knows it."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from games.conquest import computer, opening, sampling, view_builder
from games.conquest.card_testing import ConquestTesting
from games.conquest.cards import CardSet
from games.conquest.evaluation import ConquestEvaluation
from games.conquest.events import EVENTS, Clashed, Defeat
from games.conquest.field import MOST_NATIONS
from games.conquest.model.state import ConquestPlay, ConquestState, Marks, Turn
from games.conquest.opening import ChooseDirection, DrawOpeningHand
from games.conquest.options import ConquestOptions
from games.conquest.rules import endings
from games.conquest.rules.prep import PlayPopulation
from games.conquest.rules.resolve import UseAbilities
from games.conquest.turn import BeginTurn, PassTurn, TakeTurn
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView
from games.engine import Action, Dice, Game, Play, Seat


class Conquest(Game[ConquestState, ConquestView]):
    name = "conquest"
    title = "CONQUEST"
    blurb = "Tax your people, field an army and topple your neighbours. By Michael Lee Strandt."
    version = 1
    players = range(2, MOST_NATIONS + 1)
    pick_noun = "deck"
    endings = MappingProxyType(
        {
            Defeat.OCCUPATION.value: "by occupation",
            Defeat.POPULATION.value: "by wiping out the enemy's Population",
            Defeat.ARMY.value: "by breaking the enemy's army",
            Defeat.ASSASSINATION.value: "by assassination",
            Defeat.CONCESSION.value: "by concession",
            endings.ROUND_LIMIT: "at the round limit",
        }
    )

    options = ConquestOptions
    content = CardSet
    card_testing = ConquestTesting()
    state = ConquestState
    steps = (ChooseDirection, BeginTurn, DrawOpeningHand, TakeTurn, UseAbilities, PassTurn)
    verbs = tuple(dict.fromkeys(verb for step in steps for verb in step.verbs))
    events = EVENTS
    fight_rolls = (Clashed,)
    oversight = 0.5
    evaluation = ConquestEvaluation()

    def set_up(
        self, dice: Dice, content: CardSet, options: ConquestOptions, picks: Sequence[str | None]
    ) -> ConquestPlay:
        decks = content.deal(picks, dice)
        state = ConquestState(
            order=list(range(len(picks))),
            cards=content,
            options=options,
            nations=[opening.found_nation(dice, content, deck) for deck in decks],
            turn=Turn(seat=0),
            marks=Marks(seat=0, round=1),
        )
        play = Play(state, [], dice)
        opening.roll_for_first_turn(play)
        starter = state.turn.seat = state.order[0]
        play.then(ChooseDirection(), BeginTurn(starter))
        return play

    def view(self, state: ConquestState, viewer: Seat | None, **shared: Any) -> ConquestView:
        return view_builder.build_view(state, viewer, **shared)

    def redraw(self, play: ConquestPlay, seat: Seat, rng: Random) -> None:
        sampling.redraw(play.state, seat, rng)

    def concede(self, play: ConquestPlay, seat: Seat) -> None:
        endings.defeat(play, seat, Defeat.CONCESSION)

    def score(self, state: ConquestState, seat: Seat) -> tuple[int, ...]:
        return endings.score(state, seat)

    def choose(self, view: ConquestView, actions: Sequence[Verb], rng: Random) -> Verb:
        return computer.choose(view, actions, rng)

    def choose_easy(
        self, view: ConquestView, actions: Sequence[Verb], rng: Random
    ) -> Action[ConquestState, ConquestView]:
        """Nobody who has had one lesson forgets their free Population card."""
        if free := [each for each in actions if type(each) is PlayPopulation]:
            return self.choose(view, free, rng)
        return super().choose_easy(view, actions, rng)
