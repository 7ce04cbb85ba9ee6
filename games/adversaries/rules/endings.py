"""Winning by Keystones, conceding, and the round limit."""

from bisect import bisect_right
from operator import attrgetter, countOf

from games.adversaries.cards import Adversary
from games.adversaries.events.turns import Conceded, GoalFell, Prevailed, Scored
from games.adversaries.model.board import Camp
from games.adversaries.model.state import AdversariesPlay, AdversariesState, Combat
from games.adversaries.model.unit_stats import figures_on
from games.adversaries.resolution import triggers
from games.engine import Result, Seat
from games.engine.events import RoundLimitReached

LAST_ROUND = 20
LEAST_GOAL = 2

KEYSTONES = "keystones"
CONCESSION = "concession"
ROUND_LIMIT = "round-limit"
_HOLDER = attrgetter("holder")
_MEASURES = ("the most Keystones", "the greatest strength", "the later turn")


def goal(state: AdversariesState) -> int:
    """How many Keystones win. In a duel it is all of them; at a larger table it falls."""
    everything = len(state.board.sites)
    falls = state.cards.edition.falls.get(len(state.order))
    if not (falls and state.options.falling_goal) or state.round < falls.first_round:
        return everything
    fallen = 1 + (state.round - falls.first_round) // falls.rounds_between
    needed = max(everything - fallen, state.options.keystones_each + 1)
    return max(needed - bisect_right(falls.late_rounds, state.round), LEAST_GOAL)


def judge_keystones(play: AdversariesPlay, seat: Seat) -> None:
    """After each player's Combat, whether or not they attacked."""
    state = play.state
    if (held := countOf(map(_HOLDER, state.board.sites.values()), seat)) >= goal(state):
        adversary = state.cards.get(state.board.camps[seat].adversary, Adversary)
        play.tell(Prevailed(seat, held, adversary.heroic))
        state.result = Result((seat,), KEYSTONES)


def close_round(play: AdversariesPlay) -> None:
    state = play.state
    if state.round >= LAST_ROUND:
        _judge_round_limit(play)
        return
    before = goal(state)
    state.round += 1
    if goal(state) < before:
        play.tell(GoalFell(goal(state)))


def score(state: AdversariesState, seat: Seat) -> tuple[int, int]:
    """Keystones, then minion strength."""
    figures = figures_on(state.cards, state.board).values()
    strength = sum(figure.strength for figure in figures if figure.seat == seat)
    return len(state.board.sites_of(seat)), strength


def _judge_round_limit(play: AdversariesPlay) -> None:
    """The best score wins, and then the later place in the turn order."""
    state = play.state
    scores = {seat: score(state, seat) for seat in state.playing}
    play.tell(RoundLimitReached(state.round, _MEASURES))
    for seat, each in scores.items():
        play.tell(Scored(seat, *each))
    state.result = Result((max(reversed(scores), key=scores.__getitem__),), ROUND_LIMIT)


def concede(play: AdversariesPlay, seat: Seat) -> None:
    """The player's cards leave the board, unless the game is over and it is kept as it stood."""
    state, board = play.state, play.state.board
    state.out.append(seat)
    play.tell(Conceded(seat))
    if len(state.playing) == 1:
        state.turn.combat = Combat()
        state.result = Result(tuple(state.playing), CONCESSION)
        return
    _leave_combat(state, seat)
    for minion in board.minions_of(seat):
        del board.minions[minion.place]
    for site in board.sites_of(seat):
        site.holder, site.enhancer, site.damage = None, None, 0
    camp = board.camps[seat]
    board.camps[seat] = Camp(camp.adversary, camp.preference)
    state.list_candidates()
    # Strengths may have fallen, but no minion leaves a combat that has been declared.
    if not state.turn.combat.attacks:
        triggers.settle(play)


def _leave_combat(state: AdversariesState, seat: Seat) -> None:
    """Call off the attacks by or on a player, and all that the player meant to intercept."""
    board, combat = state.board, state.turn.combat
    if seat == state.turn.seat:
        state.turn.combat = Combat()
        return
    combat.attacks = {
        attacker: target
        for attacker, target in combat.attacks.items()
        if target in board.sites or board.side(target) != seat
    }
    combat.drafts.pop(seat, None)
    combat.interceptions = {
        minion: met for minion, met in combat.interceptions.items() if board.side(minion) != seat
    }
    combat.victims = [each for each in combat.victims if each in combat.interceptions]
