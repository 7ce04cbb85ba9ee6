"""Attacking: every attack is declared, and then all are rolled in the order given."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from games.conquest import events
from games.conquest.cards import Keyword
from games.conquest.field import CENTER, PLACES, Rank, Square, distance, within
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.odds import attack_dice, chance_to_kill, defence_dice, reach, strikes_back
from games.conquest.model.state import Clash, ConquestPlay, ConquestState, Figure, Phase, Shot
from games.conquest.model.unit_stats import center_of, figure_at, figures_of
from games.conquest.rules.population import kill_population, recount_votes
from games.conquest.verbs import Target, UnitSquare, Verb, not_your_piece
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
class Attack(Verb):
    """Declare one unit's attack. Nothing is rolled until you fire."""

    verb = "attack"
    title = "Declare attacks"
    phase = Phase.COMBAT
    several = True

    unit: UnitSquare
    target: Target

    @classmethod
    def offers(cls, state: ConquestState, seat: Seat) -> Iterator[Self]:
        committed = [shot.unit for shot in state.turn.declared]
        armed = [
            each
            for each in figures_of(state, seat)
            if each.stats.firepower and each.square not in committed
        ]
        if not armed:
            return
        enemies = sorted([square for square, piece in state.pieces.items() if piece.owner != seat])
        hidden = [each for each in enemies if state.has(each, Keyword.CAMOUFLAGE)]
        for attacker in armed:
            start, reached = attacker.square, within(attacker.square, attacker.stats.range)
            for enemy in enemies:
                if enemy in (within(start, 1) if enemy in hidden else reached):
                    yield cls.of(start, enemy)
            if not _center_out_of_reach(state, attacker):
                yield cls.of(start, CENTER)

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
        if ranks > reach(attacker, defender):
            return f"{defender} has camouflage, so it can be hit only from range 1."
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
        label = f"{attacker} attacks {defender}: {percent(chance_to_kill(attacker, defender))}"
        if Keyword.ONE_SHOT in attacker.stats.keywords:
            label += ", and is lost"
        elif strikes_back(attacker, defender):
            label += f", risk {percent(chance_to_kill(defender, attacker))}"
        dice = count(attack_dice(attacker, defender), "die", "dice")
        odds = view.odds_of(self.unit, self.target)
        return Caption(label, f"{dice} against {defence_dice(attacker, defender)}: {odds}")


@dataclass(frozen=True, slots=True)
class Fire(Verb):
    """Roll every attack that you have declared."""

    verb = "fire"
    title = "Fire"
    phase = Phase.COMBAT
    prominence = Prominence.CLOSING

    def objection(self, state: ConquestState, seat: Seat) -> str | None:
        return None if state.turn.declared else "Declare an attack before you fire."

    def perform(self, play: ConquestPlay, seat: Seat) -> None:
        turn = play.state.turn
        shots, turn.declared, turn.fired = turn.declared, [], True
        for shot in shots:
            _exchange(play, shot)

    def caption(self, view: ConquestView) -> Caption:
        return Caption(f"Fire {count(len(view.declared), 'attack')}")


def _exchange(play: ConquestPlay, shot: Shot) -> None:
    """One attack and any counter-strike. Losses are removed only after both."""
    attacker, defender = figure_at(play.state, shot.unit), _defender(play.state, shot)
    if defender is None:
        play.tell(events.Wasted(attacker))
        return
    clashes = [_roll(play, attacker, defender)]
    if strikes_back(attacker, defender):
        clashes.append(_roll(play, defender, attacker, counter_strike=True))
    for clash in clashes:
        if clash.kills and clash.defender.square == CENTER:
            kill_population(play, clash.defender.owner, 1)
        elif clash.kills:
            destroy(play, clash.defender.square)
    if Keyword.ONE_SHOT in attacker.stats.keywords and shot.unit in play.state.pieces:
        sabotage(play, attacker)


def _defender(state: ConquestState, shot: Shot) -> Figure | None:
    if shot.target != CENTER:
        return figure_at(state, shot.target) if shot.target in state.pieces else None
    nation = PLACES[shot.unit].nation
    if not state.nations[nation].center:
        return None
    return center_of(nation, modifiers_of(state, nation).center_resistance)


def _roll(
    play: ConquestPlay, attacker: Figure, defender: Figure, *, counter_strike: bool = False
) -> Clash:
    attack = play.dice.roll(attack_dice(attacker, defender))
    defence = play.dice.roll(defence_dice(attacker, defender))
    clash = Clash(attacker, defender, attack, defence, counter_strike)
    play.state.marks.clashes.append(clash)
    play.tell(events.Clashed(clash))
    return clash


def destroy(play: ConquestPlay, square: Square) -> None:
    """Send a piece to Recovery, or reserves under their stack. A fort takes its turret with it."""
    state = play.state
    in_reserve = state.has(square, Keyword.RESERVES)
    piece = state.pieces.pop(square)
    nation = state.nations[piece.owner]
    if in_reserve:
        nation.stacks[state.cards[piece.card].stack].insert(0, piece.card)
        play.tell(events.Regrouped(piece.owner, piece.card))
    else:
        nation.recovery += piece.cards
    recount_votes(play, piece.owner)


def sabotage(play: ConquestPlay, figure: Figure) -> None:
    """Destroy a piece without a roll."""
    play.state.marks.sabotaged.append(figure)
    play.tell(events.Sabotaged(figure.owner, figure.name, figure.square))
    destroy(play, figure.square)
