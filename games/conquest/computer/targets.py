"""What there is to gain by destroying each enemy, and so by each shot."""

from games.conquest.cards import Keyword
from games.conquest.computer import abilities, values
from games.conquest.computer.context import Context
from games.conquest.field import CENTER, COLUMNS, PLACES, Rank
from games.conquest.model import positions
from games.conquest.model.odds import ambushes, chance_to_kill, strikes_back
from games.conquest.model.state import Figure
from games.conquest.model.unit_stats import center_of

WHOLE_ARMY = 10.0
"""Shared among an army's units, once a nation can lose for the lack of one."""
INVADER = 2.0
OCCUPIER = {len(COLUMNS): values.VICTORY, len(COLUMNS) - 1: 12.0, len(COLUMNS) - 2: 4.0}
"""For freeing a column, by how many columns its invader holds."""
BYSTANDER = 0.6
"""The share that counts of harm to a rival who is neither the quarry nor invading."""
PER_STEP_PINNED = 0.2
PUSHED_BACK = 0.4
COMES_BACK = 0.8
"""The share that counts of a unit that goes back to its stack."""


def stake(context: Context, piece: Figure) -> float:
    """What a piece's owner would lose with it."""
    value = values.of_unit(piece.stats) + abilities.of_card(context, piece.card, piece.owner)
    if Keyword.RESERVES in piece.stats.keywords:
        value *= COMES_BACK
    needed_from = context.house.army_from_round
    if piece.stats.move and needed_from and context.view.round >= needed_from - 1:
        value += WHOLE_ARMY / max(len(context.armies[piece.owner]), 1)
    return value


def bounty(context: Context, target: Figure) -> float:
    """What it is worth to destroy an enemy piece, or to kill one card of a Center."""
    if (key := (target.square, target.owner)) not in context.bounties:
        context.bounties[key] = _bounty(context, target)
    return context.bounties[key]


def _bounty(context: Context, target: Figure) -> float:
    share = 1 if target.owner == context.quarry.seat else BYSTANDER
    if target.square == CENTER:
        return share * values.of_citizens(context.view.nations[target.owner])
    if PLACES[target.square].nation == context.seat:
        return stake(context, target) + threat(context, target)
    return share * stake(context, target)


def gain(context: Context, attacker: Figure, target: Figure, prize: float) -> float:
    """What a shot can expect to win, less what it can expect to lose in taking it."""
    chance = chance_to_kill(attacker, target)
    expected = chance * prize
    if attacker.stats.keywords:
        expected += _side_effects(context, attacker, target, chance)
    if Keyword.ONE_SHOT in attacker.stats.keywords:
        expected -= values.of_unit(attacker.stats)
    elif strikes_back(attacker, target):
        expected -= chance_to_kill(target, attacker) * values.of_unit(attacker.stats)
    if target.stats.keywords and ambushes(attacker, target):
        risk = chance_to_kill(target, attacker)
        expected = (1 - risk) * expected - risk * values.of_unit(attacker.stats)
    return expected


def _side_effects(context: Context, attacker: Figure, target: Figure, chance: float) -> float:
    """What an attacker's keywords add to a shot that has this chance to kill."""
    figures, keywords, extra = context.view.figures, attacker.stats.keywords, 0.0
    if attacker.can_capture(target):
        extra += chance * values.of_unit(target.stats)
    for each in positions.blasted(figures, attacker, target):
        extra += chance_to_kill(positions.blast_of(attacker), each) * bounty(context, each)
    if Keyword.PIN in keywords and not target.pinned:
        extra += (1 - chance) * PER_STEP_PINNED * target.stats.move
    if Keyword.PUSH in keywords and (square := positions.pushed_to(figures, target)):
        driven_out = PLACES[target.square].nation == context.seat != PLACES[square].nation
        extra += (1 - chance) * (threat(context, target) if driven_out else PUSHED_BACK)
    return extra


def threat(context: Context, invader: Figure) -> float:
    """The harm that an enemy on our ground is about to do, by occupying it or by raiding."""
    place, own = PLACES[invader.square], context.own
    harm = INVADER
    if invader.stats.move and not context.house.occupy_every_square:
        held = context.columns_held(invader.owner, context.seat)
        harm += OCCUPIER.get(len(held), 0) / held[place.column] ** 2
    if place.rank is Rank.SECOND and context.house.center_attacks:
        raid = chance_to_kill(invader, center_of(own.seat, own.center_resistance))
        harm += raid * values.of_citizens(own)
    return harm
