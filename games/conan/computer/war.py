"""Where the computer attacks, marches and recruits, and how it fights."""

from functools import cache

from games.conan import odds, tactics
from games.conan.commitments import Commit, Reroll, Retreat, RollDice
from games.conan.components import Marker, Piece
from games.conan.computer.worth import EMISSARY, NEVER, UNIT, Judges, province_worth
from games.conan.military import Attack, March
from games.conan.pieces import Recruit
from games.conan.rolls import Strife
from games.conan.state import Plan
from games.conan.verbs import not_contestable
from games.conan.view import ConanView

_CARD_HELP = 0.12
"""What cards and rerolls usually add to the chance of a roll."""
_DELAY = 0.7
"""What is left of a prize for each further action that it takes."""
_CROM = 0.8
_SPARE_UNITS = 3
"""An army of this size can afford a forced march."""


@cache
def _chance_to_conquer(chance: float, units: int, steps: int) -> float:
    """Roughly, with each later roll discounted and each lost unit making the rest harder."""
    if not steps or not units:
        return float(not steps)
    onward = _chance_to_conquer(chance, units, steps - 1) * (_DELAY if steps > 1 else 1)
    again = _chance_to_conquer(round(chance * (units - 1) / units, 2), units - 1, steps) * _DELAY
    return chance * onward + (1 - chance) * again


def attack_worth(view: ConanView, matchup: odds.Matchup) -> float:
    board, province = view.board, matchup.province
    prize = province_worth(view, province, Marker.FORT)
    if matchup.strife.is_fight:
        chance = odds.fight_chance(board, matchup)
        return chance * (_CROM + prize * _DELAY / 2) - (1 - chance) * matchup.attackers * UNIT * 2
    chance = min(1.0, odds.roll_chance(board, matchup) + _CARD_HELP)
    steps = len(board[province].track) - board.progress.get(province, 0)
    conquest = _chance_to_conquer(round(chance, 2), matchup.attackers, steps)
    return conquest * prize - (1 - chance) * UNIT * 2


def best_attack_from(view: ConanView, origin: str, units: int) -> float:
    """The worth of the best that an army could do from a province."""
    board, seat = view.board, view.seat
    targets = board[origin].adjacent if board.holder(origin) == seat else (origin,)
    army = min(units, board.box.limits.army)
    return max(
        (
            attack_worth(view, odds.assault(board, seat, target, army))
            for target in targets
            if army and not not_contestable(board, seat, target)
        ),
        default=0,
    )


def _attack(view: ConanView, attack: Attack) -> float:
    return attack_worth(view, attack.matchup(view.board, view.seat))


def _march(view: ConanView, march: March) -> float:
    """Only whole armies march, and only to where they have more to do."""
    board, seat = view.board, view.seat
    army = board.units(seat, march.origin)
    if march.units < min(army, board.room(seat, march.destination), board.box.limits.army):
        return NEVER
    there = board.units(seat, march.destination)
    before = max(
        best_attack_from(view, march.origin, army), best_attack_from(view, march.destination, there)
    )
    after = best_attack_from(view, march.destination, there + march.units)
    if after <= max(before, 0):
        return NEVER
    can_attack_next = board.turn.moves + 1 < board.box.actions.marches
    return after if can_attack_next else (after - max(before, 0)) * _DELAY


def _recruit(view: ConanView, recruit: Recruit) -> float:
    board, levy = view.board, view.board.turn.levy
    assert levy
    if recruit.piece is Piece.EMISSARY:
        return EMISSARY / (1 + sum(view.own.emissaries.values()))
    places = min(levy.left, len(board.friendly(view.seat))) if levy.spread else 1
    army = board.units(view.seat, recruit.province)
    return UNIT * places + (army % board.box.limits.army) * UNIT / 10


def _roll(view: ConanView, roll: RollDice) -> float:
    matchup = odds.coming(view.board)
    if matchup.forced:
        cards = tactics.best_cards(view.board, matchup, view.seat, view.hand)
        chance = tactics.chance_with(view.board, matchup, view.seat, cards)
        if matchup.attackers < _SPARE_UNITS or chance < 0.5:
            return NEVER
    keen = matchup.strife is not Strife.INTRIGUE or matchup.attacker == view.seat
    return {Plan.PRUDENT: 2, Plan.ALL_OUT: 1, Plan.THRIFTY: 0.5 if keen else 1.5}.get(roll.plan, 0)


def _reroll(view: ConanView, reroll: Reroll) -> float:
    free = 0 if reroll.payment == tactics.SORCERY else tactics.WORTH_A_REROLL
    return tactics.reroll_chance(view.board, view.seat) - tactics.WORTH_A_REROLL + free


def _left_to_the_plan(_view: ConanView, _action: Commit | Retreat) -> float:
    return NEVER


JUDGES: Judges = {
    Attack: _attack,
    March: _march,
    Recruit: _recruit,
    RollDice: _roll,
    Reroll: _reroll,
    Commit: _left_to_the_plan,
    Retreat: _left_to_the_plan,
}
