"""What there is to gain by destroying each enemy, and so by each shot."""

from games.conquest.cards import Keyword
from games.conquest.computer import abilities, values
from games.conquest.computer.context import Context
from games.conquest.field import CENTER, COLUMNS, PLACES, Rank
from games.conquest.model.odds import chance_to_beat, chance_to_kill, strikes_back
from games.conquest.model.state import Figure

WHOLE_ARMY = 10.0
"""Shared among an army's units, once a nation can lose for the lack of one."""
INVADER = 2.0
OCCUPIER = {len(COLUMNS): values.VICTORY, len(COLUMNS) - 1: 12.0, len(COLUMNS) - 2: 4.0}
"""For freeing a column, by how many columns its invader holds."""
BYSTANDER = 0.6
"""The share that counts of harm to a rival who is neither the quarry nor invading."""
COMES_BACK = 0.8
"""The share that counts of a unit that goes back to its stack."""


def stake(context: Context, piece: Figure) -> float:
    """What a piece's owner would lose with it."""
    value = values.of_unit(piece.stats) + abilities.of_card(context, piece.card, piece.owner)
    if Keyword.RESERVES in piece.stats.keywords:
        value *= COMES_BACK
    needed_from = context.house.army_from_round
    if piece.stats.move and needed_from and context.view.round >= needed_from - 1:
        value += WHOLE_ARMY / len(context.armies[piece.owner])
    return value


def bounty(context: Context, target: Figure) -> float:
    """What it is worth to destroy an enemy piece, or to kill one card of a Center."""
    share = 1 if target.owner == context.quarry.seat else BYSTANDER
    if target.square == CENTER:
        return share * values.of_citizens(context.view.nations[target.owner])
    if PLACES[target.square].nation == context.seat:
        return stake(context, target) + threat(context, target)
    return share * stake(context, target)


def gain(attacker: Figure, target: Figure, prize: float) -> float:
    """What a shot can expect to win, less what it can expect to lose in taking it."""
    expected = chance_to_kill(attacker, target) * prize
    if Keyword.ONE_SHOT in attacker.stats.keywords:
        expected -= values.of_unit(attacker.stats)
    elif strikes_back(attacker, target):
        expected -= chance_to_kill(target, attacker) * values.of_unit(attacker.stats)
    return expected


def threat(context: Context, invader: Figure) -> float:
    """The harm that an enemy on our ground is about to do, by occupying it or by raiding."""
    place, own = PLACES[invader.square], context.own
    harm = INVADER
    if invader.stats.move and not context.house.occupy_every_square:
        held = context.columns_held(invader.owner, context.seat)
        harm += OCCUPIER.get(len(held), 0) / held[place.column] ** 2
    if place.rank is Rank.SECOND and context.house.center_attacks:
        raid = chance_to_beat(invader.stats.firepower + invader.stats.raid, own.center_resistance)
        harm += raid * values.of_citizens(own)
    return harm
