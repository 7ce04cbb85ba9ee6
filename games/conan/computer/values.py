"""What pieces, gold, cards and tokens are worth to the computer, in empire points."""

from math import sqrt

from games.conan.components import Category, Token
from games.conan.computer.context import Context, remembered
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


def _for_objectives(outlook: Context, counts: str, gain: int) -> float:
    """What more gold, units or Crom tokens do for the objectives that count them."""
    board, worth = outlook.board, 0.0
    for objective in outlook.objectives:
        if objective.counts == counts and not board.sitting:
            amounts = {seat: progress(board, seat, objective) for seat in board.seats}
            if objective.at_least:
                amounts |= dict.fromkeys(outlook.rivals, objective.at_least - 1)
            spread = _spread(counts, outlook.turns_in_age)
            worth += objective.points * outlook.gain_in_race(amounts, gain, spread)
    return worth


@remembered
def action(outlook: Context) -> float:
    """What a later turn would bring if it were free for something else."""
    return ACTION * (1 + outlook.future) / 2


@remembered
def unit(outlook: Context) -> float:
    scarcity = sqrt(_scarcity(sum(outlook.own.armies.values()), _USUAL_HOST))
    return UNIT * scarcity * outlook.future + _for_objectives(outlook, "units", 1)


def emissary(outlook: Context, more: int = 0) -> float:
    held = sum(outlook.own.emissaries.values()) + more
    return EMISSARY / (1 + held) * outlook.future


def card(outlook: Context, held: int) -> float:
    """One more card of a kind, to a player who holds so many of that kind."""
    return CARD * _scarcity(held, _USUAL_HAND) * outlook.future


def sorcery(outlook: Context, amount: int) -> float:
    return amount * SORCERY * _scarcity(outlook.own.sorcery + 1, _USUAL_SORCERY) * outlook.future


@remembered
def gold(outlook: Context, amount: int) -> float:
    """Gold buys things while there is an age change to come, and then counts for its bonus."""
    board = outlook.board
    worth = _for_objectives(outlook, "gold", amount)
    if outlook.ages_to_come:
        return worth + amount * GOLD
    purses = {seat: board.realms[seat].gold + income(board, seat) for seat in board.seats}
    lead = outlook.gain_in_race(purses, amount, _spread("gold", outlook.turns_left))
    use = amount * GOLD * _LAST_AGE_GOLD * outlook.future
    return worth + use + lead * outlook.box.scoring.gold.sole


@remembered
def crom(outlook: Context) -> float:
    """Winning a fight against a player."""
    board, gain = outlook.board, outlook.box.contests.crom_tokens
    tallies = {seat: board.realms[seat].crom for seat in board.seats}
    lead = outlook.gain_in_race(tallies, gain, _spread("crom", outlook.turns_left))
    return lead * outlook.box.scoring.crom.sole + _for_objectives(outlook, "crom", gain)


@remembered
def token_totals(outlook: Context, category: Category) -> dict[Seat, float]:
    """Everyone's tokens of a category, with a rival's face-down ones at their average."""
    view, tokens = outlook.view, outlook.box.tokens.values()
    in_category = sum(each.value * each.copies for each in tokens if each.category is category)
    average = in_category / sum(each.copies for each in tokens)
    hidden = {seat: view.backs[seat].tokens * average for seat in outlook.rivals}
    return {seat: view.total(seat, category) + hidden.get(seat, 0) for seat in outlook.board.seats}


def token_spread(outlook: Context) -> float:
    return _spread("tokens", outlook.tokens_to_come)


def kept(outlook: Context, token: Token) -> float:
    """What a token does for its category's bonus, and for its artifact until then."""
    prize = outlook.box.scoring.tokens.sole + ARTIFACT * outlook.ages_to_come
    totals = token_totals(outlook, token.category)
    return prize * outlook.gain_in_race(totals, token.value, token_spread(outlook))


def gained(outlook: Context, name: str) -> float:
    """A token, put to its best use."""
    token = outlook.box.tokens[name]
    return max(kept(outlook, token), gold(outlook, token.gold), sorcery(outlook, token.sorcery))
