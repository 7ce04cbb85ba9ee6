"""The age change, for which everyone drafts decrees at once. Final scoring begins alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from games.conan import events
from games.conan.components import Marker, Piece
from games.conan.model.board import Board, add
from games.conan.model.objectives import achievers, sole_leader
from games.conan.model.records import AgeChangeDraft, Holding
from games.conan.model.state import ConanPlay, ConanState, Measure
from games.conan.rules import supply
from games.conan.rules.ages import final_scoring
from games.conan.rules.ages.purchases import Decree, Ledger, can_buy_a_card, why_not_decreed
from games.conan.rules.ask_steps import AskAll, ConanStep
from games.conan.verbs import Done
from games.engine import Seat
from games.engine.wording import count


def income(board: Board, seat: Seat) -> int:
    numbers = board.box.ages
    return (
        numbers.home_gold
        + numbers.tower_gold * len(board.marked(seat, Marker.TOWER))
        + numbers.city_gold * len(board.marked(seat, Marker.CITY))
        + sum(each.income(board, seat) for each in board.expansions)
    )


def show_objectives(play: ConanPlay, age: int) -> None:
    """Fill the row with objectives that can be drawn in this age."""
    board, deck = play.state.board, play.state.objective_deck
    wanted = len(board.realms) * board.box.opening.objectives_per_player - len(board.objectives)
    eligible = [name for name in reversed(deck) if board.box.objectives[name].from_age <= age]
    for name in eligible[:wanted]:
        deck.remove(name)
        board.objectives.append(name)
        objective = board.box.objectives[name]
        play.tell(events.ObjectiveShown(name, objective.goal, objective.points))


@dataclass(slots=True)
class EndAge(ConanStep):
    """Objectives are judged and income is paid first, so that the decrees can spend it."""

    final: bool
    beheading: bool = False
    """Whether a failed crowning brought the end."""
    kind: Literal["end-age"] = "end-age"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        play.tell(events.AgeEnded(board.age, self.final))
        met = {name: seats for name in board.objectives if (seats := achievers(board, name))}
        for seat in play.state.playing:
            supply.gain(play, seat, gold=income(board, seat), source="taxes")
        board.sitting = AgeChangeDraft(self.final)
        afterwards = final_scoring.ScoreGame(self.beheading) if self.final else BeginAge()
        play.then(DraftDecrees(met=met), afterwards)


@dataclass(slots=True, kw_only=True)
class DraftDecrees(AskAll):
    awaited = "sealed purchases for the new age"
    verbs = (Decree, Done)

    met: dict[str, list[Seat]]
    """Who met each objective before the decrees."""
    kind: Literal["sit"] = "sit"

    def worth_asking(self, state: ConanState, seat: Seat) -> bool:
        """Once a player has begun, they finish by saying so. Until then, the draft is empty."""
        if state.hands[seat].edicts or can_buy_a_card(state, seat):
            return True
        return any(Decree.offers(state, seat))

    def unavailable(self, state: ConanState, seat: Seat) -> Iterator[str]:
        final = state.board.sitting and state.board.sitting.final
        return why_not_decreed(state, seat, [Measure.REPEL] if final else list(Measure))

    def prompt(self, state: ConanState, seat: Seat) -> str:
        board = state.board
        if board.sitting and board.sitting.final:
            return "The game is ending. Give up units to repel raiders, or lose empire points."
        gold = Ledger(board, seat, state.hands[seat].edicts).gold
        return f"Age change: repel raiders, found cities, and spend up to {gold} gold."

    def run(self, play: ConanPlay) -> None:
        state = play.state
        board = state.board
        ledgers = {seat: Ledger(board, seat, state.hands[seat].edicts) for seat in state.playing}
        play.tell(events.DecreesOpened())
        for seat, ledger in ledgers.items():
            _suffer_raids(play, seat, ledger)
        if board.raiders:
            board.raiders.clear()
            play.tell(events.RaidersLeft())
        self._score_objectives(play)
        for seat, ledger in ledgers.items():
            _build(play, seat, ledger)
        for seat, ledger in ledgers.items():
            _buy(play, seat, ledger)
            state.hands[seat].edicts = ()
        board.sitting = None

    def _score_objectives(self, play: ConanPlay) -> None:
        board = play.state.board
        for name in [name for name in board.objectives if name in self.met]:
            board.objectives.remove(name)
            for seat in self.met[name]:
                if seat not in play.state.out:
                    supply.score(play, seat, board.box.objectives[name].points, name)


def _suffer_raids(play: ConanPlay, seat: Seat, ledger: Ledger) -> None:
    board = play.state.board
    for province in ledger[Measure.REPEL]:
        board.add_units(seat, province, -1)
        del board.raiders[province]
        play.tell(events.Repelled(seat, province))
    raiders = sum(board.raiders.get(province, 0) for province in board.friendly(seat))
    supply.score(play, seat, -raiders * board.box.ages.raider_points, count(raiders, "raider"))
    for expansion in board.expansions:
        for toll in expansion.tolls(board, seat):
            supply.score(play, seat, *toll)


def _build(play: ConanPlay, seat: Seat, ledger: Ledger) -> None:
    board = play.state.board
    for province in ledger[Measure.CITY]:
        board.add_units(seat, province, -1)
        board.holdings[province] = Holding(seat, Marker.CITY)
        supply.score(play, seat, board.box.ages.city_points, f"founding a city in {province}")
    _place(play, seat, Piece.UNIT, ledger.free_units)


def _buy(play: ConanPlay, seat: Seat, ledger: Ledger) -> None:
    """Players share the strategy deck, so a card that has sold out is not paid for."""
    board = play.state.board
    kingdom, strategy = len(ledger[Measure.KINGDOM_CARD]), len(ledger[Measure.STRATEGY_CARD])
    in_stock = min(strategy, supply.strategy_cards_left(play.state))
    if cost := ledger.cost - (strategy - in_stock) * board.box.prices.card:
        board.realms[seat].gold -= cost
        play.tell(events.Spent(seat, cost))
    _place(play, seat, Piece.UNIT, ledger[Measure.UNIT])
    _place(play, seat, Piece.EMISSARY, ledger[Measure.EMISSARY])
    supply.draw(play, seat, kingdom=kingdom, strategy=in_stock)


def _place(play: ConanPlay, seat: Seat, piece: Piece, provinces: list[str]) -> None:
    for province in provinces:
        add(play.state.board.realms[seat].pieces(piece), province, 1)
    if provinces:
        play.tell(events.Placed(seat, piece, tuple(provinces)))


@dataclass(slots=True)
class BeginAge(ConanStep):
    """New objectives are shown, artifacts change hands, and table cards are refreshed."""

    kind: Literal["begin-age"] = "begin-age"

    def run(self, play: ConanPlay) -> None:
        board = play.state.board
        show_objectives(play, board.age + 1)
        _award_artifacts(play)
        if any(realm.exhausted for realm in board.realms):
            play.tell(events.CardsRefreshed())
        for realm in board.realms:
            realm.ready, realm.exhausted = realm.ready + realm.exhausted, ()
        for expansion in board.expansions:
            expansion.age_change(play)


def _award_artifacts(play: ConanPlay) -> None:
    state = play.state
    board = state.board
    for name, artifact in board.box.artifacts.items():
        if artifact.category:
            holder = sole_leader(final_scoring.token_totals(state, artifact.category))
        else:
            fewest = min(board.realms[seat].points for seat in state.playing)
            poorest = [seat for seat in state.playing if board.realms[seat].points == fewest]
            holder = None if poorest[1:] else poorest[0]
        play.tell(events.ArtifactAwarded(name, holder, board.artifacts.pop(name, None)))
        if holder is not None:
            board.artifacts[name] = holder
