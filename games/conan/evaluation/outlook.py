"""What all the features of one position share: who holds what, and how much time is left."""

from collections.abc import Mapping
from math import exp, sqrt

from games.conan.model.state import ConanState
from games.engine import Seat

POINTS_TO_LOG_ODDS = 0.6
"""When nothing is left to play."""

_USUAL_TRACK = 4
_COURT_DICE = 1 / 3
"""How often a player who does not lead Conan takes a token."""
_HOPELESS = -12
_SOON, _LATER = 2, 8
"""In turns of one player."""
_VARIANCE_A_TURN = {1: 2.2, 2: 2.2, 3: 1.1, 4: 0.65}
"""Of a lead, by the number of players. In a duel, what one gains the other loses."""


def shares(amounts: Mapping[Seat, float], spread: float) -> dict[Seat, float]:
    """Each player's chance of ending with the most, if luck may yet move an amount by `spread`."""
    most = max(amounts.values())
    odds = {seat: exp(max((amount - most) / spread, _HOPELESS)) for seat, amount in amounts.items()}
    total = sum(odds.values())
    return {seat: each / total for seat, each in odds.items()}


class Outlook:
    def __init__(self, state: ConanState) -> None:
        board = state.board
        self.state, self.board, self.box = state, board, board.box
        self.seats = board.seats
        self.holders = {realm.home: seat for seat, realm in enumerate(board.realms)}
        self.marked: list[list[str]] = [[] for _ in board.realms]
        for name, holding in sorted(board.holdings.items()):
            self.holders[name] = holding.seat
            self.marked[holding.seat].append(name)
        self.campaigners = {
            name: seat
            for seat in self.seats
            for name in board.realms[seat].armies
            if name not in self.holders
        }

        adventures, track = self.box.ages.adventures, len(board.quest.track)
        self.ending = bool(board.sitting and board.sitting.final)
        self.ages_to_come = board.ages - board.age
        in_age = track + (adventures - board.adventure_of_age) * _USUAL_TRACK
        in_game = in_age + self.ages_to_come * adventures * _USUAL_TRACK
        self.tokens_to_come = 0 if self.ending else in_game
        a_round = self._tokens_a_round = 1 + (len(self.seats) - 1) * _COURT_DICE
        self.turns_left, self.turns_in_age = self.tokens_to_come / a_round, in_age / a_round
        now = 1 / self._spread(self.tokens_to_come)
        soon, later = (min(1, self.turns_left / each) for each in (_SOON, _LATER))
        self.scales = now, now * soon, now * later, now * min(self.ages_to_come, 1)
        self.next_up = self._next_up()
        self.track_shares = self._track_shares()

    def tokens_until(self, adventure: int) -> int:
        """Those still to be taken before it ends."""
        quest = self.board.quest
        return len(quest.track) + (adventure - quest.number) * _USUAL_TRACK

    def chances(self, points: Mapping[Seat, float], tokens: int | None = None) -> dict[Seat, float]:
        """Of winning with these points, in a game that ends when so many more tokens are taken."""
        spread = self._spread(self.tokens_to_come if tokens is None else tokens)
        return shares(points, spread / POINTS_TO_LOG_ODDS)

    def _spread(self, tokens: int) -> float:
        return sqrt(1 + _VARIANCE_A_TURN[len(self.seats)] * tokens / self._tokens_a_round)

    def _next_up(self) -> list[Seat]:
        """The players in the order that they will next take a die."""
        turn, order = self.board.turn, self.state.order
        acted = turn.die is not None or self.board.auction is not None
        first = order.index(turn.seat) + acted
        return [seat for seat in order[first:] + order[:first] if seat in self.seats]

    def _track_shares(self) -> list[dict[Seat, float]]:
        """For each token left on the track, each player's chance of gaining it."""
        board, seats = self.board, self.next_up
        track, leader = board.quest.track, board.conan_player
        if leader is None:
            return [dict.fromkeys(seats, 1 / len(seats)) for _ in track]
        shares = [dict.fromkeys(seats, 0.0) for _ in track]
        next_is = [1.0] + [0.0] * len(track)
        for seat in seats * len(track):
            takes = 1 if seat == leader else _COURT_DICE
            for index in reversed(range(len(track))):
                if moved := next_is[index] * takes:
                    shares[index][seat] += moved
                    next_is[index] -= moved
                    next_is[index + 1] += moved
        return shares
