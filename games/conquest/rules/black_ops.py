"""Launching a Black Op: its criteria and its roll."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from games.conquest import events
from games.conquest.cards import BlackOp
from games.conquest.cards import operations as ops
from games.conquest.field import PLACES
from games.conquest.model import hidden_cards
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.odds import chance_to_roll
from games.conquest.model.state import ConquestPlay, ConquestState, Phase
from games.conquest.model.unit_stats import figures_of
from games.conquest.rules.black_op_effects import can_suffer, inflict
from games.conquest.verbs import PlotCard, Verb, Victim
from games.conquest.view import ConquestView
from games.engine import Caption, Seat, player
from games.engine.wording import percent


def roll_needed(card: BlackOp, intrigue: int, security: int) -> int:
    """Advisors shift the odds, but a 1 always fails and a 6 always succeeds."""
    return min(max(card.roll - intrigue + security, 2), 6)


def unmet(state: ConquestState, seat: Seat, card: BlackOp, victim: Seat) -> str | None:
    """The first thing that a card needs, and lacks against this victim."""
    for criterion in card.criteria:
        if not _holds(state, seat, criterion, victim):
            return criterion.text
    for harm in card.penalty if state.house.penalties_must_be_paid else ():
        if not can_suffer(state, harm, seat):
            return f"all that its Always line takes, and cannot {harm.text('your')}"
    return None


def _holds(state: ConquestState, seat: Seat, criterion: ops.Criterion, victim: Seat) -> bool:
    match criterion:
        case ops.FromRound():
            return state.round >= criterion.round
        case ops.Invaders():
            return _invaders(state, seat, victim) >= criterion.count
        case ops.Fielded():
            return any(each.category is criterion.category for each in figures_of(state, seat))
        case ops.Citizens():
            return len(state.nations[seat].center) >= criterion.count
        case ops.Advisors():
            return len(state.nations[seat].cabinet) >= criterion.count
        case ops.Invaded():
            return _invaders(state, victim, seat) >= criterion.count
        case ops.Outnumbered():
            return len(state.army_of(seat)) < len(state.army_of(victim))


def _invaders(state: ConquestState, seat: Seat, host: Seat) -> int:
    return sum(PLACES[square].nation == host for square in state.army_of(seat))


@dataclass(frozen=True, slots=True)
class Launch(Verb):
    """Reveal a Black Op whose criteria hold, and roll for it."""

    verb = "launch"
    title = "Launch a Black Op"
    phase = Phase.RESOLVE

    card: PlotCard
    target: Victim

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        for name in dict.fromkeys(state.nations[seat].plots):
            for victim in state.playing:
                if victim != seat and not cls(name, victim).objection(state, seat):
                    yield cls(name, victim)

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        if self.card not in state.nations[seat].plots:
            return f"You have no {self.card} lying face down."
        rivals = [each for each in state.playing if each != seat]
        # A duel's target may be left out, and then every target should be refused alike.
        victim = self.target if rivals[1:] else rivals[0]
        card = state.cards.get(self.card, BlackOp)
        if victim in rivals and (lack := unmet(state, seat, card, victim)):
            return f"{self.card} needs {lack}."
        if self.target not in rivals:
            return "A Black Op is launched at an opponent who is still in the game."
        return None

    @classmethod
    def why_none(cls, state: ConquestState, seat: Seat) -> str:
        rival = next(each for each in state.playing if each != seat)
        launches = (cls(name, rival) for name in dict.fromkeys(state.nations[seat].plots))
        return " ".join(filter(None, (each.objection(state, seat) for each in launches)))

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        state = play.state
        card = state.cards.get(self.card, BlackOp)
        own, theirs = modifiers_of(state, seat), modifiers_of(state, self.target)
        needed = roll_needed(card, own.intrigue, theirs.security)
        (roll,) = play.dice.roll(1)
        hidden_cards.launch(state.nations[seat], self.card)
        play.tell(events.Launched(seat, self.card, self.target, needed, roll))
        harms, sufferer = (card.success, self.target) if roll >= needed else (card.failure, seat)
        for harm in harms:
            inflict(play, harm, sufferer)
        for harm in card.penalty:
            inflict(play, harm, seat)

    def chance(self, view: ConquestView) -> float:
        card, victim = view.cards.get(self.card, BlackOp), view.nations[self.target]
        return chance_to_roll(roll_needed(card, view.own.intrigue, victim.security))

    def caption(self, view: ConquestView) -> Caption:
        card = view.cards.get(self.card, BlackOp)
        outcomes = card.text[1:] if card.criteria else card.text
        label = f"Launch {self.card} ({percent(self.chance(view))}) at {player(self.target)}"
        return Caption(label, " ".join(outcomes))
