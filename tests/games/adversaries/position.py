"""Sets up a position of Conquest: Adversaries by name.

    duel = position(south=Side(["ogre"], hand=["wolf"], purse=2), north=["rat"])
    duel.south.do("fuse wolf M1 head", "attack M2 M1", "fight")
    duel.north.do("stand")

South, north, east and west are seats 0 to 3, and play in that order. Minions are numbered from M1
in the order given, south's first. The cards are those in `card_set`, so that retuning the shipped
ones breaks no test of a rule; pass `cards=CardSet.shipped()` to test one of those.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from games import GAMES
from games.adversaries.cards import CardSet, Currency, Slot
from games.adversaries.model.board import Board, Camp, Holding, Site
from games.adversaries.model.kits import Graft
from games.adversaries.model.state import AdversariesState, Piles, Turn
from games.adversaries.options import AdversariesOptions
from games.adversaries.turn import rest_of_turn
from games.engine import Dice, Play
from games.engine.content import canonical, read_folder
from tests.games import harness
from tests.games.harness import card_named, seated

CARDS = CardSet.parse(read_folder(Path(__file__).parent / "card_set"))
FIRST_EDITION = CardSet.parse(canonical(json.loads(CARDS.source) | {"rules": {"edition": 1}}))
RELEASED = CardSet.find("11db7b424348546b215136cab5706571b29874dc36a65f7e2adb6f2561bf1fcd")
"""The first set that was shipped, for a test that needs real cards whose numbers stay put."""
SEATS = harness.COMPASS


@dataclass
class Unit:
    """A minion with something on it. `parts` maps a card to its slots: {"wolf": "head legs"}."""

    card: str
    parts: dict = field(default_factory=dict)
    devices: list = field(default_factory=list)
    expended: bool = False
    damage: int = 0


@dataclass
class Stone:
    """A Keystone, by default the set's first. One that is held or damaged is face up."""

    card: str | None = None
    holder: str | None = None
    enhancer: str | None = None
    damage: int = 0
    face_up: bool = False


@dataclass
class Side:
    """One player's cards. A hand or deck may be a number, for that many plain minions."""

    minions: list = field(default_factory=list)
    """Each is a `Unit`, or only its card."""
    hand: list | int = 0
    purse: dict | int = 0
    """A number is colourless."""
    deck: list | int = 10
    """The top card is the first."""
    resources: list = field(default_factory=list)
    reserve: list = field(default_factory=list)
    devices: list = field(default_factory=list)
    discard: list = field(default_factory=list)
    adversary: str | None = None


def position(
    south=None,
    north=None,
    east=None,
    west=None,
    *,
    keystones=None,
    players=2,
    turn="south",
    round=4,
    length="standard",
    cards=CARDS,
    **options,
):
    """A game in one player's Acquisition, after their income and their draw.

    Each player is a `Side`, or only their minions. `keystones` maps a place to a `Stone`, or only
    its card; the rest of the row lies face down.
    """
    given = seated([south, north, east, west], players)
    players = len(given)
    sides = [each if isinstance(each, Side) else Side(each or []) for each in given]
    options = AdversariesOptions(length=length, **options)
    dealer = _Dealer(cards)
    state = AdversariesState(
        order=list(range(players)),
        round=round,
        cards=cards,
        options=options,
        board=Board([dealer.camp(side) for side in sides], {}),
        piles=[dealer.piles(side) for side in sides],
        face_down={},
        turn=Turn(SEATS.index(turn)),
    )
    for number in range(1, players * options.keystones_each + 1):
        stone = (keystones or {}).get(f"K{number}")
        dealer.lay(state, f"K{number}", stone if isinstance(stone, Stone) else Stone(stone))
    for seat, side in enumerate(sides):
        for unit in side.minions:
            dealer.enlist(state.board, seat, unit if isinstance(unit, Unit) else Unit(unit))
    return Position(Play(state, rest_of_turn()[::-1], Dice(bytes(32))))


def new_game(*decks, length="standard", key=bytes(32), cards=CARDS, **options):
    """A game just set up from the named starters."""
    options = AdversariesOptions(length=length, **options)
    return Position(GAMES["adversaries"].set_up(Dice(key), cards, options, decks))


class _Dealer:
    """Turns typed names into cards, and fills gaps from the set's first starter."""

    def __init__(self, cards):
        self.cards = cards
        self.starter = next(iter(cards.starters.values()))

    def name(self, typed):
        return card_named(self.cards, typed)

    def pile(self, given):
        if isinstance(given, int):
            minions = map(self.cards.minion, filter(self.cards.is_minion, self.starter.cards))
            return [min(minions, key=lambda card: card.cost.total).name] * given
        return [self.name(each) for each in given]

    def camp(self, side):
        adversary = self.cards[self.name(side.adversary or self.starter.adversary)]
        purse = side.purse if isinstance(side.purse, dict) else {"colourless": side.purse}
        return Camp(
            adversary=adversary.name,
            preference=adversary.aspects[0].currency,
            purse=+Counter({Currency(currency): many for currency, many in purse.items()}),
            resources=tuple(map(Holding, self.pile(side.resources))),
            devices=tuple(self.pile(side.devices)),
            discard=tuple(self.pile(side.discard)),
        )

    def piles(self, side):
        return Piles(self.pile(side.deck)[::-1], self.pile(side.reserve), self.pile(side.hand))

    def lay(self, state, place, stone):
        card = self.name(stone.card or next(iter(self.starter.keystones)))
        if stone.face_up or stone.holder or stone.damage:
            holder = stone.holder and SEATS.index(stone.holder)
            enhancer = stone.enhancer and self.name(stone.enhancer)
            state.board.sites[place] = Site(place, card, holder, enhancer, stone.damage)
        else:
            state.board.sites[place], state.face_down[place] = Site(place), card

    def enlist(self, board, seat, unit):
        minion = board.enlist(seat, self.name(unit.card))
        minion.grafts = tuple(
            Graft(self.name(card), tuple(map(Slot, slots.split())))
            for card, slots in unit.parts.items()
        )
        minion.devices = tuple(self.pile(unit.devices))
        minion.expended, minion.damage = unit.expended, unit.damage


class Position(harness.Position):
    def __init__(self, play):
        super().__init__(GAMES["adversaries"], play, SEATS, Player)

    @property
    def minions(self):
        return {place: figure.card for place, figure in self.view.figures.items()}

    def strength(self, place):
        view = self.view
        return (view.figures.get(place) or view.strongholds[place]).strength

    def fight(self, *attacks):
        """Declare attacks, each "<target> <minion>", and fight them with nobody intercepting."""
        attacker = self.up
        attacker.do(*(f"attack {each}" for each in attacks), "fight")
        while self.state.turn.combat.drafts:
            getattr(self, self.waiting[0]).do("stand")


class Player(harness.Player):
    @property
    def camp(self):
        return self._position.state.board.camps[self.seat]

    @property
    def purse(self):
        return dict(self.camp.purse)

    @property
    def hand(self):
        return self._position.state.piles[self.seat].hand

    @property
    def keystones(self):
        return [site.place for site in self._position.state.board.sites_of(self.seat)]

    def end_turn(self):
        self.do("end")
