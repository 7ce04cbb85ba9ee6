"""What the chances of a crowning do to each player's chance of winning. It ends most duels."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import comb, log, prod
from statistics import fmean

from games.conan.components import Box, Fate
from games.conan.evaluation.outlook import Outlook, shares
from games.conan.evaluation.scoring import Tokens
from games.engine import Seat

NAMES = ("crown in this adventure", "crown in a later one")

_FORESEEN = 4
"""The most adventures that are looked ahead, this one included."""
_RIVAL_TAKES_COURT = 0.55
_LEAST_BID_SPREAD, _BID_SPREAD_AN_ADVENTURE = 0.9, 0.5
_USUAL_CARD = 3
_FATE_DICE, _COURT_FACES = 7, 1 / 3

Chances = Mapping[Seat, float]


def gains(outlook: Outlook, points: Chances, tokens: Tokens) -> dict[Seat, list[float]]:
    """By player, in log-odds and in the order of `NAMES`. `points` leaves out the tokens."""
    board, seats = outlook.board, outlook.seats
    now, adventures = board.quest.number, outlook.box.ages.adventures
    last = board.ages * adventures
    first = max(last - adventures + 1, outlook.box.ages.earliest_crowning, now)
    if outlook.ending or first >= now + _FORESEEN:
        return {seat: [0, 0] for seat in seats}
    ahead = range(first, min(last + 1, now + _FORESEEN))
    plain = outlook.chances({seat: points[seat] + tokens.expected[seat] for seat in seats})
    later: Chances = plain
    chances = later
    for number in reversed(ahead):
        chances = _with_a_chance_to_crown(outlook, points, tokens, number, ahead, chances)
        later = chances if number > now else later
    return {
        seat: [log(chances[seat] / later[seat]), log(later[seat] / plain[seat])] for seat in seats
    }


def _with_a_chance_to_crown(
    outlook: Outlook, points: Chances, tokens: Tokens, number: int, ahead: range, otherwise: Chances
) -> Chances:
    """The chances before the end of an adventure, given those after it."""
    to_come, scoring = outlook.tokens_until(number), outlook.box.scoring
    races = tokens.races(to_come, with_track=number > outlook.board.quest.number)
    chances = dict(otherwise)
    for seat, leads_conan in _conans_player(outlook, number, ahead).items():
        if not (in_time := _in_time(outlook, seat, number)):
            continue
        leads = [race[seat] for race in races]
        able = 1 - prod([1 - each for each in leads])
        bonuses = scoring.tokens.sole * sum(leads) / able if able else 0
        crowned = outlook.chances(
            {**points, seat: points[seat] + scoring.crowning + bonuses}, to_come
        )
        if crowned[seat] > otherwise[seat]:
            for each in chances:
                chances[each] += leads_conan * in_time * able * (crowned[each] - otherwise[each])
    return {seat: max(chance, 1e-9) for seat, chance in chances.items()}


def _conans_player(outlook: Outlook, number: int, ahead: range) -> Chances:
    """Everyone keeps their best token and card for the first bid that can bring a crown."""
    board, box = outlook.board, outlook.box
    bid_is_over = board.conan_player is not None or not board.auction
    if number == board.quest.number and bid_is_over:
        return {} if board.conan_player is None else {board.conan_player: 1}
    rank = number - ahead[0] - (ahead[0] == board.quest.number and bid_is_over)
    draws = number - board.quest.number
    bids = {}
    for seat in outlook.seats:
        tokens = [*board.realms[seat].bid_tokens, *[box.bidding.never_lost] * _FORESEEN]
        cards = [box.strategy[name].bid for name in outlook.state.hands[seat].strategy]
        cards += [_USUAL_CARD] * min(draws, 1 + rank) + [0] * _FORESEEN
        bids[seat] = sorted(tokens)[-1 - rank] + sorted(cards)[-1 - rank]
    return shares(bids, _LEAST_BID_SPREAD + _BID_SPREAD_AN_ADVENTURE * draws)


def _in_time(outlook: Outlook, seat: Seat, number: int) -> float:
    """The chance that Conan's player can have him at home when an adventure ends."""
    board, box, players = outlook.board, outlook.box, len(outlook.seats)
    home, later = board.realms[seat].home, number - board.quest.number
    if later:
        return _from_the_start(box, home, board.destination if later == 1 else None, players)
    distance, tokens = box.distance(board.conan, home), len(board.quest.track)
    dice = board.fate.count(Fate.COURT), len(board.fate)
    if board.turn.conan_stepped and board.turn.die is None and not board.auction:
        return _taking_a_die(distance, tokens, 0, players, *dice)
    return _home(distance, tokens, outlook.next_up.index(seat), players, *dice)


@lru_cache(maxsize=1024)
def _from_the_start(box: Box, home: str, start: str | None, players: int) -> float:
    """Of an adventure that is not yet known, and which begins where the one before it ends."""
    cards: Sequence[str] = box.adventures_for(max(players, 2))
    if start is None:
        starts = (box.adventures[name].destination for name in cards)
        return fmean(_from_the_start(box, home, each, players) for each in starts)
    distance = box.distance(start, home)
    return fmean(
        _home(distance, box.adventures[name].tokens, wait, players, 0, 0)
        for name in cards
        for wait in range(players)
    )


@cache
def _home(distance: int, tokens: int, wait: int, players: int, courts: int, dice: int) -> float:
    """At the start of a turn, with `wait` turns until that of Conan's player."""
    if not distance or not tokens:
        return not distance
    if not wait:
        distance, tokens = distance - 1, tokens - 1
    return _taking_a_die(distance, tokens, wait, players, courts, dice)


@cache
def _taking_a_die(
    distance: int, tokens: int, wait: int, players: int, courts: int, dice: int
) -> float:
    """A Court + Conan die is a ride for Conan's player, and a token off the track for another."""
    if not dice:
        return sum(
            comb(_FATE_DICE, rolled)
            * _COURT_FACES**rolled
            * (1 - _COURT_FACES) ** (_FATE_DICE - rolled)
            * _taking_a_die(distance, tokens, wait, players, rolled, _FATE_DICE)
            for rolled in range(_FATE_DICE + 1)
        )
    following = (wait - 1) % players, players
    takes = 0 if not courts else 1 if not wait or courts == dice else _RIVAL_TAKES_COURT
    chance = 0.0
    if takes:
        after = (distance, tokens - 1) if wait else (max(distance - 1, 0), tokens)
        chance += takes * _home(*after, *following, courts - 1, dice - 1)
    if takes < 1:
        chance += (1 - takes) * _home(distance, tokens, *following, courts, dice - 1)
    return chance
