"""The four victories, elimination and the round limit."""

from collections.abc import Iterable

from games.conquest import events
from games.conquest.cards import Stack
from games.conquest.events import Defeat
from games.conquest.field import CENTER, COLUMNS, PLACES, territory
from games.conquest.model.house_rules import NARROW_ROUT_FROM_ROUND, HouseRules
from games.conquest.model.modifiers import modifiers_of
from games.conquest.model.state import ConquestPlay, ConquestState, Shot
from games.conquest.model.unit_stats import figure_at
from games.conquest.rules.firing import sabotage
from games.conquest.rules.movement import send_home
from games.conquest.rules.population import recount_votes
from games.engine import Result, Seat
from games.engine.events import RoundLimitReached

UNARMED_TURNS_TO_LOSE = 2
ROUTING_ODDS = 2
LAST_ROUND = 20
ROUND_LIMIT = "round-limit"
_MEASURES = ("the most units on foreign ground", "Population", "units", "the later turn")


def judge_start_of_turn(play: ConquestPlay, seat: Seat) -> None:
    """Check the endings in their fixed order, so that no two can coincide."""
    state = play.state
    for rival in state.playing:
        if rival != seat and _occupies(state, seat, rival):
            defeat(play, rival, Defeat.OCCUPATION)
    if state.result:
        return

    nation = state.nations[seat]
    unarmed = lacks_an_army(state, seat)
    nation.unarmed_turns = nation.unarmed_turns + 1 if unarmed else 0
    if _depopulated(state, seat):
        defeat(play, seat, Defeat.POPULATION)
    elif nation.unarmed_turns >= UNARMED_TURNS_TO_LOSE or not _could_field_an_army(state, seat):
        defeat(play, seat, Defeat.ARMY)
    elif unarmed:
        play.tell(events.Unarmed(seat, routed=bool(state.army_of(seat))))


def lacks_an_army(state: ConquestState, seat: Seat) -> bool:
    rivals = (len(state.army_of(rival)) for rival in state.playing if rival != seat)
    needed = army_needed(state.house, state.round, rivals)
    return needed > 0 and len(state.army_of(seat)) < needed


def army_needed(house: HouseRules, this_round: int, rival_armies: Iterable[int]) -> int:
    """The fewest mobile units that count as an army."""
    routs = house.rout_from_round and this_round >= house.rout_from_round
    if routs and (smallest := min(rival_armies, default=0)):
        return smallest if this_round >= NARROW_ROUT_FROM_ROUND else smallest // ROUTING_ODDS + 1
    return 1 if house.army_from_round and this_round >= house.army_from_round else 0


def _occupies(state: ConquestState, seat: Seat, rival: Seat) -> bool:
    if len(state.pieces) < len(COLUMNS):
        return False
    held = [square for square in state.army_of(seat) if PLACES[square].nation == rival]
    if state.house.occupy_every_square:
        return len(held) == len(territory(rival))
    return len({PLACES[square].column for square in held}) == len(COLUMNS)


def _depopulated(state: ConquestState, seat: Seat) -> bool:
    nation = state.nations[seat]
    if nation.center or not nation.settled:
        return False
    piles = [nation.hand]
    if not state.house.people_in_hand:
        piles.append(nation.stacks[Stack.POPULATION])
        if Stack.POPULATION in modifiers_of(state, seat).salvages:
            piles.append(nation.recovery)
    return all(map(state.cards.people.keys().isdisjoint, piles))


def _could_field_an_army(state: ConquestState, seat: Seat) -> bool:
    """A Population card that can do military service counts, wherever it is."""
    nation = state.nations[seat]
    piles = (nation.hand, nation.center, *nation.stacks.values())
    return not all(map(state.cards.mobile.isdisjoint, piles)) or bool(state.army_of(seat))


def defeat(play: ConquestPlay, seat: Seat, cause: Defeat) -> None:
    """Eliminate a nation. The last one left wins, and the final position stays as it stood."""
    state = play.state
    state.out.append(seat)
    state.turn.declared = [shot for shot in state.turn.declared if _outlasts(state, shot, seat)]
    play.tell(events.Defeated(seat, cause))
    if len(state.playing) == 1:
        state.result = Result(tuple(state.playing), cause.value)
    else:
        _remove_mat(play, seat)


def _outlasts(state: ConquestState, shot: Shot, loser: Seat) -> bool:
    """Whether a declared attack involves neither a defeated nation's cards nor its ground."""
    squares = [square for square in (shot.unit, shot.target) if square != CENTER]
    return all(loser not in (PLACES[each].nation, state.pieces[each].owner) for each in squares)


def _remove_mat(play: ConquestPlay, seat: Seat) -> None:
    state = play.state
    for square in state.pieces_of(seat):
        state.nations[seat].recovery += state.pieces.pop(square).cards
    for square in territory(seat):
        if square in state.pieces and state.pieces[square].fort:
            sabotage(play, figure_at(state, square))
        elif square in state.pieces:
            send_home(play, square)
    for survivor in state.playing:
        recount_votes(play, survivor)


def score(state: ConquestState, seat: Seat) -> tuple[int, int, int]:
    """Units on foreign ground, then Population, then units."""
    units = [square for square, piece in state.pieces_of(seat).items() if not piece.fort]
    invaders = sum(PLACES[square].nation != seat for square in units)
    return invaders, len(state.nations[seat].center), len(units)


def judge_round_limit(play: ConquestPlay) -> None:
    """The best score wins, and then the later turn."""
    state = play.state
    play.tell(RoundLimitReached(state.round, _MEASURES))
    scores = {seat: score(state, seat) for seat in state.playing}
    for seat, each in scores.items():
        play.tell(events.Scored(seat, *each))
    state.result = Result((max(reversed(scores), key=scores.__getitem__),), ROUND_LIMIT)
