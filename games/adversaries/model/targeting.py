"""What a card may be played on, and which minions an effect affects."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from games.adversaries.cards import Playable, Trait
from games.adversaries.cards.effects import Expend, OnMinions, Ready, Sever, Whom
from games.adversaries.model.board import Board, Place
from games.adversaries.model.unit_stats import Figure
from games.engine import Seat


def targets_of(
    card: Playable, seat: Seat, board: Board, figures: Mapping[Place, Figure]
) -> list[Place]:
    if card.type == "event" and (choice := card.choice):
        hostile = choice.whom.hostile
        return [
            place
            for place, each in figures.items()
            if (each.seat != seat) == hostile and not _passed_over(choice, seat, each)
        ]
    if card.type == "device":
        return [place for place, minion in board.minions.items() if minion.seat == seat]
    places = board.sites if card.goes_on_a_keystone else board.minions
    return [place for place in places if not bad_target(card, seat, place, board, figures)]


def bad_target(
    card: Playable, seat: Seat, place: Place, board: Board, figures: Mapping[Place, Figure]
) -> str | None:
    """Why a card that needs a target cannot have this one. Only an event looks at the figures."""
    if card.type == "enhancer":
        if place not in board.sites or board.side(place) != seat:
            return f"{card.name} goes on a Keystone that you hold, and {place} is not one."
        enhancer = board.sites[place].enhancer
        return f"{board.name(place)} already has {enhancer}." if enhancer else None
    if card.goes_on_a_keystone:
        return _cannot_raze(card, seat, place, board)
    if place not in board.minions:
        return f"{card.name} is played on a minion, and {place} is not one."
    if card.type == "event" and card.choice:
        return _passed_over(card.choice, seat, figures[place])
    return None if board.side(place) == seat else f"{board.minions[place]} is not yours."


def _cannot_raze(card: Playable, seat: Seat, place: Place, board: Board) -> str | None:
    if place not in board.sites:
        return f"{card.name} is played on a Keystone, and {place} is not one."
    if board.sites[place].card is None:
        return f"{place} is face down."
    return f"{board.name(place)} is your own." if board.side(place) == seat else None


def side_of(effect: OnMinions, seat: Seat, board: Board) -> list[Place]:
    """The minions among which an effect picks: a seat's own, or all its enemies."""
    hostile = effect.whom.hostile
    return [place for place, each in board.minions.items() if (each.seat != seat) == hostile]


def affected_by(
    effect: OnMinions, seat: Seat, it: Place | None, figures: Iterable[Figure]
) -> list[Figure]:
    """`it` is the minion that was chosen, or that bears the ability."""
    if effect.whom is Whom.IT or effect.whom.chosen:
        return [each for each in figures if each.place == it and not _immune(effect, each)]
    pool = [figure for figure in figures if not _passed_over(effect, seat, figure)]
    if effect.whom in (Whom.ENEMIES, Whom.ALLIES) or not pool:
        return pool
    pick = max if effect.whom is Whom.STRONGEST_ENEMY else min
    return [pick(pool, key=attrgetter("strength"))]


def _passed_over(effect: OnMinions, seat: Seat, figure: Figure) -> str | None:
    if effect.whom.hostile == (figure.seat == seat):
        return f"{figure} is {'your own' if figure.seat == seat else 'not yours'}."
    if effect.whom is Whom.CHOSEN_ENEMY and Trait.VEILED in figure.traits:
        return f"{figure} is veiled, so you cannot choose it."
    return _immune(effect, figure)


def _immune(effect: OnMinions, figure: Figure) -> str | None:
    if effect.at_most is not None and figure.strength > effect.at_most:
        return f"{figure} has strength {figure.strength}, and the most is {effect.at_most}."
    if type(effect) is Expend and figure.expended:
        return f"{figure} is already expended."
    if type(effect) is Ready and not figure.expended:
        return f"{figure} is not expended."
    if type(effect) is Sever and not figure.fused:
        return f"{figure} has no fused part."
    return None
