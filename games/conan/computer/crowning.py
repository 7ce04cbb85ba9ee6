"""When the computer tries for the crown: when that is likelier to win than playing on."""

from collections import Counter
from math import prod, sqrt

from games.conan.components import Category
from games.conan.components.numbers import Bonus
from games.conan.computer import values
from games.conan.computer.context import Context, Scorers, chance_of_most, memoised
from games.conan.model.objectives import achievers, leaders
from games.conan.rules.ages.age_change import income
from games.conan.rules.ages.crowning import Crown
from games.engine import Seat

_VICTORY = 12.0
"""The whole game, in the empire points that other choices are weighed in."""
_LEAST_CHANCE = 0.6
"""It does not end everyone's game on a gamble, even when it is behind."""
_LEAST_SPREAD = 0.6
_TURN_SPREAD = 1.2
"""How far luck moves a player's score in one turn."""
_COURT_RIDES = 0.4
"""The rides that Court + Conan dice add to each of Conan's steps."""
_RIDE_SPREAD = 0.35
"""What each ride to spare adds to an even chance of being home in time."""
_RIVAL_CROWNS = 1.0
"""Keeping Conan from a rival in the last age, who might crown him."""


def _award(amounts: dict[Seat, int], bonus: Bonus) -> dict[Seat, int]:
    ahead = leaders(amounts)
    return dict.fromkeys(ahead, bonus.tied if ahead[1:] else bonus.sole)


@memoised
def _scores(context: Context) -> dict[Seat, int]:
    """Everyone's points if the game ended now, without the bonuses for tokens."""
    board, scoring = context.board, context.box.scoring
    realms = {seat: board.realms[seat] for seat in board.seats}
    scores = Counter({seat: realm.points for seat, realm in realms.items()})
    purses = {seat: realm.gold + income(board, seat) for seat, realm in realms.items()}
    scores.update(_award(purses, scoring.gold))
    scores.update(_award({seat: realm.crom for seat, realm in realms.items()}, scoring.crom))
    for objective in context.objectives:
        scores.update(dict.fromkeys(achievers(board, objective.name), objective.points))
    for seat in realms:
        unguarded = (each for each in board.friendly(seat) if not board.units(seat, each))
        raiders = sum(board.raiders.get(each, 0) for each in unguarded)
        scores[seat] -= raiders * context.box.ages.raider_points
        for expansion in board.expansions:
            awards = (*expansion.tolls(board, seat), *expansion.final_awards(board, seat))
            scores[seat] += sum(award.points for award in awards)
    return scores


@memoised
def _chance_to_lead(context: Context, category: Category) -> float:
    """The chance that no rival's face-down tokens bring them level with the computer's."""
    view, faces = context.view, Counter[int]()
    for token in context.box.tokens.values():
        faces[token.value if token.category is category else 0] += token.copies

    def stays_under(margin: int, hidden: int) -> float:
        if margin <= 0 or not hidden:
            return margin > 0
        ways = (copies * stays_under(margin - value, hidden - 1) for value, copies in faces.items())
        return sum(ways) / faces.total()

    own = view.total(context.seat, category)
    margins = {seat: own - view.total(seat, category) for seat in context.rivals}
    return prod(stays_under(margin, view.backs[seat].tokens) for seat, margin in margins.items())


@memoised
def _playing_on(context: Context) -> float:
    """The chance of winning without a crowning."""
    scores: dict[Seat, float] = dict(_scores(context))
    for category in Category:
        totals = values.token_totals(context, category)
        for seat in scores:
            share = chance_of_most(totals, seat, values.token_spread(context))
            scores[seat] += share * context.box.scoring.tokens.sole
    spread = _LEAST_SPREAD + _TURN_SPREAD * sqrt(context.turns_left)
    return chance_of_most(scores, context.seat, spread)


@memoised
def _crowning(context: Context, category: Category) -> float:
    """The chance of winning by a crowning, after which only the king scores for tokens."""
    scoring = context.box.scoring
    others = sum(_chance_to_lead(context, each) for each in Category if each is not category)
    scores: dict[Seat, float] = dict(_scores(context))
    scores[context.seat] += scoring.crowning + scoring.tokens.sole * (1 + others)
    chance = _chance_to_lead(context, category) * chance_of_most(
        scores, context.seat, _LEAST_SPREAD
    )
    return chance if chance >= _LEAST_CHANCE else 0


@memoised
def _crown_value(context: Context) -> float:
    """What having Conan at home at the end of this adventure would be worth."""
    if context.ages_to_come or context.board.quest.number < context.box.ages.earliest_crowning:
        return 0
    best = max(_crowning(context, category) for category in Category)
    return max(0, best - _playing_on(context)) * _VICTORY


def _in_time(context: Context, province: str, tokens: int) -> float:
    """The chance of bringing Conan home from a province, with so many tokens left to go."""
    distance = context.box.distance(province, context.own.home)
    if not distance:
        return 1
    rides = tokens / context.tokens_a_round * (1 + _COURT_RIDES)
    even = (1 - _RIDE_SPREAD) / 2
    return max(0, min(1 - _RIDE_SPREAD, even + (rides - distance) * _RIDE_SPREAD))


def homeward(context: Context, province: str) -> float:
    """What a ride to this province does for the crown."""
    board = context.board
    tokens = len(board.quest.track) - (board.turn.die is None)
    return _crown_value(context) * _in_time(context, province, tokens)


def at_stake_in_bid(context: Context) -> float:
    board = context.board
    denial = 0 if context.ages_to_come else _RIVAL_CROWNS / len(context.rivals)
    return denial + _crown_value(context) * _in_time(context, board.conan, len(board.quest.track))


def _crown(context: Context, crown: Crown) -> float:
    gain = _crowning(context, crown.category) - _playing_on(context)
    return gain * _VICTORY if gain > 0 else values.NEVER


SCORERS: Scorers = {Crown: _crown}
