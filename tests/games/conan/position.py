"""Sets up a position of Age of Conan by name, with the contest dice dictated.

    game = position(aquilonia=Side(armies={"Aquilonia": 4}), dice=win(4, 2))
    game.aquilonia.do("take military", "attack ophir aquilonia 4")

Aquilonia, Turan, Stygia and Hyperborea are seats 0 to 3, and play in that order. Nobody has
anything that they are not given, so no question is asked that a test did not set up.
"""

from dataclasses import dataclass, field

from games import GAMES
from games.conan.components import Box, Face, Fate, Marker
from games.conan.model.board import Board
from games.conan.model.records import Holding, Quest, Realm, Turn
from games.conan.model.state import ConanState, Hand
from games.conan.turn import PassTurn
from games.engine import Play
from tests.games import harness
from tests.games.harness import LoadedDice, seated

BOX = Box.shipped()
FIRST_EDITION = Box.find("775a90227867c393e2898820ea87d381813b0a32e5b7a09bd02d2be2c59c9a89")
SEATS = ("aquilonia", "turan", "stygia", "hyperborea")
MISS, AXE, SHIELD, ATTACKER_HIT, HIT, CONAN = Face
LONG_TRACK = ("Monster 1", "Treasure 2", "Companion 3", "Monster 2", "Treasure 1")
NINE_PROVINCES = (
    *("Argos", "Zingara", "Nemedia", "Corinthia", "Zamora"),
    *("Khoraja", "Steppes", "Hyrkania", "Iranistan"),
)
"""Enough to use up a kingdom's forts or towers."""
MISSES = (MISS,) * 60
"""For a test of how many dice are rolled. Every roll is a tie."""


def win(attack, defence):
    """The dice of a roll that the attacker wins: so many hits against so many misses."""
    return [HIT] * attack + [MISS] * defence


def loss(attack, defence):
    return [MISS] * attack + [HIT] * defence


class ContestDice(LoadedDice):
    """Dictated by their faces, where other dice are by their numbers."""

    def roll(self, dice):
        return tuple(face.rank for face in super().roll(dice))


@dataclass
class Side:
    """One kingdom. Provinces and cards go by their full names."""

    armies: dict = field(default_factory=dict)
    emissaries: dict = field(default_factory=dict)
    towers: tuple = ()
    forts: tuple = ()
    cities: tuple = ()
    hand: tuple = ()
    """Kingdom and strategy cards together."""
    ready: tuple = ()
    exhausted: tuple = ()
    tokens: tuple = ()
    bonus_tokens: tuple = ()
    artifacts: tuple = ()
    bid_tokens: tuple = BOX.bidding.tokens
    points: int = 0
    gold: int = 0
    sorcery: int = 0
    crom: int = 0


def position(
    aquilonia=None,
    turan=None,
    stygia=None,
    hyperborea=None,
    *,
    players=2,
    turn="aquilonia",
    conan="Cimmeria",
    conan_player=None,
    destination="Koth",
    adventure=1,
    track=LONG_TRACK,
    ages=3,
    fate=tuple(Fate),
    objectives=(),
    raiders=None,
    progress=None,
    expansions=(),
    dice=(),
    box=BOX,
):
    """A game at the start of a turn. `adventure` counts from 1 through all the ages."""
    sides = [side or Side() for side in seated([aquilonia, turan, stygia, hyperborea], players)]
    players = len(sides)
    card = next(name for name, it in BOX.adventures.items() if it.destination == destination)
    active = SEATS.index(turn)
    board = Board(
        box=box,
        ages=ages,
        regions=BOX.regions_for(players),
        realms=[_realm(pick, side) for pick, side in zip(SEATS, sides, strict=False)],
        holdings={
            province: Holding(seat, marker)
            for seat, side in enumerate(sides)
            for marker in Marker
            for province in getattr(side, marker.plural)
        },
        progress=dict(progress or {}),
        raiders=dict(raiders or {}),
        conan=conan,
        conan_player=conan_player and SEATS.index(conan_player),
        quest=Quest(adventure, card, tuple(track)),
        fate=list(map(Fate, fate)),
        objectives=list(objectives),
        artifacts={name: seat for seat, side in enumerate(sides) for name in side.artifacts},
        turn=Turn((active - 1) % players),
        expansions=list(expansions),
    )
    held = {name for side in sides for name in side.hand}
    state = ConanState(
        order=list(range(players)),
        round=1 if active else 0,
        turns=1,
        board=board,
        hands=list(map(_hand, sides)),
        kingdom_decks=[list(BOX.kingdoms[pick].deck) for pick in SEATS[:players]],
        strategy_deck=[name for name in BOX.strategy if name not in held],
        adventure_deck=[name for name in BOX.adventures_for(players) if name != card],
        objective_deck=[name for name in BOX.objectives if name not in objectives],
        bag=list(BOX.tokens) * 3,
    )
    return Position(Play(state, [PassTurn()], ContestDice(dice)))


def after_adventure(*sides, adventure=1, **details):
    """A game in which Aquilonia has just let the last turn of an adventure go by."""
    game = position(*sides, adventure=adventure, track=(), **details)
    if game.board.conan_player == game.aquilonia.seat:
        game.aquilonia.do(f"ride {game.board.conan} quietly")
    game.aquilonia.end_turn()
    return game


def age_change(*sides, **details):
    """A game whose first age has ended, and whose decrees are yet to be drafted."""
    return after_adventure(*sides, adventure=4, **details)


def _realm(pick, side):
    return Realm(
        kingdom=pick,
        home=BOX.kingdoms[pick].home,
        points=side.points,
        gold=side.gold,
        sorcery=side.sorcery,
        crom=side.crom,
        armies=dict(side.armies),
        emissaries=dict(side.emissaries),
        bid_tokens=tuple(side.bid_tokens),
        tokens=tuple(side.tokens),
        ready=tuple(side.ready),
        exhausted=tuple(side.exhausted),
    )


def _hand(side):
    cards = sorted(side.hand)
    assert set(cards) <= BOX.cards.keys() | BOX.strategy.keys(), cards
    return Hand(
        kingdom=tuple(name for name in cards if name in BOX.cards),
        strategy=tuple(name for name in cards if name in BOX.strategy),
        tokens=tuple(side.bonus_tokens),
    )


class Position(harness.Position):
    def __init__(self, play):
        self.board = play.state.board
        kingdoms = [realm.kingdom for realm in self.board.realms]
        super().__init__(GAMES["conan"], play, kingdoms, Player)

    @property
    def cards(self):
        return self.board.box

    @property
    def rolls(self):
        """Every roll as it first fell."""
        return [event.roll for event in self.events if event.kind == "rolled"]

    @property
    def pools(self):
        """How many dice the attack and the defence had in each roll."""
        return [(roll.attack.pool.dice, roll.defence.pool.dice) for roll in self.rolls]

    def seal(self):
        """Everyone who is still drafting decrees finishes."""
        for kingdom in self.waiting if self.board.sitting else ():
            getattr(self, kingdom).do("done")
        return self


class Player(harness.Player):
    """Its realm's fields can be read from it directly."""

    def __getattr__(self, name):
        return getattr(self._position.board.realms[self.seat], name)

    @property
    def hand(self):
        return self._position.state.hands[self.seat]

    def end_turn(self):
        """Spend a turn on nothing."""
        self.do("take intrigue")
        if self.view.prompt.startswith("Intrigue"):
            self.do("done")
