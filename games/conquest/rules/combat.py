"""Attacking: every attack is declared, and then `firing` rolls them in the order given."""

from dataclasses import dataclass
from typing import Self

from games.conquest.cards import Keyword
from games.conquest.field import CENTER, GROUND, PLACES, Rank, distance, within
from games.conquest.model import odds
from games.conquest.model.positions import exposed, guard_of
from games.conquest.model.state import ConquestPlay, ConquestState, Figure, Phase, Shot
from games.conquest.model.unit_stats import FieldStats, figure_at, figures_of
from games.conquest.rules import firing
from games.conquest.rules.costs import Budget, BudgetedVerb
from games.conquest.verbs import Target, UnitSquare, not_your_piece
from games.conquest.view import ConquestView
from games.engine import Caption, Prominence, Seat, player
from games.engine.wording import count, percent


def _center_out_of_reach(state: ConquestState, attacker: Figure) -> str | None:
    place = PLACES[attacker.square]
    if not state.house.center_attacks:
        return "Attacking a Center is a house rule, which is off in this match."
    if place.nation == attacker.owner or place.rank is not Rank.SECOND:
        return "Only a unit in an enemy's Second Rank can attack their Center."
    if not state.nations[place.nation].center:
        return f"{player(place.nation)}'s Center is empty."
    return None


@dataclass(frozen=True, slots=True)
class Attack(BudgetedVerb):
    """Declare one unit's attack. Nothing is rolled until you fire."""

    verb = "attack"
    title = "Declare attacks"
    phase = Phase.COMBAT
    several = True

    unit: UnitSquare
    target: Target

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        state, seat, figures = budget.state, budget.seat, budget.field.figures()
        committed = [shot.unit for shot in state.turn.declared]
        armed = [
            each
            for each in figures.values()
            if each.owner == seat and each.stats.firepower and each.square not in committed
        ]
        if not armed:
            return []
        enemies, offers = exposed(figures, seat), []
        for attacker in armed:
            start = attacker.square
            near, far = within(start, 1), within(start, attacker.stats.range)
            for enemy, hidden in enemies.items():
                if enemy in (near if hidden else far):
                    offers.append(cls.of(start, enemy))
            if GROUND[start] != seat and not _center_out_of_reach(state, attacker):
                offers.append(cls.of(start, CENTER))
        return offers

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        if reason := not_your_piece(state, seat, self.unit):
            return reason
        attacker = figure_at(state, self.unit)
        if not attacker.stats.firepower:
            return f"{attacker} has no weapon."
        if any(shot.unit == self.unit for shot in state.turn.declared):
            return f"{attacker} has already declared its one attack."
        if self.target == CENTER:
            return _center_out_of_reach(state, attacker)
        if self.target not in state.pieces:
            return f"There is nothing to attack on {self.target}."
        defender, ranks = figure_at(state, self.target), distance(self.unit, self.target)
        if defender.owner == seat:
            return f"{defender} is your own."
        if ranks > (most := attacker.stats.range):
            return f"{self.target} is {ranks} ranks away and {attacker} has range {most}."
        if ranks > odds.reach(attacker, defender):
            return f"{defender} has camouflage, so it can be hit only from range 1."
        if guard := guard_of(FieldStats(state).figures(), defender):
            return f"{defender} cannot be targeted while {guard} guards it."
        return None

    @classmethod
    def why_none(cls, state: ConquestState, seat: Seat) -> str:
        committed = [shot.unit for shot in state.turn.declared]
        armed = [each.square for each in figures_of(state, seat) if each.stats.firepower]
        if not armed:
            return "You have no armed unit on the field."
        if set(armed) <= set(committed):
            return "Each of your armed units has declared its one attack."
        return f"No {'other ' if committed else ''}unit of yours has a target in range."

    @classmethod
    def most_at_once(cls, state: ConquestState, seat: Seat) -> int:
        return len({each.unit for each in cls.offers(state, seat)})

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        play.state.turn.declared.append(Shot(self.unit, self.target))

    def caption(self, view: ConquestView) -> Caption:
        attacker, defender = view.figures[self.unit], view.target_of(self.unit, self.target)
        chance = odds.chance_to_succeed(attacker, defender)
        label = f"{attacker} attacks {defender}: {percent(chance)}"
        if Keyword.ONE_SHOT in attacker.stats.keywords:
            label += ", and is lost"
        elif odds.strikes_back(attacker, defender) or odds.ambushes(attacker, defender):
            label += f", risk {percent(odds.chance_to_kill(defender, attacker))}"
        dice = count(odds.attack_dice(attacker, defender), "die", "dice")
        defence = odds.defence_dice(attacker, defender)
        return Caption(label, f"{dice} against {defence}: {view.odds_of(self.unit, self.target)}")


@dataclass(frozen=True, slots=True)
class Fire(BudgetedVerb):
    """Roll every attack that you have declared."""

    verb = "fire"
    title = "Fire"
    phase = Phase.COMBAT
    prominence = Prominence.CLOSING

    @classmethod
    def within(cls, budget: Budget) -> list[Self]:
        return [cls.of()] if budget.state.turn.declared else []

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return None if state.turn.declared else "Declare an attack before you fire."

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        turn = play.state.turn
        shots, turn.declared, turn.fired = turn.declared, [], True
        firing.fire(play, shots)

    def caption(self, view: ConquestView) -> Caption:
        return Caption(f"Fire {count(len(view.declared), 'attack')}")
