"""Who meets whom in a league, and when. These functions change a `League` and nothing else."""

from collections import Counter
from math import ceil, log2

from bot.club import round_robin, standings, swiss
from storage.club.leagues import Format, League, Pairing, Stage, Winner

MOST_PLAYERS = {Format.ROUND_ROBIN: 32, Format.SWISS: 128}
FEWEST_PLAYERS = 2


def begin(league: League) -> None:
    players = len(league.entrants)
    league.stage = Stage.PLAYING
    if league.format is Format.SWISS:
        without_a_repeat = players if players % 2 else players - 1
        league.rounds = min(league.rounds or ceil(log2(players)), without_a_repeat)
        return
    for number, pairs in enumerate(round_robin.rounds(players), start=1):
        league.pairings += [Pairing(round=number, first=one, second=other) for one, other in pairs]


def advance(league: League, now: float) -> None:
    """Decide what nobody is left to play, and then pair the next round or end the league."""
    if league.stage is not Stage.PLAYING:
        return
    for pairing in league.pairings:
        if pairing.winner is None and pairing.thread_id is None:
            pairing.winner = _walkover(league, pairing)
    if any(each.winner is None for each in league.pairings):
        return
    staying = sum(not each.withdrawn for each in league.entrants)
    if league.rounds and round_reached(league) < league.rounds and staying >= FEWEST_PLAYERS:
        _pair_next_round(league)
    else:
        league.stage, league.ended_at = Stage.FINISHED, now


def round_reached(league: League) -> int:
    return max((each.round for each in league.pairings), default=0)


def ready_to_open(league: League) -> list[Pairing]:
    """Any that were tried before, and then by round each whose players both have room."""
    if league.stage is not Stage.PLAYING:
        return []
    undecided = [each for each in league.pairings if each.winner is None]
    begun = [each for each in undecided if each.thread_number]
    busy = Counter(player for each in begun for player in each.players)
    ready = [each for each in begun if each.thread_id is None]
    for pairing in undecided:
        if not pairing.thread_number and all(
            busy[each] < league.at_once for each in pairing.players
        ):
            busy.update(pairing.players)
            ready.append(pairing)
    return ready


def under_way(league: League) -> list[Pairing]:
    return [each for each in league.pairings if each.thread_id and each.winner is None]


def withdrawn_seats(league: League, pairing: Pairing) -> list[int]:
    return [seat for seat, each in enumerate(pairing.players) if league.entrants[each].withdrawn]


def _walkover(league: League, pairing: Pairing) -> Winner | None:
    match withdrawn_seats(league, pairing):
        case []:
            return None
        case [0]:
            return Winner.SECOND
        case [1]:
            return Winner.FIRST
    return Winner.NEITHER


def _pair_next_round(league: League) -> None:
    number = round_reached(league) + 1
    staying = (row for row in standings.table(league) if not row.entrant.withdrawn)
    for first, second in swiss.pair([_player(league, row) for row in staying]):
        bye = Winner.FIRST if second is None else None
        league.pairings.append(Pairing(round=number, first=first, second=second, winner=bye))


def _player(league: League, row: standings.Standing) -> swiss.Player:
    own = row.entrant.number
    theirs = [each for each in league.pairings if own in (each.first, each.second)]
    matches = [each for each in theirs if each.second is not None]
    return swiss.Player(
        own,
        row.points,
        opponents=[other for each in matches for other in each.players if other != own],
        byes=len(theirs) - len(matches),
        seats=[1 if each.first == own else -1 for each in matches],
    )
