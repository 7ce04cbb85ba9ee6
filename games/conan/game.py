"""Age of Conan as the engine knows it."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Any

from games.conan import computer, opening, sampling, turn
from games.conan.components import Box
from games.conan.components.box import PLAYERS
from games.conan.evaluation import ConanEvaluation
from games.conan.events import EVENTS, Rerolled, Rolled
from games.conan.expansions import EXPANSIONS, chapters, switched_on
from games.conan.model.state import ConanPlay, ConanState
from games.conan.options import ConanOptions
from games.conan.rules import pieces
from games.conan.rules.actions import court, intrigue, military
from games.conan.rules.ages import age_change, crowning, final_scoring
from games.conan.rules.ages.final_scoring import Ending
from games.conan.rules.contests import steps
from games.conan.rules.contests.orders import DEFENCE, FIGHTING_ON
from games.conan.rules.hero import adventures, bid_steps, movement
from games.conan.rules.hero.orders import BIDDING, TOKENS
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine import Dice, Game, Seat, Step

_STEPS: tuple[type[Step[Any]], ...] = (
    *(turn.PassTurn, turn.RollFate, turn.ChooseDie, turn.EndTurn),
    *(
        military.MilitaryStep,
        intrigue.IntrigueStep,
        court.CourtStep,
        court.ApplyEffect,
        court.TrimHand,
    ),
    *(pieces.PlaceLevy, pieces.RemovePieces, pieces.PlaceMarker),
    *(steps.Prepare, steps.ThrowDice, steps.OfferReroll, steps.ApplyRoll, steps.Evict),
    *(movement.LeadConan, movement.ConanActionStep, movement.KeepOrTrade, bid_steps.BidForConan),
    *(adventures.BeginAdventure, adventures.EndAdventure, adventures.MoveOn),
    *(adventures.ConsiderCrown, crowning.OfferCrown),
    *(age_change.EndAge, age_change.DraftDecrees, age_change.BeginAge, final_scoring.ScoreGame),
    *(step for expansion in EXPANSIONS for step in expansion.steps),
)
_VERBS = (
    *(verb for step in _STEPS for verb in step.verbs),
    *(verb for each in EXPANSIONS for verbs in each.extra_verbs.values() for verb in verbs),
)
_QUESTIONS = (DEFENCE, FIGHTING_ON, BIDDING, TOKENS)


class Conan(Game[ConanState, ConanView]):
    name = "conan"
    title = "Age of Conan"
    blurb = "Build an empire by war and intrigue, and bid for Conan's sword. An unofficial version."
    version = 1
    players = PLAYERS
    pick_noun = "kingdom"
    open_picks = True
    endings = MappingProxyType(
        {
            Ending.LAST_AGE.value: "with the greatest empire",
            Ending.CROWNING.value: "with the greatest empire, once Conan is crowned",
            Ending.BEHEADING.value: "with the greatest empire, after a failed crowning",
            Ending.CONCESSION.value: "by concession",
        }
    )

    options = ConanOptions
    lobby_options = MappingProxyType({"ages": "1"})
    content = Box
    state = ConanState
    steps = _STEPS
    verbs = tuple(dict.fromkeys(_VERBS))
    events = (*EVENTS, *(event for each in EXPANSIONS for event in each.events))
    fight_rolls = (Rolled, Rerolled)
    questions = (*_QUESTIONS, *(question for each in EXPANSIONS for question in each.questions))
    oversight = 0.35
    evaluation = ConanEvaluation()

    def set_up(
        self, dice: Dice, content: Box, options: ConanOptions, picks: Sequence[str | None]
    ) -> ConanPlay:
        return opening.set_up(dice, content, options.ages, picks, switched_on(options))

    @cached_property
    def rulebook(self) -> str:
        return "\n".join([super().rulebook, *chapters()])

    def view(self, state: ConanState, viewer: Seat | None, **shared: Any) -> ConanView:
        return ConanView.of(state, viewer, **shared)

    def concede(self, play: ConanPlay, seat: Seat) -> None:
        final_scoring.concede(play, seat)

    def choose(self, view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb:
        return computer.choose(view, actions, rng)

    def redraw(self, play: ConanPlay, seat: Seat, rng: Random) -> None:
        sampling.redraw(play, seat, rng)

    def score(self, state: ConanState, seat: Seat) -> tuple[int, ...]:
        return final_scoring.score(state, seat)

    def fight(self, state: ConanState) -> str | None:
        under_way = state.board.contest
        if under_way and under_way.strife.is_fight:
            return f"{under_way.title}, turn {state.turns}"
        return None
