"""What pieces, gold, cards and tokens are worth to the computer, in empire points."""

from math import sqrt

from games.conan.components import Category, Token
from games.conan.computer.context import Context, memoised
from games.conan.model.objectives import progress
from games.conan.rules.ages.age_change import income
from games.engine import Seat

ACTION = 0.8
UNIT = 0.47
EMISSARY = 0.7
"""An only one. Each needs an action to be of use, so more of them add little."""
GOLD = 0.18
SORCERY = 0.4
CARD = 0.25
ARTIFACT = 1.2
"""For one age."""
NEVER = -100.0

_USUAL_HOST = 7
_USUAL_SORCERY = 2
_USUAL_HAND = 4
_LAST_AGE_GOLD = 0.3
"""What is left of the use of gold when there is no more to buy than table cards."""
_LEAST_SPREAD = 0.35
_SPREADS = {"gold": 1.1, "units": 0.7, "crom": 0.3, "tokens": 0.5}
"""How far luck moves a player's amount in one turn or, for tokens, as one is taken."""


def _scarcity(held: int, usual: int) -> float:
    """1 at the usual number, 2 with none, and less and less with more."""
    return 2 * usual / (usual + held)


def _spread(what: str, steps: float) -> float:
    return _LEAST_SPREAD + _SPREADS[what] * sqrt(steps)


def _for_objectives(context: Context, counts: str, gain: int) -> float:
    """What more gold, units or Crom tokens do for the objectives that count them."""
    board, worth = context.board, 0.0
    for objective in context.objectives:
        if objective.counts == counts and not board.sitting:
            amounts = {seat: progress(board, seat, objective) for seat in board.seats}
            if objective.at_least:
                amounts |= dict.fromkeys(context.rivals, objective.at_least - 1)
            spread = _spread(counts, context.turns_in_age)
            worth += objective.points * context.gain_in_race(amounts, gain, spread)
    return worth


@memoised
def action(context: Context) -> float:
    """What a later turn would bring if it were free for something else."""
    return ACTION * (1 + context.future) / 2


@memoised
def unit(context: Context) -> float:
    scarcity = sqrt(_scarcity(sum(context.own.armies.values()), _USUAL_HOST))
    return UNIT * scarcity * context.future + _for_objectives(context, "units", 1)


def emissary(context: Context, more: int = 0) -> float:
    held = sum(context.own.emissaries.values()) + more
    return EMISSARY / (1 + held) * context.future


def card(context: Context, held: int) -> float:
    """One more card of a kind, to a player who holds so many of that kind."""
    return CARD * _scarcity(held, _USUAL_HAND) * context.future


def sorcery(context: Context, amount: int) -> float:
    return amount * SORCERY * _scarcity(context.own.sorcery + 1, _USUAL_SORCERY) * context.future


@memoised
def gold(context: Context, amount: int) -> float:
    """Gold buys things while there is an age change to come, and then counts for its bonus."""
    board = context.board
    worth = _for_objectives(context, "gold", amount)
    if context.ages_to_come:
        return worth + amount * GOLD
    purses = {seat: board.realms[seat].gold + income(board, seat) for seat in board.seats}
    lead = context.gain_in_race(purses, amount, _spread("gold", context.turns_left))
    use = amount * GOLD * _LAST_AGE_GOLD * context.future
    return worth + use + lead * context.box.scoring.gold.sole


@memoised
def crom(context: Context) -> float:
    """Winning a fight in which Crom tokens are at stake."""
    board, gain = context.board, context.box.contests.crom_tokens
    tallies = {seat: board.realms[seat].crom for seat in board.seats}
    lead = context.gain_in_race(tallies, gain, _spread("crom", context.turns_left))
    return lead * context.box.scoring.crom.sole + _for_objectives(context, "crom", gain)


@memoised
def token_totals(context: Context, category: Category) -> dict[Seat, float]:
    """Everyone's tokens of a category, with a rival's face-down ones at their average."""
    view, tokens = context.view, context.box.tokens.values()
    in_category = sum(each.value * each.copies for each in tokens if each.category is category)
    average = in_category / sum(each.copies for each in tokens)
    hidden = {seat: view.backs[seat].tokens * average for seat in context.rivals}
    return {seat: view.total(seat, category) + hidden.get(seat, 0) for seat in context.board.seats}


def token_spread(context: Context) -> float:
    return _spread("tokens", context.tokens_to_come)


def kept(context: Context, token: Token) -> float:
    """What a token does for its category's bonus, and for its artifact until then."""
    prize = context.box.scoring.tokens.sole + ARTIFACT * context.ages_to_come
    totals = token_totals(context, token.category)
    return prize * context.gain_in_race(totals, token.value, token_spread(context))


def gained(context: Context, name: str) -> float:
    """A token, put to its best use."""
    token = context.box.tokens[name]
    return max(kept(context, token), gold(context, token.gold), sorcery(context, token.sorcery))
