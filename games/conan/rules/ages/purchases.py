"""A player's private draft for an age change: raids to repel, cities to found, things to buy."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Self

from games.conan.components import Marker, Piece
from games.conan.model.board import Board
from games.conan.model.state import ConanPlay, ConanState, Edict, Measure
from games.conan.rules import supply
from games.conan.verbs import Verb, choice_argument, not_friendly, province_argument
from games.conan.view import ConanView
from games.engine import Caption, Seat
from games.engine.wording import count, series

_DELIVERED_HOME = (Measure.EMISSARY, Measure.KINGDOM_CARD, Measure.STRATEGY_CARD)
_PRICED_AS = {
    Measure.UNIT: "unit",
    Measure.EMISSARY: "emissary",
    Measure.KINGDOM_CARD: "card",
    Measure.STRATEGY_CARD: "card",
}


def price(board: Board, measure: Measure) -> int:
    return getattr(board.box.prices, _PRICED_AS[measure]) if measure in _PRICED_AS else 0


def _stock(state: ConanState, seat: Seat, measure: Measure) -> int:
    if measure is Measure.EMISSARY:
        return state.board.reserve(seat, Piece.EMISSARY)
    if measure is Measure.KINGDOM_CARD:
        return supply.kingdom_cards_left(state, seat)
    return supply.strategy_cards_left(state)


def can_buy_a_card(state: ConanState, seat: Seat) -> bool:
    """With an empty draft. It is the quickest way to know that a player has something to decree."""
    board = state.board
    if not board.sitting or board.sitting.final:
        return False
    return (
        board.realms[seat].gold >= board.box.prices.card and supply.strategy_cards_left(state) > 0
    )


class Ledger:
    """What a draft comes to. Its parts take effect in the rules' order, however it was written."""

    def __init__(self, board: Board, seat: Seat, edicts: Sequence[Edict]) -> None:
        self._board, self._seat = board, seat
        self._edicts = [edict for edict in edicts if not edict.free]
        realm = board.realms[seat]
        self.cost = sum(price(board, edict.measure) for edict in self._edicts)
        self.gold = realm.gold - self.cost
        self.veterans = defaultdict(int, realm.armies)
        """The units that are left after raids and cities, which new ones cannot pay for."""
        for province in self[Measure.REPEL] + self[Measure.CITY]:
            self.veterans[province] -= 1
        self.claims = [edict.province for edict in edicts if edict.free]
        due = self._due() if board.sitting and not board.sitting.final else []
        due.sort(key=lambda province: province not in self.claims)
        reserve = board.box.limits.units - sum(self.veterans.values())
        self.free_units = due[:reserve]
        self.passed_over = due[reserve:]
        """Where a free unit is due, and the reserve has none left for it."""
        self.armies = self.veterans.copy()
        for province in self.free_units + self[Measure.UNIT]:
            self.armies[province] += 1

    def __getitem__(self, measure: Measure) -> list[str]:
        """The provinces in which a measure is decreed."""
        return [edict.province for edict in self._edicts if edict.measure is measure]

    def _due(self) -> list[str]:
        """Where free units are due: at home, then at cities, then at forts that stay forts."""
        board, seat = self._board, self._seat
        limits, each = board.box.limits, board.box.ages.free_units
        forts = [fort for fort in board.marked(seat, Marker.FORT) if fort not in self[Measure.CITY]]
        units = [board.realms[seat].home] * each
        for province in board.marked(seat, Marker.CITY) + forts:
            units += [province] * min(each, limits.army - self.veterans[province])
        return units


@dataclass(frozen=True, slots=True)
class Decree(Verb):
    """At an age change: repel raiders, found a city, or buy a unit, emissary or card."""

    verb = "decree"
    title = "Decree"
    several = True
    settles = False

    measure: Annotated[Measure, choice_argument("measure", "What to do or buy", Measure)]
    province: Annotated[str, province_argument("Where; your home for an emissary or a card")]

    @classmethod
    def offers(cls, state: ConanState, seat: Seat) -> Iterator[Self]:
        board = state.board
        friendly = board.friendly(seat)
        places = {Measure.REPEL: [each for each in friendly if each in board.raiders]}
        if not (board.sitting and board.sitting.final):
            places |= {Measure.CITY: board.marked(seat, Marker.FORT), Measure.UNIT: friendly}
            places |= dict.fromkeys(_DELIVERED_HOME, friendly[:1])
        if any(places.values()):
            ledger = Ledger(board, seat, state.hands[seat].edicts)
            for measure, provinces in places.items():
                for decree in map(partial(cls.of, measure), provinces):
                    if not decree._obstacle(state, seat, ledger):
                        yield decree

    def objection(self, state: ConanState, seat: Seat) -> str | None:
        ledger = Ledger(state.board, seat, state.hands[seat].edicts)
        return not_friendly(state.board, seat, self.province) or self._obstacle(state, seat, ledger)

    def _obstacle(self, state: ConanState, seat: Seat, ledger: Ledger) -> str | None:
        board = state.board
        if self.measure is not Measure.REPEL and board.sitting and board.sitting.final:
            return "The game is ending, so all that is left to do is to repel raiders."
        if self.measure in (Measure.REPEL, Measure.CITY):
            return self._cannot_give_up_unit(board, seat, ledger)
        if self._is_claim(ledger):
            return self._cannot_claim(ledger)
        return self._cannot_buy(state, seat, ledger)

    def _is_claim(self, ledger: Ledger) -> bool:
        """With too few units for the free ones, none can be bought: they are shared out instead."""
        return self.measure is Measure.UNIT and bool(ledger.passed_over)

    def _cannot_claim(self, ledger: Ledger) -> str | None:
        if set(ledger.free_units) <= set(ledger.claims):
            return "You have no unit left in reserve to place."
        if self.province in ledger.claims or self.province not in ledger.passed_over:
            places = series(dict.fromkeys(ledger.passed_over), "or")
            return f"Your free units will empty your reserve. You can only send one to {places}."
        return None

    def _cannot_give_up_unit(self, board: Board, seat: Seat, ledger: Ledger) -> str | None:
        province = self.province
        if province in ledger[self.measure]:
            return f"You have already decreed that in {province}."
        if self.measure is Measure.REPEL:
            if province not in board.raiders:
                return f"There are no raiders in {province}."
        elif board.marker(province) is not Marker.FORT:
            return f"A city is built on a fort, and {province} has none."
        elif board[province].savage:
            return f"{province} is savage, so no city can be built there."
        elif len(ledger[Measure.CITY]) >= board.reserve(seat, Piece.TOWER):
            return "A city needs a tower from your reserve, and you have none."
        if not ledger.veterans[province]:
            return f"That takes a unit that is already in {province}, and you have none to spare."
        return None

    def _cannot_buy(self, state: ConanState, seat: Seat, ledger: Ledger) -> str | None:
        board, measure = state.board, self.measure
        limits, home = board.box.limits, board.realms[seat].home
        if measure in _DELIVERED_HOME and self.province != home:
            return f"Emissaries and cards are bought at home, in {home}."
        if price(board, measure) > ledger.gold:
            return f"That costs {price(board, measure)} gold and you have {ledger.gold} left."
        if measure is Measure.UNIT:
            if sum(ledger.armies.values()) >= limits.units:
                return "With your free units, you will have none left in reserve."
            if self.province != home and ledger.armies[self.province] >= limits.army:
                return f"Your army in {self.province} will already be full."
            return None
        if len(ledger[measure]) >= _stock(state, seat, measure):
            return f"There is no {measure.replace('-', ' ')} left to buy."
        return None

    def perform(self, play: ConanPlay, seat: Seat) -> None:
        hand = play.state.hands[seat]
        free = self._is_claim(Ledger(play.state.board, seat, hand.edicts))
        hand.edicts += (Edict(self.measure, self.province, free),)

    def caption(self, view: ConanView) -> Caption:
        board, province = view.board, self.province
        cost = f"{price(board, self.measure)} gold"
        match self.measure:
            case Measure.REPEL:
                points = board.raiders[province] * board.box.ages.raider_points
                saved = f"Costs a unit there, and saves {count(points, 'empire point')}."
                return Caption(f"Repel the raiders in {province}", saved)
            case Measure.CITY:
                points = board.box.ages.city_points
                gain = f"Costs a unit there and its free one, for {count(points, 'empire point')}."
                return Caption(f"Found a city in {province}", gain)
            case Measure.UNIT:
                ledger = Ledger(board, view.seat, view.hand.edicts)
                if self._is_claim(ledger):
                    instead = f"Your reserve is short, so {ledger.free_units[-1]} goes without."
                    return Caption(f"Send a free unit to {province}", instead)
                army = ledger.armies[province] + 1
                return Caption(f"Buy a unit in {province}", f"{cost}. Makes an army of {army}.")
            case Measure.EMISSARY:
                return Caption("Buy an emissary", f"{cost}.")
            case _:
                return Caption(f"Buy a {self.measure.replace('-', ' ')}", f"{cost}.")


def why_not_decreed(state: ConanState, seat: Seat, measures: Sequence[Measure]) -> Iterator[str]:
    """Why a player can repel no raiders, found no city, or buy nothing at all."""
    board = state.board
    offered = {decree.measure for decree in Decree.offers(state, seat)}
    raided = [province for province in board.friendly(seat) if province in board.raiders]
    sites = {
        Measure.REPEL: ("Repel raiders", raided, "There are none in your provinces."),
        Measure.CITY: ("Found a city", board.marked(seat, Marker.FORT), "You have no fort."),
    }
    for measure, (title, provinces, nowhere) in sites.items():
        if measure in measures and measure not in offered:
            reasons = (Decree(measure, each).objection(state, seat) for each in provinces)
            yield f"{title}: {next(filter(None, reasons), nowhere)}"
    wares = [measure for measure in measures if measure not in sites]
    if wares and offered.isdisjoint(wares):
        cheapest = min(wares, key=lambda measure: price(board, measure))
        reason = Decree(cheapest, board.realms[seat].home).objection(state, seat)
        yield f"Spend gold, even on one {cheapest.replace('-', ' ')}: {reason}"
