"""Who rolls what in a contest, and the exact chances. All of it follows from the board."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import TypeAlias

from games.conan.components import Face, Marker, RollCard, Sphere, Terrain
from games.conan.components.effects import AddDice, FreeMarch, SaveUnit, Score, TakeDice
from games.conan.model.board import Board
from games.conan.model.dice import (
    ContestKind,
    DiceByLosses,
    Edge,
    Matchup,
    Pool,
    chance_to_outlast,
    face_successes,
)
from games.engine import Seat
from games.engine.wording import count

Played: TypeAlias = Mapping[Seat, Sequence[str]]
"""The cards that each side puts into a roll."""
NO_CARDS: Played = MappingProxyType({})
_DiceLimits: TypeAlias = tuple[int, int, int]
_CITY = "City"


def assault(board: Board, seat: Seat, province: str, units: int) -> Matchup:
    """What an army of this size would meet in a province."""
    holder, campaigner = board.holder(province), board.campaigner(province)
    if holder is not None:
        return Matchup(
            ContestKind.SIEGE, province, seat, holder, units, board.units(holder, province)
        )
    if garrison := board.garrison(province):
        return Matchup(ContestKind.SIEGE, province, seat, None, units, garrison.units)
    if campaigner is not None and campaigner != seat:
        rivals = board.units(campaigner, province)
        return Matchup(ContestKind.BATTLE, province, seat, campaigner, units, rivals)
    return Matchup(ContestKind.CAMPAIGN, province, seat, None, units)


def approach(board: Board, seat: Seat, province: str) -> Matchup:
    """What an emissary would meet in a province."""
    return Matchup(ContestKind.INTRIGUE, province, seat, board.holder(province))


def coming(board: Board) -> Matchup:
    """The next roll of the contest under way."""
    contest = board.contest
    assert contest
    seat, province = contest.attacker, contest.province
    if contest.strife is ContestKind.INTRIGUE:
        return approach(board, seat, province)
    units = board.units(seat, province)
    if contest.forced:
        return Matchup(ContestKind.CAMPAIGN, province, seat, None, units, forced=True)
    return assault(board, seat, province, units)


def terrains(board: Board, matchup: Matchup) -> tuple[Terrain, ...]:
    """The ground that a roll is made on: a campaign's next step, or all of the track in a fight."""
    track = board[matchup.province].track
    if matchup.strife is ContestKind.CAMPAIGN:
        return (track[board.progress.get(matchup.province, 0)],)
    return track if matchup.strife.is_fight else ()


def march_cost(board: Board, matchup: Matchup, cards: Sequence[str]) -> int:
    """The units that the attacker gives up before rolling."""
    if not matchup.forced:
        return 0
    kingdom_cards = map(board.box.cards.get, cards)
    free = any(isinstance(card, RollCard) and card.effect(FreeMarch) for card in kingdom_cards)
    return 0 if free else 1


def attacker_wins_ties(board: Board, matchup: Matchup) -> bool:
    sphere = matchup.strife.sphere
    return sphere in [each.wins_ties for each in board.artifacts_of(matchup.attacker)]


def raiders_defend(board: Board, matchup: Matchup) -> bool:
    return _is_neutral(matchup) and matchup.province in board.raiders


def pools(board: Board, matchup: Matchup, played: Played = NO_CARDS) -> tuple[Pool, Pool]:
    """The attacker's dice and the defender's."""
    ours = played.get(matchup.attacker, ())
    theirs = () if matchup.defender is None else played.get(matchup.defender, ())
    attack = tuple(_board_edges(board, matchup, attacking=True))
    defence = tuple(_board_edges(board, matchup, attacking=False))
    limits = _dice_limits(board)
    if ours or theirs:
        attack += tuple(_card_edges(board, ours, theirs))
        defence += tuple(_card_edges(board, theirs, ours))
    return (
        _pool(limits, *_attack_basis(board, matchup, ours), attack, attacking=True),
        _pool(limits, *_defence_basis(board, matchup), defence, attacking=False),
    )


def roll_chance(board: Board, matchup: Matchup, played: Played = NO_CARDS) -> float:
    """The attacker's chance in one roll, before any reroll."""
    attack, defence = pools(board, matchup, played)
    return attack.chance_against(defence, wins_ties=attacker_wins_ties(board, matchup))


def fight_chance(board: Board, matchup: Matchup, played: Played = NO_CARDS) -> float:
    """The attacker's chance in a siege or battle fought to the end, with cards in one roll only."""
    attack, defence = _dice_by_losses(board, matchup)
    ties = attacker_wins_ties(board, matchup)
    win = roll_chance(board, matchup, played)
    after_win = chance_to_outlast(attack, defence[1:], ties)
    after_loss = chance_to_outlast(attack[1:], defence, ties)
    return win * after_win + (1 - win) * after_loss


def fight_forecast(board: Board, matchup: Matchup, seat: Seat, cards: Sequence[str]) -> float:
    """One side's chance of the whole fight, counting a card that would save its first unit.

    Plans retreat by `fight_chance`, which counts no such card.
    """
    played, attacking = {seat: cards}, seat == matchup.attacker
    chance = for_side(matchup, seat, fight_chance(board, matchup, played))
    armed = (card for card in map(board.box.cards.get, cards) if isinstance(card, RollCard))
    if not any(card.effect(SaveUnit) for card in armed) or not (attacking or matchup.defenders):
        return chance
    attack, defence = _dice_by_losses(board, matchup)
    ties = attacker_wins_ties(board, matchup)
    weakened = (attack[1:], defence) if attacking else (attack, defence[1:])
    saved = chance_to_outlast(attack, defence, ties) - chance_to_outlast(*weakened, ties)
    loses_the_roll = 1 - for_side(matchup, seat, roll_chance(board, matchup, played))
    return chance + loses_the_roll * abs(saved)


def for_side(matchup: Matchup, seat: Seat, chance: float) -> float:
    """Turn the attacker's chance into this side's."""
    return chance if seat == matchup.attacker else 1 - chance


def _is_neutral(matchup: Matchup) -> bool:
    """Whether the province itself defends, and not a player or a garrison."""
    return matchup.defender is None and not matchup.strife.is_fight


def _attack_basis(board: Board, matchup: Matchup, cards: Sequence[str]) -> tuple[int, str]:
    if matchup.strife.sphere is Sphere.MILITARY:
        units = matchup.attackers - march_cost(board, matchup, cards)
        return units, count(units, "unit")
    seat = matchup.attacker
    emissaries = board.realms[seat].emissaries
    neighbours = board[matchup.province].adjacent
    support = sum(each in emissaries or board.holder(each) == seat for each in neighbours)
    return board.box.contests.intrigue_dice + support, f"Emissary + {count(support, 'neighbour')}"


def _defence_basis(board: Board, matchup: Matchup) -> tuple[int, str]:
    rating = board[matchup.province].rating
    if matchup.strife is ContestKind.BATTLE or matchup.defenders > rating:
        return matchup.defenders, count(matchup.defenders, "unit")
    return rating, f"Rating {rating}"


def _board_edges(board: Board, matchup: Matchup, *, attacking: bool) -> Iterator[Edge]:
    numbers, province = board.box.contests, matchup.province
    if board.conan == province and board.conan_fights and _has_conan(board, matchup, attacking):
        yield Edge("Conan", numbers.conan_dice, doubles=True)
    if not attacking:
        if raiders_defend(board, matchup):
            yield Edge("Raiders", faces=(Face.AXE,))
        if board.marker(province) is Marker.CITY:
            yield Edge(_CITY, numbers.city_dice)
        owner = matchup.defender if matchup.strife is ContestKind.INTRIGUE else None
        if owner is not None and province in board.realms[owner].emissaries:
            yield Edge("Emissary", numbers.emissary_dice)
    for expansion in board.expansions:
        yield from expansion.edges(board, matchup, attacking=attacking)


def _has_conan(board: Board, matchup: Matchup, attacking: bool) -> bool:
    """He fights for his player, and for a neutral province against anyone else."""
    if board.conan_player == matchup.attacker:
        return attacking
    his_player_defends = matchup.defender is not None and matchup.defender == board.conan_player
    return not attacking and (his_player_defends or _is_neutral(matchup))


def _card_edges(board: Board, own: Sequence[str], opposing: Sequence[str]) -> Iterator[Edge]:
    for name in own:
        if strategy := board.box.strategy.get(name):
            yield Edge(name, faces=strategy.faces)
        elif isinstance(card := board.box.cards[name], RollCard):
            dice = sum(each.dice for each in card.effects if isinstance(each, AddDice))
            faces = tuple(each.face for each in card.effects if isinstance(each, Score))
            if dice or faces:
                yield Edge(name, dice, faces)
    for name in opposing:
        against = board.box.cards.get(name)
        if isinstance(against, RollCard) and (hindrance := against.effect(TakeDice)):
            yield Edge(name, -hindrance.dice)


def _dice_limits(board: Board) -> _DiceLimits:
    numbers = board.box.contests
    return numbers.fewest_dice, numbers.most_before_bonuses, numbers.most_dice


def _dice(limits: _DiceLimits, base: int, edges: Sequence[Edge]) -> int:
    """Dice are taken away after the limit is applied, so a spare bonus cannot make up for them."""
    gained = sum(edge.dice for edge in edges if edge.dice > 0)
    lost = sum(-edge.dice for edge in edges if edge.dice < 0)
    fewest, most_before_bonuses, most = limits
    return max(fewest, min(min(base, most_before_bonuses) + gained, most) - lost)


@lru_cache(maxsize=4096)
def _pool(
    limits: _DiceLimits, base: int, basis: str, edges: tuple[Edge, ...], *, attacking: bool
) -> Pool:
    worth = face_successes(edges, attacking=attacking)
    return Pool(_dice(limits, base, edges), worth, basis, edges)


def _dice_by_losses(board: Board, matchup: Matchup) -> tuple[DiceByLosses, DiceByLosses]:
    """Each side's dice as it is worn down. Walls outlast the last unit, and a city its fort."""
    attack, defence = pools(board, matchup)
    ours, theirs = attack.edges, defence.edges
    floor = board[matchup.province].rating if matchup.strife is ContestKind.SIEGE else 0
    marker = board.marker(matchup.province)
    stages = [(max(units, floor), theirs) for units in range(matchup.defenders, 0, -1)]
    if marker:
        stages.append((floor, theirs))
    if marker is Marker.CITY:
        stages.append((floor, tuple(edge for edge in theirs if edge.source != _CITY)))
    armies, limits = range(matchup.attackers, 0, -1), _dice_limits(board)
    return (
        tuple((_dice(limits, units, ours), attack.worth) for units in armies),
        tuple((_dice(limits, base, edges), defence.worth) for base, edges in stages),
    )
